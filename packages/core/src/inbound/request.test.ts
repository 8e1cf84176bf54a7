import { expect, test } from "vitest";
import { parseConfig } from "../config/parse-config.js";
import { asksForReset, readRequest } from "./request.js";

const config = parseConfig({ session: { owners: ["telegram:1"] } });
const read = (inbound, commands = true) => readRequest(config, inbound, { commands, digest: (text) => text });
const dm = (more) => ({ channel: "Telegram", peer: { kind: "direct", id: 1 }, ...more });
const messagesOf = (request) => request.messages.map(({ encoded }) => encoded);

test("a chat message keeps its sender, route and origin", () => {
  const request = read(dm({ text: "hi", senderId: 1n, senderName: "Pat", threadId: null }));
  const route = { channel: "telegram", accountId: "default", peer: { kind: "direct", id: "1" } };
  expect(request.route).toEqual(route);
  expect(request.origin).toEqual({ ...route, label: "Pat", senderId: "1", senderName: "Pat" });
  expect(messagesOf(request)).toEqual([{ role: "user", content: "hi", sender: { id: "1", name: "Pat" } }]);
});

test("a message id is the same delivery only in the same chat", () => {
  const delivery = (more) => read(dm({ text: "hi", messageId: 0, ...more })).delivery;
  expect(delivery({ messageId: "0", text: "edited" })).toBe(delivery({}));
  const others = [
    {},
    { channel: "sms" },
    { accountId: "b" },
    { peer: { kind: "group", id: 1 } },
    { messageId: 1 },
  ];
  expect(new Set(others.map(delivery)).size).toBe(others.length);
  expect(delivery({ messageId: null })).toBeUndefined();
});

test("only the text after a reset command is stored", () => {
  expect(messagesOf(read(dm({ text: "/new Plan Lunch" })))).toEqual([
    { role: "user", content: "Plan Lunch" },
  ]);
  expect(read(dm({ text: "/new" })).messages).toEqual([]);
  expect(read(dm({ text: "/compact briefly" })).messages).toEqual([]);
});

test("in a room, only an owner's /new asks for a reset", () => {
  const from = (senderId) => read(dm({ peer: { kind: "group", id: 9 }, senderId, text: "/new" }));
  expect([1, 2].map(from).map(asksForReset)).toEqual([true, false]);
});

test.each([
  ["a webhook's payload", { source: "hook", id: "h", text: "/new" }, true],
  ["a background turn", { key: "agent:main:main", background: true, text: "/new" }, true],
  [
    "a caption",
    dm({
      content: [
        { type: "text", text: "/new" },
        { type: "image", image: "x" },
      ],
    }),
    true,
  ],
  ["a list of messages", dm({ messages: [{ role: "user", content: "/new" }] }), true],
  ["recorded chatter", dm({ text: "/new" }), false],
])("%s is never a command", (_, inbound, commands) => {
  expect(read(inbound, commands)).toMatchObject({ command: undefined, messages: { length: 1 } });
});

test("a job's report goes to the one spelling of its key", () => {
  const request = read({ source: "cron", id: "j", text: "go", reportTo: "agent:main:direct:1" });
  expect(request).toMatchObject({ source: "cron", route: undefined, reportTo: "agent:main:dm:1" });
});

test.each([
  [{}, "INVALID_INBOUND"],
  [{ text: "a", content: "b" }, "INVALID_INBOUND"],
  [{ text: 5 }, "INVALID_INBOUND"],
  [{ text: "a", messageId: 1.5 }, "INVALID_INBOUND"],
  [{ text: "a", messageID: "1" }, "INVALID_INBOUND"],
  [{ messages: [] }, "INVALID_INBOUND"],
  [{ messages: [null] }, "INVALID_MESSAGE"],
  [{ content: [null] }, "INVALID_MESSAGE"],
  [{ content: null }, "INVALID_MESSAGE"],
])("the body %j is refused", (body, code) => {
  expect(() => read(dm(body))).toThrow(expect.objectContaining({ code }));
});
