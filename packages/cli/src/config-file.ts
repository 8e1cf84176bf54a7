import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { configJsonSchema, describeError, SessionError } from "@sessionkeep/runtime";

/** The JSON Schema that a new config names, in the same folder. */
export const SCHEMA_FILE = "sessionkeep.schema.json";

/** Writes a new config, and the schema by which an editor checks it. */
export async function createConfigFile(file: string, text: string): Promise<void> {
  if (existsSync(file))
    throw new SessionError("CONFLICT", `${file} exists. Edit it, or name another with --config.`);
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, text, { flag: "wx", mode: 0o600 });
    await writeFile(join(dirname(file), SCHEMA_FILE), `${JSON.stringify(configJsonSchema(), null, 2)}\n`);
  } catch (cause) {
    throw new SessionError("INVALID_FILE", `${file} could not be written: ${describeError(cause)}.`, {
      cause,
    });
  }
}
