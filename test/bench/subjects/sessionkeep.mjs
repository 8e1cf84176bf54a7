import { join } from "node:path";
import { openSessions } from "sessionkeep";
import { RECENT } from "../workload.mjs";

/** The `store` section for a place that the benchmark has made. */
export function storeAt({ dir, url, schema }, adapter, durability) {
  const where = { json: { dir }, sqlite: { path: join(dir, "sessions.db") }, postgres: { url, schema } }[
    adapter
  ];
  return { adapter, durability, ...where };
}

export const keyOf = (id) => `agent:main:bench:default:dm:${id}`;

/** One turn through the public API, with its lease and its dedup. */
export function takeTurn(sessions, id, messageId, { question, answer }) {
  const inbound = { channel: "bench", peer: { kind: "direct", id }, messageId, text: question };
  return sessions.turn(inbound, (turn) => {
    turn.append({ role: "assistant", content: answer });
    turn.recordUsage({ inputTokens: 50, outputTokens: 200 });
    return turn.context.messages.length;
  });
}

export async function open(place, { adapter, durability }) {
  const sessions = await openSessions({
    store: storeAt(place, adapter, durability),
    context: { maxMessages: RECENT },
    session: { maintenance: { maxEntries: false } },
  });
  return {
    turn: (id, n, texts) => takeTurn(sessions, id, n, texts),
    catchUp: () => sessions.tick(),
    count: async (id) => (await sessions.history(keyOf(id), { limit: Infinity })).length,
    list: async (limit) => (await sessions.list({ limit })).sessions.length,
    close: () => sessions.close(),
  };
}
