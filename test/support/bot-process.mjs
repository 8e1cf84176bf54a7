// The other end of `startProcess`.
import { on } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import * as sessionkeep from "sessionkeep";

const [script, config] = process.argv.slice(2);
const messages = on(process, "message");
const sessions = await sessionkeep.openSessions(JSON.parse(config));
await new Function(`return ${script}`)()({
  sessionkeep,
  sessions,
  sleep,
  send: (message) => new Promise((resolve) => process.send(message, resolve)),
  next: async () => (await messages.next()).value[0],
  dm: (id, text, extra) => ({ channel: "telegram", peer: { kind: "direct", id }, text, ...extra }),
});
await sessions.close();
process.disconnect();
