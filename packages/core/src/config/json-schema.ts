import * as z from "zod";
import { configSchema } from "./schema.js";
import { storeShapes } from "./store-schema.js";

/** The JSON Schema (draft 7) of a config file, for editors. It cannot check rules that span several settings. */
export function configJsonSchema(): Record<string, unknown> {
  const file = configSchema
    .extend({ store: storeShapes.optional().describe("Where sessions are kept. The default is SQLite.") })
    .meta({ title: "sessionkeep config" });
  return z.toJSONSchema(file, { io: "input", target: "draft-7" });
}
