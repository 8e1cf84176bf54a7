import { formatCount } from "../commands/status.js";
import type { Config } from "../config/schema.js";
import { sumTokens } from "../context/fit.js";
import type { ContextItem } from "../context/item.js";
import type { Role } from "../messages/message.js";
import type { SystemSection } from "../system/sections.js";

/** What is in a context, and what each part costs. It holds sizes and no text, so a room may see it. */
export interface ContextBreakdown {
  readonly tokens: number;
  readonly window: number;
  /** The tokens that are left free for the answer. */
  readonly reserve: number;
  readonly sections: { readonly name: SystemSection["name"]; readonly tokens: number }[];
  readonly messages: { readonly seq: number; readonly role: Role; readonly tokens: number }[];
}

const SECTION_NAMES = {
  prompt: "System prompt",
  memory: "MEMORY.md",
  notes: "Recent notes",
  summary: "Summary",
  notices: "Notices",
};
const LARGEST_SHOWN = 10;

/** What each part of a context costs, for `/context`. */
export function breakDown(
  { context }: Config,
  sections: readonly SystemSection[],
  items: readonly ContextItem[],
): ContextBreakdown {
  return {
    tokens: sections.reduce((sum, { tokens }) => sum + tokens, sumTokens(items)),
    window: context.window,
    reserve: context.reserve,
    sections: sections.map(({ name, tokens }) => ({ name, tokens })),
    messages: items.map(({ seq, message, tokens }) => ({ seq, role: message.role, tokens })),
  };
}

/** The reply to `/context`. With `detail`, it adds each role and the largest messages. */
export function describeBreakdown(
  { tokens, window, reserve, sections, messages }: ContextBreakdown,
  detail: boolean,
): string {
  const line = (name: string, parts: readonly { tokens: number }[]) =>
    `- ${name}: ${formatCount(parts.reduce((sum, part) => sum + part.tokens, 0))}`;
  const lines = [
    `Context: ${formatCount(tokens)} of ${formatCount(window)} tokens, with ${formatCount(reserve)} kept for the answer`,
    ...sections.map((section) => line(SECTION_NAMES[section.name], [section])),
    line(`Messages (${formatCount(messages.length)})`, messages),
  ];
  if (!detail || messages.length === 0) return lines.join("\n");
  const roles = [...new Set(messages.map(({ role }) => role))];
  const largest = messages.toSorted((a, b) => b.tokens - a.tokens).slice(0, LARGEST_SHOWN);
  return [
    ...lines,
    "By role",
    ...roles.map((name) =>
      line(
        name,
        messages.filter(({ role }) => role === name),
      ),
    ),
    "Largest messages",
    ...largest.map((message) => line(`#${message.seq}, ${message.role}`, [message])),
  ].join("\n");
}
