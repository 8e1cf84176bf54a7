import { createInterface } from "node:readline/promises";
import { SessionError } from "@sessionkeep/runtime";
import { printable } from "./text.js";

/** What a command has found: for programs, and for people. */
export interface Answer {
  readonly json: unknown;
  text(): string;
  readonly exitCode?: number;
}

/** Bytes become base64, and what else JSON lacks becomes text. */
function toJson(this: Record<string, unknown>, field: string, value: unknown): unknown {
  const original = this[field];
  if (original instanceof Uint8Array) return Buffer.from(original).toString("base64");
  if (original instanceof ArrayBuffer) return Buffer.from(original).toString("base64");
  if (original instanceof Map || original instanceof Set) return [...original];
  return typeof value === "bigint" ? String(value) : value;
}

/** Everything on stdout passes through here. In JSON, the escapes still parse to the exact text. */
export function print({ json, text }: Answer, asJson: boolean | undefined): void {
  process.stdout.write(`${printable(asJson ? JSON.stringify(json, toJson, 2) : text())}\n`);
}

/** Says something that is no part of the answer. */
export function notify(message: string): void {
  clearProgress();
  process.stderr.write(`${printable(message)}\n`);
}

let progressShownAt: number | undefined;

/** Keeps one line of a terminal up to date. Elsewhere it says nothing. */
export function showProgress(message: string): void {
  if (!process.stderr.isTTY || performance.now() - (progressShownAt ?? 0) < 100) return;
  progressShownAt = performance.now();
  process.stderr.write(`\r${printable(message).slice(0, process.stderr.columns - 1)}\x1b[K`);
}

export function clearProgress(): void {
  if (progressShownAt !== undefined) process.stderr.write("\r\x1b[K");
  progressShownAt = undefined;
}

/** Asks before something is destroyed, and throws unless the answer is yes. */
export async function confirm(question: string, { yes }: { readonly yes?: boolean }): Promise<void> {
  if (yes) return;
  if (!process.stdin.isTTY)
    throw new SessionError("INVALID_ARGUMENT", `${question} There is no terminal to ask; pass --yes.`);
  clearProgress();
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  const ended = new Promise<string>((resolve) => lines.once("close", () => resolve("")));
  const answer = await Promise.race([lines.question(`${printable(question)} [y/N] `).catch(() => ""), ended]);
  lines.close();
  if (!/^y(es)?$/i.test(answer.trim()))
    throw new SessionError("INVALID_ARGUMENT", "Not confirmed. Nothing was changed.");
}
