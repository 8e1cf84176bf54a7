import type { EncodedPart } from "../messages/message.js";
import { type ContextItem, itemAt } from "./item.js";
import { partsOf } from "./parts.js";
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
  /** The answer to the approval request, and the message that brought it. */
  verdict?: { readonly approved: boolean; readonly seq: number };
}

/**
 * Makes tool traffic valid for a model: each call is followed at once by its result, a result without a
 * call is left out, and a call that will never get one is closed.
 */
export function repairToolCalls(items: readonly ContextItem[], count: CountTokens): readonly ContextItem[] {
  if (!items.some((item) => item.hasTools || isEmptyReply(item))) return items;
  const repaired: ContextItem[] = [];
  let steps: Step[] = [];
  const endExchange = (isLast: boolean) => {
    for (const step of steps)
      repaired.push(step.item, ...completeAnswers(step, isLast && step === steps.at(-1), count));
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
  message.content.length === 0 && message.role === "assistant" && Object.keys(message).length === 2;

function openStep(item: ContextItem): Step {
  const step: Step = { item, answers: [], open: new Set() };
  const parts = partsOf(item.message);
  for (const part of parts) {
    if (part.type !== "tool-call") continue;
    const find = (type: string) =>
      parts.find((other) => other.type === type && other.toolCallId === part.toolCallId);
    const approvalId = find("tool-approval-request")?.approvalId as string | undefined;
    // A provider answers the calls that it runs itself, inside its own messages.
    if (find("tool-result") || (part.providerExecuted && !approvalId)) continue;
    step.open.add({ part, step, approvalId });
  }
  return step;
}

/** Gives each part of a tool message to the step that asked for it, and moves that step to the end. */
function attachAnswers(item: ContextItem, steps: Step[], count: CountTokens): void {
  if (typeof item.message.content === "string") {
    steps.at(-1)?.answers.push(item);
    return;
  }
  const shares = new Map<Step, EncodedPart[]>();
  for (const part of item.message.content) {
    const step = claim(part, item.seq, steps);
    if (step) shares.set(step, [...(shares.get(step) ?? []), part]);
  }
  for (const [step, content] of shares) {
    const isWhole = content.length === item.message.content.length;
    step.answers.push(isWhole ? item : itemAt(item, { ...item.message, content }, count));
    steps.push(...steps.splice(steps.lastIndexOf(step), 1));
  }
}

function claim(part: EncodedPart, seq: number, steps: readonly Step[]): Step | undefined {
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
  if (call) call.verdict = { approved: part.approved === true, seq };
  return call?.step;
}

/** The answers of a step, with one made up for each call that will get none. */
function completeAnswers(step: Step, endsContext: boolean, count: CountTokens): ContextItem[] {
  const last = step.answers.at(-1) ?? step.item;
  const content: EncodedPart[] = [];
  const kept = [...step.open].filter(
    ({ approvalId, verdict }) => approvalId && (!verdict || verdict.seq === last.seq),
  );
  for (const call of step.open) {
    // At the end of the context, a call still awaits its approval, or is about to be run on it.
    if (endsContext && kept.includes(call)) continue;
    const { part, approvalId, verdict } = call;
    if (approvalId && !verdict) content.push({ type: "tool-approval-response", approvalId, approved: false });
    if (part.providerExecuted) continue;
    const output =
      approvalId && !verdict?.approved
        ? { type: "execution-denied", reason: "The user did not approve this call." }
        : { type: "error-text", value: "The call was interrupted. It may or may not have taken effect." };
    content.push({ type: "tool-result", toolCallId: part.toolCallId, toolName: part.toolName, output });
  }
  if (content.length === 0) return step.answers;
  const closing = itemAt(last, { role: "tool", content }, count);

  // An approval is acted on only while it is the very last message.
  return step.answers.toSpliced(endsContext && kept.length > 0 ? -1 : step.answers.length, 0, closing);
}
