import { join } from "node:path";
import { emptyCheckpoint } from "@langchain/langgraph";
import { asWholeValue } from "./whole-value.mjs";

async function openSaver({ dir, url }, adapter) {
  if (adapter === "sqlite") {
    const { SqliteSaver } = await import("@langchain/langgraph-checkpoint-sqlite");
    const saver = SqliteSaver.fromConnString(join(dir, "langgraph.db"));
    saver.setup();
    return [saver, async () => saver.db.close()];
  }
  const { PostgresSaver } = await import("@langchain/langgraph-checkpoint-postgres");
  const saver = PostgresSaver.fromConnString(url);
  await saver.setup();
  return [saver, () => saver.end()];
}

/** Only its checkpointer, with a checkpoint for each message. A graph around it would write more. */
export async function open(place, { adapter }) {
  const [saver, close] = await openSaver(place, adapter);
  const thread = (id) => ({ configurable: { thread_id: id, checkpoint_ns: "" } });
  const read = async (id) => (await saver.get(thread(id)))?.channel_values;
  function write(id, values) {
    const step = values.messages.length;
    const versions = { messages: step, tokens: step };
    const checkpoint = { ...emptyCheckpoint(), channel_values: values, channel_versions: versions };
    return saver.put(thread(id), checkpoint, { source: "loop", step, parents: {} }, versions);
  }
  return asWholeValue(read, write, close);
}
