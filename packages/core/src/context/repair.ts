import type { EncodedPart } from "../messages/message.js";
import { type ContextItem, itemAt } from "./item.js";
import type { CurrentTurn } from "./order.js";
import { approvalIdOf, isBlank, partsOf } from "./parts.js";
import type { CountTokens } from "./tokens.js";

/** An assistant message, with the tool messages that answer its calls. */
interface Step {
  readonly item: ContextItem;
  readonly answers: ContextItem[];
  /** The calls that have no result yet. */
  readonly open: Set<Call>;
}

interface Call {
  readonly part: EncodedPart;
  readonly step: Step;
  readonly approvalId?: string;
  /** The answer to the approval request. */
  verdict?: EncodedPart;
}

/**
 * Makes tool traffic valid for a model: each call is followed at once by its result, a result without a
 * call is left out, and a call that will never get one is closed.
 */
export function repairToolCalls(
  items: readonly ContextItem[],
  count: CountTokens,
  current?: CurrentTurn,
): readonly ContextItem[] {
  if (!items.some((item) => item.hasTools || isEmptyReply(item))) return items;
  const repaired: ContextItem[] = [];
  let steps: Step[] = [];
  const endExchange = (isLast: boolean) => {
    for (const step of steps) {
      const pending = isLast && step === steps.at(-1) ? pendingCalls(step, current) : [];
      repaired.push(step.item, ...completeAnswers(step, pending, count));
    }
    steps = [];
  };
  for (const item of items) {
    if (item.message.role === "tool") {
      attachAnswers(item, steps, count);
    } else if (item.message.role === "user") {
      endExchange(false);
      repaired.push(item);
    } else if (!isEmptyReply(item)) {
      steps.push(openStep(item));
    }
  }
  endExchange(true);
  return repaired;
}

/** Providers refuse these. One with further fields may hold calls in another format, and stays. */
const isEmptyReply = ({ message }: ContextItem) =>
  message.role === "assistant" && isBlank(message) && Object.keys(message).length === 2;

function openStep(item: ContextItem): Step {
  const step: Step = { item, answers: [], open: new Set() };
  const parts = partsOf(item.message);
  for (const part of parts) {
    if (part.type !== "tool-call") continue;
    const approvalId = approvalIdOf(part, parts);
    const hasResult = parts.some(
      ({ type, toolCallId }) => type === "tool-result" && toolCallId === part.toolCallId,
    );
    // A provider answers the calls that it runs itself, inside its own messages.
    if (hasResult || (part.providerExecuted && !approvalId)) continue;
    step.open.add({ part, step, approvalId });
  }
  return step;
}

const areVerdicts = (parts: readonly EncodedPart[]) =>
  parts.length > 0 && parts.every(({ type }) => type === "tool-approval-response");

/** Gives each part of a tool message to the step that asked for it, and moves that step to the end. */
function attachAnswers(item: ContextItem, steps: Step[], count: CountTokens): void {
  if (typeof item.message.content === "string") {
    steps.at(-1)?.answers.push(item);
    return;
  }
  const shares = new Map<Step, EncodedPart[]>();
  for (const part of item.message.content) {
    const step = claim(part, steps);
    if (step) shares.set(step, [...(shares.get(step) ?? []), part]);
  }
  for (const [step, content] of shares) {
    const previous = step.answers.at(-1);
    // Only the last message's approvals are acted on, so those that arrived together become one.
    const joins =
      previous?.turn === item.turn && areVerdicts(content) && areVerdicts(partsOf(previous.message));
    const isWhole = !joins && content.length === item.message.content.length;
    if (joins) {
      step.answers.pop();
      content.unshift(...partsOf(previous.message));
    }
    step.answers.push(isWhole ? item : itemAt(item, { ...item.message, content }, count));
    steps.push(...steps.splice(steps.lastIndexOf(step), 1));
  }
}

function claim(part: EncodedPart, steps: readonly Step[]): Step | undefined {
  const findCall = (matches: (call: Call) => boolean) => {
    const step = steps.findLast(({ open }) => [...open].some(matches));
    return step && [...step.open].find(matches);
  };
  if (part.type === "tool-result") {
    const call = findCall((open) => open.part.toolCallId === part.toolCallId);
    call?.step.open.delete(call);
    return call?.step;
  }
  if (part.type !== "tool-approval-response") return steps.at(-1);
  const call = findCall((open) => open.approvalId === part.approvalId && !open.verdict);
  if (call) call.verdict = part;
  return call?.step;
}

/** The calls of the context's last step that still await their approval, or are about to be run on it. */
function pendingCalls({ item, answers, open }: Step, current: CurrentTurn | undefined): Call[] {
  const lastParts = partsOf((answers.at(-1) ?? item).message);
  // Nobody saw the request of an attempt that failed.
  const wasAsked = item.turn !== current?.turn || current.attempt === 1;
  return [...open].filter(({ approvalId, verdict }) =>
    verdict ? lastParts.includes(verdict) : approvalId && wasAsked,
  );
}

/** The answers of a step, with one made up for each call that will get none. */
function completeAnswers(step: Step, pending: readonly Call[], count: CountTokens): ContextItem[] {
  const content: EncodedPart[] = [];
  for (const call of step.open) {
    if (pending.includes(call)) continue;
    const { part, approvalId, verdict } = call;
    if (approvalId && !verdict) content.push({ type: "tool-approval-response", approvalId, approved: false });
    if (part.providerExecuted) continue;
    const output =
      approvalId && verdict?.approved !== true
        ? { type: "execution-denied", reason: "The user did not approve this call." }
        : { type: "error-text", value: "The call was interrupted. It may or may not have taken effect." };
    content.push({ type: "tool-result", toolCallId: part.toolCallId, toolName: part.toolName, output });
  }
  if (content.length === 0) return step.answers;
  const closing = itemAt(step.answers.at(-1) ?? step.item, { role: "tool", content }, count);

  // An approval is acted on only while it is the very last message.
  return step.answers.toSpliced(pending.length > 0 ? -1 : step.answers.length, 0, closing);
}
