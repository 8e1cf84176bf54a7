export type { Operator } from "./protocol/methods.js";
export { createGateway, type Gateway, type GatewayOptions } from "./server/gateway.js";
export { DEFAULT_PORT, type RunningGateway, type ServeOptions, serveGateway } from "./server/serve.js";
