// Runs on a small disk of its own, which another program keeps filling.
import { createHash } from "node:crypto";
import { rmSync, statfsSync, writeFileSync } from "node:fs";
import { openSessions } from "sessionkeep";

const { store, disk } = JSON.parse(process.argv[2]);
const config = { store, session: { maintenance: { maxEntries: 1 } } };
const open = () => openSessions(config, { background: false, logger: { warn() {}, error() {} } });
const ballast = `${disk}/ballast`;
const noise = (seed) => createHash("shake256", { outputLength: 20_000 }).update(seed).digest("hex");
let sessions = await open();
const [failures, said] = [[], { 0: [], 1: [] }];

/** Makes calls until one fails with this much room left, and makes that one again once there is plenty. */
async function untilFull(room, callFor) {
  const { bavail, bsize } = statfsSync(disk);
  writeFileSync(ballast, Buffer.alloc(bavail * bsize - room));
  for (;;) {
    const call = callFor();
    const error = await call().then(
      () => {},
      (error) => error,
    );
    if (!error) continue;
    failures.push(error.code);
    rmSync(ballast);
    return call();
  }
}

let turns = 0;
function nextTurn() {
  const [id, messageId] = [turns % 2, turns++];
  const [text, content] = [noise(`ask ${messageId}`), noise(`reply ${messageId}`)];
  said[id].push(text, content);
  const inbound = { channel: "telegram", peer: { kind: "direct", id }, messageId, text };
  return () => sessions.turn(inbound, (turn) => turn.append({ role: "assistant", content }));
}

async function restore() {
  for (const { id } of (await sessions.archives.list()).archives) await sessions.archives.restore(id);
}

for (const room of [0, 60_000, 300_000]) await untilFull(room, nextTurn);
await untilFull(40_000, () => () => restore().then(() => sessions.cleanup({ enforce: true })));
await sessions.close();

sessions = await open();
await restore();
const isWhole = [];
for (const [id, texts] of Object.entries(said)) {
  const history = await sessions.history(`agent:main:telegram:default:dm:${id}`, { limit: Infinity });
  isWhole.push(String(history.map(({ content }) => content)) === String(texts));
}
await sessions.close();
console.log(JSON.stringify({ failures, isWhole }));
