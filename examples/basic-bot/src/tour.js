// @ts-check
import { receive } from "./bot.js";

/** @typedef {Omit<import("sessionkeep").ChatInbound, "text"> & { senderName: string }} Chat */

/** @type {Record<"phone" | "laptop" | "stranger" | "group", Chat>} */
const chats = {
  phone: { channel: "telegram", peer: { kind: "direct", id: 100 }, senderName: "owner" },
  laptop: { channel: "discord", peer: { kind: "direct", id: 200 }, senderName: "owner" },
  stranger: { channel: "telegram", peer: { kind: "direct", id: 300 }, senderName: "stranger" },
  group: {
    channel: "telegram",
    peer: { kind: "group", id: -400 },
    label: "Family",
    senderId: 500,
    senderName: "member",
  },
};

/**
 * A scripted exchange over several channels. It returns the sessions as they are after a restart.
 * @param {() => Promise<import("sessionkeep").Sessions>} open
 */
export async function tour(open) {
  let sessions = await open();
  const heading = (/** @type {string} */ text) => console.log(`\n# ${text}`);
  /** @param {Chat} chat @param {string} text */
  const say = (chat, text) => {
    console.log(`  ${chat.senderName} (${chat.label ?? chat.channel}): ${text}`);
    return receive(sessions, { ...chat, text });
  };

  heading("The owner has one conversation on every channel");
  await say(chats.phone, "My locker number is 4417.");
  await say(chats.laptop, "Which locker is mine?");

  heading("A stranger has another");
  await say(chats.stranger, "Which locker is the owner's?");

  heading("So has a group");
  await say(chats.group, "Dinner is at seven.");
  await say(chats.group, "When is dinner?");

  heading("/new starts afresh, with a note of how the old session ended");
  await say(chats.phone, "/new");
  await say(chats.phone, "Which locker is mine?");
  await say(chats.phone, "My bike is in the blue shed.");

  heading("A restart loses nothing");
  await sessions.close();
  sessions = await open();
  await say(chats.laptop, "Where is my bike?");

  heading(`What is stored in ${(await sessions.status()).location}`);
  for (const { key, length } of (await sessions.list()).sessions) console.log(`  ${key}: ${length} messages`);
  return sessions;
}
