import { estimateTokens } from "@sessionkeep/runtime";
import { expect, test } from "vitest";
import {
  ask,
  assistant,
  call,
  findFault,
  result,
  tool,
  verdict,
} from "../../packages/core/src/context/transcript.fixture.js";
import { dm, dmKey, MAIN, onEveryStore, reply, room, setUp } from "../support/bot.js";
import { BUDGET, chat, filler, SMALL, tokensOf, watched } from "./support.js";

const KEY = dmKey(1);
const bytesOf = ({ system, messages }) => [system, ...messages].map((part) => JSON.stringify(part)).join();

/** The turns whose context does not start with all of the one before. */
const cacheMisses = (contexts) =>
  [...contexts.keys()].filter((n) => n > 0 && !bytesOf(contexts[n]).startsWith(bytesOf(contexts[n - 1])));

const lookUp = (turn) => {
  turn.append(assistant(call("a")), tool(result("a", "row ".repeat(1000))));
  return reply()(turn);
};

onEveryStore((store) => {
  test("between compactions the prefix is the same bytes, in any instance, while notes grow", async () => {
    const { open } = await setUp(store);
    let summaries = 0;
    const options = { summarize: () => `summary ${++summaries}`, extractFacts: () => "a fact" };
    const warm = await open(SMALL, options);
    await warm.turn(dm(1, "before the reset"), reply());
    await warm.memory.write(KEY, "Likes tea.");
    await warm.reset(KEY);
    const [contexts, compactedAt] = [[], []];
    for (let n = 0; n < 45; n++) {
      const sessions = n % 4 === 3 ? await open(SMALL, options) : warm;
      const before = summaries;
      const handler = n % 5 === 0 ? lookUp : reply();
      contexts.push((await sessions.turn(dm(1, filler(n)), handler, { system: "Be brief." })).value);
      if (summaries > before) compactedAt.push(n);
      await sessions.memory.append(KEY, `addition ${n}`);
      if (sessions !== warm) await sessions.close();
    }
    expect(compactedAt.length).toBeGreaterThan(2);
    expect(cacheMisses(contexts)).toEqual(compactedAt);
    expect(contexts.at(-1).system).toMatch(/^Be brief.*Likes tea.*before the reset.*summary \d/s);
  });

  test("without a summariser old turns leave in steps, so most turns keep the prefix", async () => {
    const contexts = await chat(await (await setUp(store)).open(SMALL), 100);
    const full = contexts.slice(30).map(tokensOf);
    expect([Math.min(...full) > BUDGET * 0.75, Math.max(...full) <= BUDGET]).toEqual([true, true]);
    expect(cacheMisses(contexts).length).toBeLessThan(full.length / 3);
  });

  test("old tool results are trimmed in the context only, and the latest stay whole", async () => {
    const sessions = await (await setUp(store)).open(SMALL);
    const { messages } = (await chat(sessions, 6, lookUp)).at(-1);
    const lengths = (all) =>
      all.filter(({ role }) => role === "tool").map(({ content }) => content[0].output.value.length);
    expect([lengths(messages)[0], lengths(messages).at(-1)]).toEqual([3000, 4000]);
    expect(lengths(await sessions.history(KEY))).toEqual(Array(6).fill(4000));
  });

  test("stored calls and results stay or go together, under any window and maxMessages", async () => {
    const { open } = await setUp(store);
    const writer = await open();
    const sizes = new Set();
    for (let id = 1; id <= 12; id++) {
      await writer.turn(dm(id, "look"), (turn) => {
        turn.append(assistant(call("a"), call("b")), tool(result("a")), tool(result("b")));
        reply()(turn);
      });
      const sessions = await open({ context: id <= 6 ? { maxMessages: id } : { window: 40 * (id - 6) } });
      const { messages } = (await sessions.turn(dm(id, "and now?"), reply())).value;
      expect([findFault(messages), messages.at(-1).content]).toEqual([undefined, "and now?"]);
      sizes.add(messages.length);
      await sessions.close();
    }
    expect([...sizes].sort()).toEqual([1, 3, 6]);
  });

  test("after a restart, an approval reaches its call and a plain yes denies it", async () => {
    const { open } = await setUp(store);
    const first = await open();
    for (const id of [1, 2])
      await first.turn(dm(id, "pay"), (turn) => turn.append(assistant(call("a"), ask("a"))));
    const sessions = await open();
    const approved = await sessions.turn({ ...dm(1), messages: [tool(verdict("a"))] }, reply());
    const denied = await sessions.turn(dm(2, "yes"), reply());
    expect(approved.value.messages.slice(1)).toEqual([assistant(call("a"), ask("a")), tool(verdict("a"))]);
    expect(denied.value.messages[2].content).toMatchObject([
      { approved: false },
      { output: { type: "execution-denied" } },
    ]);
  });

  test("/context and /status give each part's cost and no text, and consume no notice", async () => {
    const config = { ...SMALL, session: { owners: ["telegram:1"], timeZone: "UTC", reset: { atHour: 4 } } };
    const sessions = await (await setUp(store)).open(config, { summarize: () => "a secret summary" });
    const say = (inbound) => sessions.turn(inbound, reply(), { system: "A secret prompt." });
    await say(dm(1, "a secret message"));
    await sessions.memory.write(MAIN, "a secret memory");
    await sessions.reset(MAIN);
    await chat(sessions, 3);
    await sessions.compact(MAIN);
    await sessions.record(room(-1, "hello"));
    const [list, detail, status] = [
      await say(dm(1, "/context list")),
      await say(dm(1, "/context detail")),
      await say(dm(1, "/status")),
    ];
    expect(list.reply.replace(/\d[\d,]*/g, "N").split("\n")).toEqual([
      "Context: N of N tokens, with N kept for the answer",
      ...["System prompt", "MEMORY.md", "Recent notes", "Summary", "Notices", "Messages (N)"].map(
        (name) => `- ${name}: N`,
      ),
    ]);
    expect(detail.reply).toMatch(/By role\n- user: 205\n- assistant: 5\nLargest messages\n- #5, user: 205/);
    expect(status.reply).toMatch(
      /of 8,000 tokens \(\d+%\)\nCompactions: 1\n.*\nNext reset: 2026-03-02 04:00 \(UTC\), daily/,
    );
    expect(JSON.stringify([list, detail, status])).not.toContain("secret");
    const inRoom = await say(room(-1, "/context detail", { senderId: 1 }));
    expect(inRoom.command.context.sections.map(({ name }) => name)).toEqual(["prompt"]);
    const { system, messages } = (await say(dm(1, "next"))).value;
    expect(system).toContain("1 new message");
    const counted = tokensOf({ system, messages: messages.slice(0, -1) });
    expect(Math.abs(list.command.context.tokens - counted)).toBeLessThan(5);
  });

  test("a warm turn with memory, notes and a summary reads nothing, and counts only what is new", async () => {
    const { open, openAdapter } = await setUp(store);
    const [calls, counted] = [[], new Set()];
    const sessions = await open(SMALL, {
      store: watched(await openAdapter(), (name) => calls.push(name)),
      summarize: () => "a summary",
      countTokens: (text) => counted.add(text) && estimateTokens(text),
    });
    await sessions.memory.write(KEY, "Likes tea.");
    await chat(sessions, 1);
    await sessions.reset(KEY);
    await chat(sessions, 30);
    await sessions.memory.write(dmKey(2), "Likes coffee.");
    calls.length = 0;
    counted.clear();
    expect((await sessions.turn(dm(1, "warm"), reply())).value.system).toMatch(
      /<memory>.*<notes>.*<summary>/s,
    );
    expect([calls, [...counted]]).toEqual([
      ["commit", "commit"],
      ["warm", "ok"],
    ]);
  });

  test("5,000 turns in an 8k window keep one id, cost the same throughout, and are all searchable", async () => {
    const { open, openAdapter } = await setUp(store);
    const thousands = [];
    let work;
    const sessions = await open(SMALL, {
      store: watched(await openAdapter(), (_, input, answer) => {
        work.calls++;
        work.bytes += JSON.stringify([input, answer]).length;
      }),
      summarize: () => `summary ${++work.summaries}`,
      countTokens: (text) => {
        work.counted += text.length;
        return estimateTokens(text);
      },
    });
    const ids = new Set();
    for (let n = 0; n < 5000; n++) {
      if (n % 1000 === 0) {
        work = { calls: 0, bytes: 0, summaries: 0, counted: 0, shown: 0 };
        thousands.push(work);
      }
      const text = n === 0 ? "locker 4417" : `#${n}${" word".repeat(30)}`;
      const { sessionId, value } = await sessions.turn(dm(1, text), reply());
      const tokens = tokensOf(value);
      if (tokens > BUDGET) expect.fail(`turn ${n} has ${tokens} tokens`);
      work.shown += tokens;
      ids.add(sessionId);
    }
    for (const [name, cost] of Object.entries(work))
      expect(cost / thousands[1][name], name).toBeCloseTo(1, 0.5);
    expect(work.calls).toBeLessThan(2100);
    const [sessionId] = ids;
    expect(ids.size).toBe(1);
    await sessions.tick();
    expect(await sessions.search("locker", { as: KEY })).toMatchObject([
      { sessionId, seq: 1, excerpt: "locker 4417" },
    ]);
  });
});
