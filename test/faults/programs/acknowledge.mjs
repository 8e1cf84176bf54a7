// Says when each turn has been acknowledged, by a system call that a trace shows in its place.
import { writeSync } from "node:fs";
import { openSessions } from "sessionkeep";

const { store, turns } = JSON.parse(process.argv[2]);
const sessions = await openSessions({ store }, { background: false });
for (let n = 0; n < turns; n++) {
  const inbound = { channel: "telegram", peer: { kind: "direct", id: n % 2 }, text: "hello" };
  // Twice, since the end of a page may split one.
  await sessions.turn(inbound, (turn) =>
    turn.append({ role: "assistant", content: `reply-${n}. reply-${n}.` }),
  );
  writeSync(1, `acknowledged-${n}.`);
}
await sessions.close();
writeSync(1, "closed");
