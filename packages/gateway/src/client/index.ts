export { SessionError } from "@sessionkeep/runtime";
export type { Operator } from "../protocol/methods.js";
export type { ChatOptions, ChatResult, GatewayApi, GatewayInfo, LiveEvent } from "../protocol/types.js";
export { type Client, createClient } from "./client.js";
export type { ClientOptions } from "./connection.js";
