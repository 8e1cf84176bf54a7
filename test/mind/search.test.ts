import { expect, test } from "vitest";
import { assistant, call, result, say, tool } from "../../packages/core/src/context/transcript.fixture.js";
import { dm, dmKey, onEveryStore, reply, setUp } from "../support/bot.js";
import { watched } from "./support.js";

const KEY = dmKey(1);
const TEXTS = {
  chinese: "我们明天去北京开会",
  reversed: "京北的天气",
  japanese: "ｺｰﾋｰを飲みます",
  korean: "서울에서 만나요",
  rice: "ฉันกินข้าวแล้ว",
  news: "ดูข่าวตอนเช้า",
  doing: "ทำงาน",
  painting: "ทาสี",
  french: "Un CAFÉ à la crème",
  decomposed: "cafe\u0301 noir",
  german: "Straße in Łódź",
  russian: "Привет, МИР",
  syntax: `cats AND dogs OR "birds" NEAR(fish) col:value don't 100% a_b`,
  cats: "cats only",
  long: `${"a".repeat(40)}x nul\0byte \ud800 lone`,
};
const MATCHES = {
  北京: ["chinese"],
  京: ["chinese", "reversed"],
  "开会 明天": ["chinese"],
  明天北京: [],
  コーヒー: ["japanese"],
  서울: ["korean"],
  ข้าว: ["rice"],
  ข่าว: ["news"],
  ทำ: ["doing"],
  ทา: ["painting"],
  cafe: ["decomposed", "french"],
  "Crème café": ["french"],
  caf: [],
  "strasse lodz": ["german"],
  мир: ["russian"],
  "cats OR dogs": ["syntax"],
  "cats NOT dogs": [],
  "cats -dogs": ["syntax"],
  "cat*": [],
  '"cats': ["cats", "syntax"],
  "NEAR(fish": ["syntax"],
  "col:value": ["syntax"],
  "value:col": [],
  "don’t 100%": ["syntax"],
  "cats & !only | {x}": [],
  "' \\ % _ *": [],
  "": [],
  "nul\0byte lone\ud800": ["long"],
  [`${"a".repeat(40)}x`]: ["long"],
  [`${"a".repeat(40)}y`]: [],
};

onEveryStore((store) => {
  test("a query has the same matches before indexing, after it, and without an index", async () => {
    const { open, openAdapter } = await setUp(store);
    const sessions = await open();
    const names = Object.keys(TEXTS);
    for (const text of Object.values(TEXTS)) await sessions.record(dm(1, text));
    async function matchesOf(instance, options) {
      const found = {};
      for (const query of Object.keys(MATCHES))
        found[query] = (await instance.search(query, options)).map(({ seq }) => names[seq - 1]).sort();
      return found;
    }
    const plain = await open({}, { store: { ...watched(await openAdapter(), () => {}), search: undefined } });
    await plain.tick();
    expect(await matchesOf(plain)).toEqual(MATCHES);
    expect(await matchesOf(sessions, { as: KEY })).toEqual(MATCHES);
    await sessions.tick();
    expect(await matchesOf(sessions, { as: KEY })).toEqual(MATCHES);
    expect(await matchesOf(sessions)).toEqual(MATCHES);
  });

  test("the best hit is first, and an excerpt shows the match", async () => {
    const { open, clock } = await setUp(store);
    const sessions = await open();
    const padding = "and so on ".repeat(50);
    for (const text of ["the blue shed", `${padding}a blue shed ${padding}`, `shed ${padding} blue`]) {
      clock.now++;
      await sessions.record(dm(1, text));
    }
    await sessions.tick();
    const hits = await sessions.search("blue shed");
    expect(hits.map(({ seq }) => seq)).toEqual([1, 2, 3]);
    expect(hits[1].excerpt).toMatch(/^….{40,80}blue shed.{100,140}…$/);
  });

  test("the scope applies before the limit, and only hits are read", async () => {
    const { open, openAdapter, clock } = await setUp(store);
    let eventsRead = 0;
    const countReads = (name, _, answer) => {
      if (name === "read") eventsRead += answer.flat().length;
    };
    const sessions = await open({}, { store: watched(await openAdapter(), countReads) });
    const many = (content) => Array(600).fill({ role: "user", content });
    await sessions.record({
      ...dm(1),
      messages: [{ role: "user", content: "my dinner" }, ...many("other things")],
    });
    clock.now++;
    await sessions.record({ ...dm(2), messages: many("dinner") });
    await sessions.tick();
    eventsRead = 0;
    expect(await sessions.search("dinner", { as: KEY, limit: 1 })).toMatchObject([{ key: KEY, seq: 1 }]);
    expect(eventsRead).toBe(1);
  });

  test("a rare phrase is found behind many newer messages that have its words apart", async () => {
    const { open, clock } = await setUp(store);
    const sessions = await open();
    await sessions.record(dm(1, "room 4-B"));
    clock.now++;
    await sessions.record({ ...dm(1), messages: Array(500).fill({ role: "user", content: "B or 4" }) });
    await sessions.tick();
    expect(await sessions.search("4-b")).toMatchObject([{ seq: 1 }]);
  });

  test("a search sees every commit once, in every generation, while an indexer works", async () => {
    const { open } = await setUp(store);
    const sessions = await open();
    const id = "x".repeat(1000);
    for (let n = 1; n <= 12; n++) {
      const { key } = await sessions.record(dm(id, `word ${n}`));
      if (n % 4 === 0) await sessions.reset(key);
      const [hits] = await Promise.all([
        sessions.search("word", { as: key, only: "messages" }),
        n % 3 && sessions.tick(),
      ]);
      expect(hits.map((hit) => hit.key)).toEqual(Array(n).fill(key));
    }
    await sessions.delete(dmKey(id));
    expect(await sessions.search("word", { only: "messages" })).toEqual([]);
  });

  test("words are found, but not reasoning or tool traffic", async () => {
    const sessions = await (await setUp(store)).open();
    await sessions.turn(dm(1, "hello"), (turn) => {
      turn.append(assistant({ type: "reasoning", text: "word" }, call("word")), tool(result("word", "word")));
      turn.append(assistant(say("a word")));
    });
    expect(await sessions.search("word")).toMatchObject([{ seq: 4, role: "assistant" }]);
  });

  test("bad arguments are refused, and a missing viewer does not open everything", async () => {
    const sessions = await (await setUp(store)).open();
    await sessions.turn(dm(1, "secret"), reply());
    const codeOf = (...args) => sessions.search(...args).catch(({ code }) => code);
    expect(await codeOf("secret", { as: undefined })).toBe("INVALID_KEY");
    expect(await codeOf("secret", { limit: 0 })).toBe("INVALID_ARGUMENT");
    expect(await codeOf(7)).toBe("INVALID_ARGUMENT");
    expect(await codeOf("x".repeat(1025))).toBe("LIMIT_EXCEEDED");
  });
});
