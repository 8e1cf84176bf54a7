import { join } from "node:path";
import { Memory } from "@mastra/memory";
import { RECENT } from "../workload.mjs";

async function openStorage({ dir, url }, adapter) {
  if (adapter === "postgres")
    return new (await import("@mastra/pg")).PostgresStore({ id: "bench", connectionString: url });
  return new (await import("@mastra/libsql")).LibSQLStore({
    id: "bench",
    url: `file:${join(dir, "mastra.db")}`,
  });
}

export async function open(place, { adapter }) {
  const storage = await openStorage(place, adapter);
  await storage.init();
  const memory = new Memory({ storage, options: { lastMessages: RECENT } });
  const save = (threadId, id, role, text) => {
    const content = { format: 2, parts: [{ type: "text", text }] };
    return memory.saveMessages({
      messages: [{ id, threadId, resourceId: threadId, role, createdAt: new Date(), content }],
    });
  };
  return {
    async turn(threadId, n, { question, answer }) {
      if (!(await memory.getThreadById({ threadId })))
        await memory.createThread({ threadId, resourceId: threadId });
      await save(threadId, `q${n}`, "user", question);
      const { messages } = await memory.recall({ threadId, perPage: RECENT });
      await save(threadId, `a${n}`, "assistant", answer);
      await memory.updateThread({ id: threadId, title: threadId, metadata: { turn: n } });
      return messages.length;
    },
    count: async (threadId) => (await memory.recall({ threadId, perPage: false })).messages.length,
    async list(perPage) {
      const orderBy = { field: "updatedAt", direction: "DESC" };
      return (await memory.listThreads({ perPage, orderBy })).threads.length;
    },
    close: async () => storage.close?.(),
  };
}
