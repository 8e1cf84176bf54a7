export type { AccountOptions, Chat, ChatHandler, ChatOptions } from "../chat/types.js";
export { discordChat } from "./chat.js";
export { type DiscordMessage, discordTurns } from "./turns.js";
