import { RECENT } from "../workload.mjs";

/**
 * A session as one value, for the stores that have only `read` and `write`. A turn reads it once, and
 * writes it with each of its two messages.
 */
export function asWholeValue(read, write, close) {
  return {
    async turn(id, _n, { question, answer }) {
      const session = (await read(id)) ?? { messages: [], tokens: 0 };
      session.messages.push({ role: "user", content: question });
      await write(id, session);
      const recent = session.messages.slice(-RECENT);
      session.messages.push({ role: "assistant", content: answer });
      session.tokens += 250;
      await write(id, session);
      return recent.length;
    },
    count: async (id) => (await read(id))?.messages.length ?? 0,
    close,
  };
}
