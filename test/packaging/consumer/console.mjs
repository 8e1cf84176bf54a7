// Serves the console from an installed package: node console.mjs RUNTIME GATEWAY
import assert from "node:assert/strict";

const [{ openSessions }, { serveGateway }] = await Promise.all(
  process.argv.slice(2).map((name) => import(name)),
);
const sessions = await openSessions({ store: { adapter: "memory" } });
const gateway = await serveGateway(sessions, { port: 0 });
assert.match(await (await fetch(gateway.url)).text(), /<script[^>]+app\.js/);
await gateway.close();
await sessions.close();
