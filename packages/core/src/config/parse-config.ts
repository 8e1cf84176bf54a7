import type * as z from "zod";
import { SessionError } from "../errors.js";
import { type ConfigFault, findConflicts } from "./conflicts.js";
import { type Config, configSchema } from "./schema.js";

export { configJsonSchema } from "./json-schema.js";

const checked = new WeakSet<object>();

/** Checks a config and fills in its defaults. Its own result may be passed again. */
export function parseConfig(input: unknown = {}): Config {
  return checkConfig(input, () => "");
}

/** `parseConfig`, where `locate` prefixes each fault with its place in a file. */
export function checkConfig(input: unknown, locate: (path: readonly PropertyKey[]) => string): Config {
  if (checked.has(input as object)) return input as Config;
  const { data, error } = configSchema.safeParse(input);
  const faults = data ? [...findConflicts(data)] : error.issues.flatMap(faultsOf);
  if (!data || faults.length > 0) throw invalidConfig(faults, locate);
  checked.add(data);
  return data;
}

function faultsOf(issue: z.core.$ZodIssue): ConfigFault[] {
  if (issue.code === "unrecognized_keys") {
    const messages = issue.message.split("\n");
    return issue.keys.map((key, index) => ({ path: [...issue.path, key], message: messages[index] ?? "" }));
  }
  if (issue.code === "invalid_key") return issue.issues.map(({ message }) => ({ path: issue.path, message }));
  return [issue];
}

/** One error that lists every fault. */
export function invalidConfig(
  faults: readonly ConfigFault[],
  locate: (path: readonly PropertyKey[]) => string,
): SessionError {
  const lines = faults.map(({ path, message }) => `${locate(path)}${spellPath(path)}: ${message}`);
  return new SessionError("INVALID_CONFIG", `The config is not valid.\n  ${lines.join("\n  ")}`);
}

function spellPath(path: readonly PropertyKey[]): string {
  const steps = path.map((step) =>
    typeof step === "string" && /^[\w$-]+$/.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`,
  );
  return steps.join("").replace(/^\./, "") || "the top level";
}

/** The agent of an inbound that no binding matches and that names none. */
export function defaultAgentId({ agents: { list } }: Config): string {
  return (list.find((agent) => agent.default) ?? list[0])?.id ?? "main";
}
