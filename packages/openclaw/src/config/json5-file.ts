import { dirname, resolve } from "node:path";
import { describeError, SessionError } from "@sessionkeep/runtime";
import JSON5 from "json5";
import { readText } from "../source/folder.js";

type Members = Record<string, unknown>;

const isObject = (value: unknown): value is Members =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A JSON5 file with its includes. `including` are the files that led to it. */
export async function readJson5(
  file: string,
  including: readonly string[],
  only?: string[],
): Promise<unknown> {
  let value: unknown;
  try {
    if (including.includes(file)) throw new Error("it includes itself");
    value = JSON5.parse(await readText(file));
  } catch (cause) {
    const reason = describeError(cause).replace(/^JSON5: (.*) at (\d+):\d+$/s, "$1 on line $2");
    const remedy = cause instanceof TypeError ? "Save it as UTF-8" : "Correct it, and try again";
    throw new SessionError("INVALID_CONFIG", `${file} could not be read: ${reason}. ${remedy}.`, { cause });
  }
  return withIncludes(value, [...including, file], only);
}

/** Lays each object over the files that its `$include` names. `only` limits which members are kept. */
async function withIncludes(value: unknown, files: readonly string[], only?: string[]): Promise<unknown> {
  if (Array.isArray(value)) return Promise.all(value.map((item) => withIncludes(item, files)));
  if (!isObject(value)) return value;
  const { $include = [], ...own } = value;
  const folder = dirname(files.at(-1) ?? ".");
  const layers = [$include].flat().map((path) => readJson5(resolve(folder, String(path)), files, only));
  const wanted = Object.entries(own).filter(([name]) => only?.includes(name) ?? true);
  const members = wanted.map(async ([name, item]) => [name, await withIncludes(item, files)]);
  const [included, entries] = await Promise.all([Promise.all(layers), Promise.all(members)]);
  const all =
    entries.length > 0 || included.length === 0 ? [...included, Object.fromEntries(entries)] : included;
  return all.reduce(merge);
}

function merge(under: unknown, over: unknown): unknown {
  if (Array.isArray(under) && Array.isArray(over)) return [...under, ...over];
  if (!isObject(under) || !isObject(over)) return over;
  const merged = Object.entries(over).map(([name, item]) => [name, merge(under[name], item)]);
  return { ...under, ...Object.fromEntries(merged) };
}
