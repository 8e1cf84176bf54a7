import { createPostgresState } from "@chat-adapter/state-pg";
import { RECENT } from "../workload.mjs";

/** Without its lock and its dedup, which would each cost it more round trips. */
export async function open({ url }) {
  const state = createPostgresState({ url });
  await state.connect();
  return {
    async turn(id, n, { question, answer }) {
      await state.appendToList(`history:${id}`, { role: "user", content: question });
      const recent = (await state.getList(`history:${id}`)).slice(-RECENT);
      await state.appendToList(`history:${id}`, { role: "assistant", content: answer });
      await state.set(`counters:${id}`, { turn: n });
      return recent.length;
    },
    count: async (id) => (await state.getList(`history:${id}`)).length,
    close: () => state.disconnect(),
  };
}
