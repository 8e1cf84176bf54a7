export { approvalResponse, type PendingApproval, pendingApprovals } from "./approvals.js";
export { extractFactsWith, summarizeWith } from "./compaction.js";
export type { ModelTurn } from "./recorder.js";
export * from "./reply.js";
