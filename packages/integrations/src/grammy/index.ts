export type { AccountOptions, Chat, ChatHandler, ChatOptions } from "../chat/types.js";
export { telegramChat } from "./chat.js";
export { telegramTurns } from "./turns.js";
