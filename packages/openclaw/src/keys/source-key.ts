import type { Source } from "@sessionkeep/runtime";

/** One of OpenClaw's keys, taken apart. Its ids may have lost their case. */
export type SourceKey = { readonly agentId: string } & (
  | { readonly kind: "main"; readonly threadId?: string }
  | {
      readonly kind: "direct" | "group" | "channel";
      readonly channel?: string;
      readonly accountId?: string;
      readonly peerId: string;
      readonly topicId?: string;
      readonly threadId?: string;
    }
  | { readonly kind: Source | "subagent"; readonly id: string }
);

const DIRECT = /^(?:(?<channel>[^:]+):(?:(?<accountId>[^:]+):)??)??(?:direct|dm):(?<peerId>.+)$/s;
const ROOM = /^(?<channel>[^:]+):(?<kind>group|channel):(?<peerId>.+?)(?::topic:(?<topicId>[^:]+))?$/s;

/** OpenClaw escapes nothing, so whatever follows a marker is the id, colons included. */
export function parseSourceKey(key: string, folderAgent: string): SourceKey {
  const [, agentId = folderAgent, rest = key] = /^agent:([^:]+):(.+)$/s.exec(key) ?? [];
  const [, job, id] = /^(cron:|hook:|subagent:|node-)(.+)$/s.exec(rest) ?? [];
  if (job && id) {
    const kind = job.slice(0, -1) as Source | "subagent";
    return { agentId, kind, id: kind === "cron" ? id.replace(/:run:[^:]+$/, "") : id };
  }
  const [, base = rest, thread] = /^(.+?):thread:(.+)$/s.exec(rest) ?? [];
  // The topic of a private Telegram chat is written after the chat's id.
  const threadId = thread?.replace(/^-?\d+:(?=\d+$)/, "");
  if (base === "main" || base === "global") return { agentId, kind: "main", threadId };
  const { kind = "direct", peerId, ...chat } = (ROOM.exec(base) ?? DIRECT.exec(base))?.groups ?? {};
  if (peerId) return { agentId, kind: kind as "direct" | "group" | "channel", ...chat, peerId, threadId };
  return { agentId, kind: "cli", id: rest.replaceAll(":", "/") };
}

/** An agent's or an account's id as OpenClaw uses it. */
export function normalName(name: string, fallback: string): string {
  const lower = name.trim().toLowerCase();
  if (/^[a-z0-9][\w-]{0,63}$/.test(lower)) return lower;
  return (
    lower
      .replace(/[^\w-]+/g, "-")
      .replace(/^-+|-+$/g, "")
      .slice(0, 64) || fallback
  );
}

/** An id as the platform spells it, if one of `spellings` holds it between colons. */
export function findSpelling(id: string, spellings: readonly string[]): string | undefined {
  const [wanted, length] = [id.toLowerCase(), id.split(":").length];
  const found = spellings.flatMap((text) => {
    const segments = text.split(":");
    const runs = segments.map((_, start) => segments.slice(start, start + length).join(":"));
    return runs.filter((run) => run.toLowerCase() === wanted);
  });
  return [id, ...found].find((spelling) => spelling !== wanted) ?? found[0];
}
