// Random calls, how to make them on real sessions, and what those sessions then show.
import { seeded } from "../random.mjs";
import { readSessions } from "../support.js";
import { Model } from "./model.js";

const IDS = ["a", "b", "c", "d"];
const keyOf = (id) => `agent:main:cli:${id}`;
const WEIGHTS = {
  turn: 6,
  record: 2,
  append: 2,
  reset: 2,
  resume: 2,
  patch: 1,
  delete: 1,
  cleanup: 3,
  restore: 3,
  rekey: 2,
  import: 1,
};

/** Every type of call, as often as its weight says, `rounds` times over in a random order. */
export function randomCalls(seed, rounds) {
  const { below, pick } = seeded(seed);
  const types = Object.entries(WEIGHTS).flatMap(([type, weight]) => Array(weight * rounds).fill(type));
  const [model, calls] = [new Model(), []];
  while (types.length > 0) {
    const [type] = types.splice(below(types.length), 1);
    const useful = [...(type === "restore" ? model.archived : model.live).keys()];
    const isAimed = !["turn", "record", "append"].includes(type) && useful.length > 0 && below(8) > 0;
    const key = isAimed ? pick(useful) : keyOf(pick(IDS));
    // Which of two archived conversations is the later one is left open.
    const targets = IDS.map(keyOf).filter(
      (to) => to !== key && !(model.archived.has(key) && model.archived.has(to)),
    );
    const [text, fails] = [`${type} ${calls.length}`, type === "turn" && below(6) === 0];
    const messageId = fails ? text : `${key} ${below(4)}`;
    const call = {
      type,
      key,
      text,
      messageId,
      fails,
      to: pick(targets),
      choice: below(100),
      pinned: below(3) === 0,
    };
    if (type === "rekey" && !call.to) continue;
    model.apply(call, calls.push(call));
  }
  return calls;
}

const inboundOf = ({ key, text, messageId }) => ({
  source: "cli",
  id: key.split(":").at(-1),
  text,
  messageId,
});
const textsOf = (items) => items.map(({ message }) => message.content);

/** Each resolves to what the model returns. */
export const perform = {
  async turn(sessions, call) {
    const { status } = await sessions.turn(inboundOf(call), (turn) => {
      if (call.fails) throw Object.assign(new Error("The handler failed."), { code: "HANDLER" });
      if (turn.context.messages.at(-1).content !== call.text) throw new Error("The context is stale.");
      turn.append({ role: "assistant", content: `re ${call.text}` });
      turn.setData({ ...turn.data, last: call.text });
    });
    return status;
  },
  record: async (sessions, call) => (await sessions.record(inboundOf(call))).status,
  async append(sessions, { key, text }) {
    await sessions.append(
      key,
      [text, `and ${text}`].map((content) => ({ role: "assistant", content })),
    );
  },
  reset: async (sessions, { key }) => void (await sessions.reset(key)),
  async resume(sessions, { key, choice }) {
    const generations = await sessions.generations(key);
    const ended = [];
    for (const { sessionId } of generations.slice(0, -1)) {
      ended.push({
        sessionId,
        order: String(textsOf(await sessions.transcript(key, { sessionId, limit: Infinity }))),
      });
    }
    ended.sort((a, b) => Number(a.order > b.order) - Number(a.order < b.order));
    await sessions.resume(key, (ended[choice % ended.length] ?? generations.at(-1))?.sessionId ?? "none");
  },
  async patch(sessions, { key, text, pinned }) {
    await sessions.patch(key, { label: text, pinned, data: (data) => ({ ...data, patched: text }) });
  },
  delete: (sessions, { key }) => sessions.delete(key),
  cleanup: async (sessions) => void (await sessions.cleanup({ enforce: true })),
  restore: async (sessions, { key }) => void (await sessions.archives.restore(key)),
  rekey: async (sessions, { key, to }) => void (await sessions.rekey({ moves: [{ from: key, to }] })),
  import: async (sessions, { source }) => void (await sessions.import(source.dump())),
};

/** The counterpart of `Model.view`. */
export async function view(sessions) {
  const [live, archived] = [{}, {}];
  for (const { key, generations, data, label, pinned } of await readSessions(sessions)) {
    const texts = generations.map(({ items }) => textsOf(items));
    live[key] = { current: texts.pop(), ended: texts.sort(), data, label, pinned };
  }
  for (const { id, key } of (await sessions.archives.list({ limit: Infinity })).archives) {
    const texts = textsOf(await sessions.archives.read(id, { limit: Infinity }));
    archived[key] = [...(archived[key] ?? []), texts].sort();
  }
  return { live, archived };
}
