export type { AccountOptions, Chat, ChatHandler, ChatOptions } from "../chat/types.js";
export { slackChat } from "./chat.js";
export type { SlackMessage, SlackMessageArgs } from "./message.js";
export { slackTurns } from "./turns.js";
