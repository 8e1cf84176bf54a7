import { openSessions } from "sessionkeep";

const sessions = await openSessions<{ plan: string }>({ session: { reset: { mode: "daily" } } });
const inbound = { channel: "telegram", peer: { kind: "direct", id: 1 }, text: "hello" } as const;
const result = await sessions.turn(inbound, (turn) => turn.data.plan);
if (result.status === "handled") result.value satisfies string | undefined;

// @ts-expect-error Only a handled turn has a value.
result.value;
// @ts-expect-error The config's type knows the modes.
await openSessions({ session: { reset: { mode: "weekly" } } });
