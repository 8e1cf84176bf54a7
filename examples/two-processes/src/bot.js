// @ts-check
import { on } from "node:events";
import { openSessions } from "sessionkeep";

const name = process.argv[2];
/** @type {import("sessionkeep").Sessions<{ count: number }>} */
const sessions = await openSessions(new URL("../sessionkeep.json5", import.meta.url));

const deliveries = on(process, "message", { close: ["disconnect"] });
process.send?.("ready");

for await (const [inbound] of deliveries) {
  const { status } = await sessions.turn(inbound, (turn) => {
    const count = (turn.data.count ?? 0) + 1;
    turn.setData({ count });
    turn.append({ role: "assistant", content: `That makes ${count}.` });
    console.log(`bot ${name} answers "${inbound.text}": That makes ${count}.`);
  });
  process.send?.(status);
}
await sessions.close();
