import type { Message, Turn } from "@sessionkeep/runtime";
import type { ModelMessage, ToolApprovalResponse, ToolResultPart } from "ai";

/** A tool call that waits for a person's decision. */
export interface PendingApproval {
  readonly approvalId: string;
  readonly toolCallId: string;
  readonly toolName: string;
  readonly input: unknown;
  /** The provider runs this tool. Pass it on to `approvalResponse`. */
  readonly providerExecuted?: boolean;
}

/** The calls that wait for approval, including those that this turn's reply has just asked for. */
export function pendingApprovals({ context }: Pick<Turn, "context">): PendingApproval[] {
  const calls = new Map<string, Omit<PendingApproval, "approvalId">>();
  const pending = new Map<string, PendingApproval>();
  for (const { content } of context.messages as ModelMessage[]) {
    for (const part of typeof content === "string" ? [] : content) {
      if (part.type === "tool-call") {
        const { toolCallId, toolName, input, providerExecuted } = part;
        calls.set(toolCallId, { toolCallId, toolName, input, providerExecuted });
      } else if (part.type === "tool-approval-request") {
        const call = calls.get(part.toolCallId);
        if (call) pending.set(part.approvalId, { approvalId: part.approvalId, ...call });
      } else if (part.type === "tool-approval-response") {
        pending.delete(part.approvalId);
      }
    }
  }
  return [...pending.values()];
}

/** The message that approves or denies calls. Give it to a turn as its inbound's `messages`. */
export function approvalResponse(...decisions: readonly Omit<ToolApprovalResponse, "type">[]): Message {
  const content = decisions.map(({ approvalId, approved, reason, providerExecuted }) => ({
    type: "tool-approval-response",
    approvalId,
    approved,
    reason,
    providerExecuted,
  }));
  return { role: "tool", content };
}

const NOTHING_NEW = "[System] Nothing new has arrived. No call was waiting for an approval, so none was run.";

/**
 * The context as a model accepts it while approvals come one at a time, late or twice. What this adds is
 * never stored, so a call that still waits can be approved later.
 */
export function promptOf(turn: Pick<Turn, "context">): ModelMessage[] {
  const messages = [...turn.context.messages] as ModelMessage[];
  const content = pendingApprovals(turn)
    .filter(({ providerExecuted }) => !providerExecuted)
    .map(({ toolCallId, toolName }): ToolResultPart => {
      const output = { type: "text", value: "Not run yet: this call still waits for approval." } as const;
      return { type: "tool-result", toolCallId, toolName, output };
    });
  const asks = ({ content: parts }: ModelMessage) =>
    typeof parts !== "string" && parts.some(({ type }) => type === "tool-approval-request");
  // Right after the calls, since the SDK acts on an approval only in the very last message.
  if (content.length > 0) messages.splice(messages.findLastIndex(asks) + 1, 0, { role: "tool", content });
  // Some providers refuse a prompt that ends with the assistant.
  if (messages.at(-1)?.role === "assistant") messages.push({ role: "user", content: NOTHING_NEW });
  return messages;
}
