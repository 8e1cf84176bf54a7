export type { CreateStorage, RegisterTest, TestStorage } from "./suite.js";
export { TWO_CONNECTIONS, testStoreAdapter } from "./suite.js";
