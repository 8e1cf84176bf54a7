import { packMessage } from "../messages/message.js";
import { buildContext } from "./build.js";
import { toContextItem } from "./item.js";
import { trimRecent } from "./recent.js";
import { estimateTokens } from "./tokens.js";

export const user = (content) => ({ role: "user", content });
export const assistant = (...parts) => ({ role: "assistant", content: parts });
export const tool = (...parts) => ({ role: "tool", content: parts });
export const say = (text) => ({ type: "text", text });
export const call = (toolCallId) => ({ type: "tool-call", toolCallId, toolName: "look", input: {} });
export const result = (toolCallId, value = "done") => ({
  type: "tool-result",
  toolCallId,
  toolName: "look",
  output: { type: "text", value },
});
export const ask = (toolCallId) => ({
  type: "tool-approval-request",
  toolCallId,
  approvalId: `ok-${toolCallId}`,
});
export const verdict = (id, approved = true) => ({
  type: "tool-approval-response",
  approvalId: `ok-${id}`,
  approved,
});
export const picture = { type: "image", image: "AAAA" };

export const partsIn = ({ content }) => (typeof content === "string" ? [] : content);

/** The lines of turns that ran one after the other. */
export function inTurns(...turns) {
  const lines = [];
  for (const messages of turns) {
    const turn = lines.length + 1;
    lines.push(...messages.map((message) => ({ message, turn })));
  }
  return lines;
}

/** The messages that a model is shown for these lines of a transcript. */
export function contextOf(lines, overrides = {}, current = undefined) {
  const limits = {
    budget: 100_000,
    maxMessages: Infinity,
    keepMedia: 3,
    count: estimateTokens,
    ...overrides,
  };
  const items = lines.map((line, index) =>
    toContextItem({ ...line, seq: index + 1, message: packMessage(line.message).encoded }, limits),
  );
  return buildContext(trimRecent(items, 0, limits).items, limits, current).map(({ message }) => message);
}

/** Why a provider would refuse these messages, if it would. */
export function findFault(messages) {
  if (messages.length > 0 && messages[0].role !== "user") return "it does not start with a user message";
  const open = new Set();
  const asked = new Map();
  for (const message of messages) {
    if (message.role === "system" || message.content.length === 0) return "a system or empty message";
    if (message.role !== "tool" && open.size > 0) return "a call without its result";
    if (message.role !== "tool") asked.clear();
    for (const { type, toolCallId, approvalId } of partsIn(message)) {
      if (type === "tool-call") open.add(toolCallId);
      if (type === "tool-approval-request") asked.set(approvalId, toolCallId);
      if (type === "tool-result" && !open.delete(toolCallId)) return "a result without its call";
      if (type !== "tool-approval-response") continue;
      if (!asked.has(approvalId)) return "an approval without its request";
      // An approval in the last message is about to be acted on.
      if (message !== messages.at(-1)) asked.delete(approvalId);
    }
  }
  for (const awaiting of asked.values()) open.delete(awaiting);
  return open.size > 0 ? "a last call that neither awaits approval nor is about to run" : undefined;
}
