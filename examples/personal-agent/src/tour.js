// @ts-check
import { mainKeyOf } from "sessionkeep";
import { startAgent } from "./agent.js";

/** @typedef {Omit<import("sessionkeep").ChatInbound, "text"> & { senderName: string }} Chat */

/** @type {Record<"phone" | "laptop" | "stranger" | "family", Chat>} */
const { phone, laptop, stranger, family } = {
  phone: { channel: "telegram", peer: { kind: "direct", id: 100 }, senderName: "owner" },
  laptop: { channel: "discord", peer: { kind: "direct", id: 200 }, senderName: "owner" },
  stranger: { channel: "telegram", peer: { kind: "direct", id: 300 }, senderName: "stranger" },
  family: { channel: "telegram", peer: { kind: "group", id: -400 }, label: "Family", senderName: "member" },
};

const heading = (/** @type {string} */ text) => console.log(`\n# ${text}`);
const print = (/** @type {string} */ text) => console.log(`  ${text.trim().replaceAll("\n", "\n      ")}`);

/**
 * A scripted day.
 * @param {import("sessionkeep").Sessions} sessions
 * @param {{ now: number }} clock
 */
export async function tour(sessions, clock) {
  const main = mainKeyOf(sessions.config);
  const agent = startAgent(sessions, ({ channel }, text) => print(`agent (${channel}): ${text}`));
  /** @param {Chat} chat @param {string} text */
  function say(chat, text) {
    print(`${chat.senderName} (${chat.label ?? chat.channel}): ${text}`);
    return chat === family ? sessions.record({ ...chat, text }) : agent.receive({ ...chat, text });
  }
  async function wait(/** @type {number} */ hours) {
    clock.now += hours * 3_600_000;
    print(`(${new Date(clock.now).toISOString().slice(11, 16)})`);
    await sessions.tick();
    await agent.settle();
  }

  heading("Ask on the phone, follow up on the laptop");
  await say(phone, "My locker number is 4417.");
  await say(laptop, "Which locker is mine?");

  heading("Messages that arrive during a turn share the next");
  await Promise.all(["Packing now.", "Boots.", "And a coat."].map((text) => say(phone, text)));

  heading("The main session watches the rooms");
  await say(family, "Dinner is at seven.");
  await say(family, "Bring bread.");
  await say(phone, "What did I miss in the Family group?");

  heading("A subagent reports back, and wakes its parent");
  await say(laptop, "Research: When does the ferry leave?");
  await agent.settle();

  heading("So does one that never answers");
  await sessions.spawn(main, { task: "Find a hotel.", label: "hotels", timeout: "10m" });
  await wait(0.25);

  heading("The heartbeat is silent until there is news, and keeps to the active hours");
  await wait(1);
  await wait(13);
  await sessions.turn({ source: "cron", id: "plants", text: "Check the plants." }, (turn) =>
    turn.report("The basil needs water."),
  );
  await wait(1);
  await wait(8);

  heading("A full window is compacted, and its facts go to the daily note");
  print("(60 long messages)");
  for (let page = 1; page <= 60; page++)
    await sessions.record({ ...phone, text: `Page ${page}. ${"And so on. ".repeat(20)}` });
  await say(phone, "Which locker is mine?");
  await say(phone, "/context");
  await say(phone, "/compact keep the numbers");
  await say(phone, "/status");

  heading("Memory and search outlast a reset");
  await say(phone, "Remember: I drink green tea.");
  await say(phone, "/new");
  await say(phone, "What do I drink?");
  await say(phone, "Did I mention boots?");

  heading("A stranger gets none of it");
  await say(stranger, "Which locker is mine?");
  await say(stranger, "Did I mention boots?");
  await say(stranger, "What did I miss in the Family group?");
}
