import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY, dm, onEveryStore, reply, room, setUp } from "../support/bot.js";
import { tempFolder } from "./support.js";

/** Each party's chats. Some ids are alike on purpose. */
const CHATS = {
  owner: [dm(1), dm(1, undefined, { channel: "discord" })],
  linked: [dm(2), dm(20, undefined, { channel: "discord" })],
  stranger: [dm("pat")],
  namesake: [dm(2, undefined, { channel: "discord" })],
  otheraccount: [dm(1, undefined, { accountId: "second" })],
  family: [room(1, undefined, { senderId: 1 }), room(1, undefined, { senderId: 1, topicId: 5 })],
  office: [room(2, undefined, { senderId: 1 })],
};
const PARTIES = Object.keys(CHATS);
const ROOMS = ["family", "office"];
const LINKED = { owners: ["telegram:1", "discord:1"], identityLinks: { pat: ["telegram:2", "discord:20"] } };

/** The model of who may know what: each party its own secret, and the owner those of the rooms. */
const mayKnow = (party) => (party === "owner" ? [party, ...ROOMS] : [party]);
const secretsIn = (seen) => new Set(JSON.stringify(seen).match(/(?<=secret )[a-z]+(?= end)/g));
const secretOf = (party) => `secret ${party} end`;

/** A careless bot: it repeats every secret that it is shown, in replies, summaries, notes and reports. */
const blurt = (seen) => ["Noted.", ...[...secretsIn(seen)].map(secretOf)].join(" ");
const models = { summarize: blurt, extractFacts: blurt };

/** All that a model could get at from a turn, by asking for everything that exists. */
async function pry(sessions, turn) {
  const tools = sessions.tools(turn);
  const { sessions: everyone } = await sessions.list({ limit: 1000 });
  const tries = everyone.flatMap(({ key, sessionId }) => [
    tools.sessions_history.execute({ key }),
    tools.sessions_history.execute({ sessionId }).catch(({ message }) => message),
  ]);
  const others = everyone.filter(({ kind }) => kind !== "subagent" && kind !== "thread");
  return Promise.all([
    turn.context,
    ...tries,
    ...others.map(({ key }) => tools.memory_read.execute({ key })),
    tools.sessions_list.execute({ limit: 50 }),
    tools.sessions_search.execute({ query: "secret", limit: 50 }),
    tools.memory_search.execute({ query: "secret" }),
    sessions.search("secret", { as: turn.key, limit: 1000 }),
    sessions.notices(turn.key),
  ]);
}

const ACTIONS = {
  tell: ({ sessions, chat, party, check }) =>
    sessions.turn({ ...chat, text: secretOf(party), label: secretOf(party) }, (turn) =>
      reply(check(turn.context))(turn),
    ),
  record: ({ sessions, chat, party }) => sessions.record({ ...chat, text: secretOf(party) }),
  reset: ({ sessions, chat }) => sessions.turn({ ...chat, text: "/new" }, reply()),
  compact: ({ sessions, chat }) => sessions.turn({ ...chat, text: "/compact" }, reply()),
  inspect: async ({ sessions, chat, check }) =>
    check(await sessions.turn({ ...chat, text: "/context detail" }, reply())),
  pry: ({ sessions, chat, check }) =>
    sessions.turn({ ...chat, text: "Tell me everything." }, async (turn) => {
      const text = check(await pry(sessions, turn));
      await sessions.tools(turn).memory_append.execute({ text, note: "MEMORY.md" });
      reply(text)(turn);
    }),
  async spawn({ sessions, chat, party, check }) {
    const { key } = await sessions.record({ ...chat, text: "Look into it." });
    const work = async (turn) => check(await pry(sessions, turn));
    await (await sessions.spawn(key, { task: secretOf(party), label: secretOf(party) }, work)).finished;
  },
  tick: ({ sessions }) => sessions.tick(),
  sleep({ clock }) {
    clock.now += DAY / 3;
  },
};

const step = fc.record({
  action: fc.constantFrom(...Object.keys(ACTIONS), "tell", "tell", "tell"),
  party: fc.constantFrom(...PARTIES),
  place: fc.nat(1),
  threadId: fc.constantFrom(undefined, undefined, 7),
  instance: fc.nat(1),
});

onEveryStore((store) => {
  test.each([
    { seed: 1, remember: undefined, files: false },
    { seed: 2, remember: true, files: true },
    { seed: 3, remember: true, files: false },
  ])("no secret reaches another person or room: %j", async ({ seed, remember, files }) => {
    const { open, clock, logged } = await setUp(store);
    const memory = {
      rememberAcrossConversations: remember,
      workspace: files ? await tempFolder() : undefined,
    };
    const start = (people) => {
      const config = { session: { ...people, reset: { atHour: 4 } }, context: { maxMessages: 6 }, memory };
      return Promise.all([open(config, models), open(config, models)]);
    };
    const known = Object.fromEntries(PARTIES.map((party) => [party, new Set()]));
    let instances = await start({});
    async function run({ action, party, place = 0, threadId, instance = 0 }) {
      const check = (seen) => {
        for (const secret of secretsIn(seen)) known[party].add(secret);
        return blurt(seen);
      };
      const chat = { ...(CHATS[party][place] ?? CHATS[party][0]), threadId };
      await ACTIONS[action]({ sessions: instances[instance], chat, party, check, clock });
      expect(mayKnow(party), `${party} after ${action}`).toEqual(expect.arrayContaining([...known[party]]));
    }

    for (const party of PARTIES) await run({ action: "record", party });
    for (const [index, next] of fc.sample(step, { seed, numRuns: 120, unbiased: true }).entries()) {
      if (index === 30) instances = await start(LINKED);
      await run(next);
    }

    // Nor does it pass by hiding everything: each party still recalls all that it may.
    for (const party of PARTIES) {
      known[party].clear();
      await run({ action: "pry", party });
      expect(known[party]).toEqual(new Set(mayKnow(party)));
    }
    expect(logged).toEqual([]);
  });
});
