// Offers input far past each limit, on a heap too small for one copy of it.
import { LIMITS, openSessions } from "sessionkeep";

const sessions = await openSessions({ store: { adapter: "memory" } });
const dm = (fields) => ({ channel: "telegram", peer: { kind: "direct", id: "1" }, text: "hello", ...fields });
const turn = (fields, handler = () => {}) => sessions.turn(dm(fields), handler);
const { key } = await turn();
const before = await sessions.get(key);

// Node keeps these two outside the heap.
const bytes = Buffer.alloc(150 * 2 ** 20, "X:");
const text = bytes.toString("latin1");
const nest = (depth, wrap) => Array.from({ length: depth }).reduce(wrap, "x");
const circle = {};
circle.self = circle;
const values = {
  "a long text": text,
  "many bytes": bytes,
  "a long field name": { [text.slice(0, LIMITS.messageBytes + 1)]: 1 },
  "deep nesting": nest(100_000, (inner) => [inner]),
  "a circle": circle,
  "one value shared 2^100 times": nest(100, (inner) => [inner, inner]),
  "one object shared 2^100 times": nest(100, (inner) => ({ a: inner, b: inner })),
  "an array of a billion holes": new Array(1e9),
};

const ids = ["channel", "accountId", "agentId", "messageId", "senderId", "threadId", "topicId"];
const offers = [
  ["a long peer id", () => turn({ peer: { kind: "direct", id: text } })],
  ...ids.map((field) => [`a long ${field}`, () => turn({ [field]: text })]),
  ["a long job id", () => sessions.turn({ source: "cron", id: text, text: "run" }, () => {})],
  ["a long label", () => sessions.patch(key, { label: text })],
  ["a long inbound text", () => turn({ text })],
  ["a long command", () => turn({ text: bytes.fill("/new ", 0, 5).toString("latin1") })],
  ...Object.entries(values).flatMap(([name, value]) => [
    [`${name} in an inbound`, () => turn({ text: undefined, content: [{ type: "custom", value }] })],
    [`${name} in a message`, () => sessions.append(key, { role: "assistant", content: "", value })],
    [`${name} in data`, () => sessions.patch(key, { data: { value } })],
  ]),
];

const outcomes = {};
for (const [name, offer] of offers) {
  const start = process.cpuUsage();
  const error = await offer().then(
    () => ({ code: "ACCEPTED", message: "" }),
    (error) => error,
  );
  outcomes[name] = {
    code: error.code,
    length: error.message.length,
    cpuMs: process.cpuUsage(start).user / 1000,
  };
}
const after = { entry: await sessions.get(key), count: (await sessions.list()).sessions.length };

const flood = {};
let release;
const held = turn(
  {},
  () =>
    new Promise((resolve) => {
      release = resolve;
    }),
);
const count = (outcome) => {
  flood[outcome] = (flood[outcome] ?? 0) + 1;
};
for (let n = 1; n <= 50_000; n++) {
  turn().then(
    ({ status }) => count(status),
    ({ code }) => count(code),
  );
  if (n % 1000 === 0) await new Promise(setImmediate);
}
release();
await held;
await sessions.close();
console.log(JSON.stringify({ outcomes, before, after, flood }));
