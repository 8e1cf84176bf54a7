import { parse as parseTree, type ValueNode } from "@humanwhocodes/momoa";
import JSON5 from "json5";
import { describeError, SessionError } from "../errors.js";
import type { ConfigFault } from "./conflicts.js";
import { checkConfig, invalidConfig } from "./parse-config.js";
import type { Config } from "./schema.js";

type Path = readonly PropertyKey[];
type Environment = Readonly<Record<string, string | undefined>>;

/** Checks the text of a JSON5 config file. `${NAME}` in a string reads `env`; each fault names its line. */
export function parseConfigText(text: string, fileName: string, env: Environment): Config {
  const faults: ConfigFault[] = [];
  const lines = new Map<string, number>();
  let value: unknown;
  try {
    value = JSON5.parse(text);
    mapLines(parseTree(text, { mode: "json5" }).body, [], lines, faults);
  } catch (cause) {
    const reason = describeError(cause)
      .replace(/^JSON5: /, "")
      .replace(/at (\d+):(\d+)$/, "at line $1, column $2");
    throw new SessionError("INVALID_CONFIG", `${fileName} is not valid JSON5: ${reason}.`, { cause });
  }

  const locate = (path: Path): string => {
    const line = lines.get(JSON.stringify(path));
    if (line === undefined && path.length > 0) return locate(path.slice(0, -1));
    return `${fileName}, line ${line ?? 1}: `;
  };
  const expanded = expandVariables(value, [], env, faults);
  if (faults.length > 0) throw invalidConfig(faults, locate);
  return checkConfig(expanded, locate);
}

/** Finds each value's line, and each key given twice, whose first value JSON5 would silently drop. */
function mapLines(node: ValueNode, path: Path, lines: Map<string, number>, faults: ConfigFault[]): void {
  const earlier = lines.get(JSON.stringify(path));
  lines.set(JSON.stringify(path), node.loc.start.line);
  if (earlier !== undefined) {
    faults.push({ path, message: `is also given on line ${earlier}; merge the two` });
  } else if (node.type === "Array") {
    for (const [index, { value }] of node.elements.entries())
      mapLines(value, [...path, index], lines, faults);
  } else if (node.type === "Object") {
    for (const { name, value } of node.members) {
      mapLines(value, [...path, name.type === "String" ? name.value : name.name], lines, faults);
    }
  }
}

function expandVariables(value: unknown, path: Path, env: Environment, faults: ConfigFault[]): unknown {
  if (typeof value === "string") {
    return value.replace(/\$(\$?)\{(\w+)\}/g, (reference, escaped, name) => {
      if (escaped) return reference.slice(1);
      if (typeof env[name] === "string") return env[name];
      faults.push({ path, message: `the environment variable ${name} is not set` });
      return "";
    });
  }
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value))
    return value.map((item, index) => expandVariables(item, [...path, index], env, faults));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, expandVariables(item, [...path, key], env, faults)]),
  );
}
