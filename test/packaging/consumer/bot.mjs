// The main job, across a restart: node bot.mjs import|require PACKAGE STORE_AS_JSON
import assert from "node:assert/strict";
import { createRequire } from "node:module";

const [how, name, store] = process.argv.slice(2);
const { openSessions } = how === "require" ? createRequire(import.meta.url)(name) : await import(name);

const id = `${how}-${process.pid}`;
const message = (messageId) => ({
  channel: "telegram",
  peer: { kind: "direct", id },
  messageId,
  text: "hello",
});

function answer(turn) {
  turn.append({ role: "assistant", content: "hi" });
  return turn.context.messages.map(({ content }) => content);
}

const first = await openSessions({ store: JSON.parse(store) });
assert.deepEqual((await first.turn(message("1"), answer)).value, ["hello"]);
await first.close();

const second = await openSessions({ store: JSON.parse(store) });
assert.equal((await second.turn(message("1"), answer)).status, "duplicate");
const { key, value } = await second.turn(message("2"), answer);
assert.deepEqual(value, ["hello", "hi", "hello"]);
assert.equal((await second.search("hello", { as: key })).length, 2);
await second.close();
console.log(key);
