import type { Operator } from "@sessionkeep/gateway/client";
import type { ArchiveEntry, HistoryOptions, Part, TranscriptItem } from "@sessionkeep/runtime";
import type { Command } from "commander";
import type { Invocation } from "../invocation.js";
import { fields, table } from "../output/table.js";
import type { Answer } from "../output/terminal.js";
import { formatBytes, formatCount, formatTime, oneLine } from "../output/text.js";
import { requireEntry, rowLimit, wholeNumber } from "../values.js";

export function addShow(sessions: Command, cli: Invocation): void {
  sessions
    .command("show")
    .description("a session with its latest messages, or an archive's")
    .argument("<key>", "a session key, or the id of an archive")
    .option("--generation <sessionId>", "an earlier generation")
    .option("--limit <n>", 'how many messages, or "all"', rowLimit, 20)
    .option("--before <seq>", "only messages before this one", wholeNumber)
    .action((key: string, { generation, limit, before }) =>
      cli.operate("read", async (store) => {
        if (!key.startsWith("archive:"))
          return showSession(store, key, { sessionId: generation, limit, before });
        const transcript = await store.archives.read(key, { limit, before });
        return { json: { id: key, transcript }, text: () => describeTranscript(transcript) };
      }),
    );

  sessions
    .command("archives")
    .description("what maintenance has put away, newest first")
    .argument("[key]", "only this session's")
    .option("--limit <n>", 'how many, or "all"', rowLimit, 100)
    .action((key: string | undefined, { limit }) =>
      cli.operate("read", async (store) => {
        const { archives, cursor } = await store.archives.list({ key, limit });
        const row = ({ id, kind, archivedAt, length, bytes }: ArchiveEntry) => [
          id,
          kind,
          formatTime(archivedAt),
          length,
          formatBytes(bytes),
        ];
        const more = cursor ? "\n\nThere are more. Pass --limit all to see them." : "";
        const text = () =>
          table([["Id", "Kind", "Archived", "Messages", "Size"], ...archives.map(row)]) + more;
        return {
          json: { archives, hasMore: cursor !== undefined },
          text: archives.length > 0 ? text : () => "There are no archives.",
        };
      }),
    );
}

async function showSession(store: Operator, key: string, options: HistoryOptions): Promise<Answer> {
  const entry = await requireEntry(store, key);
  const [generations, transcript] = await Promise.all([
    store.generations(key),
    store.transcript(key, options),
  ]);
  const { origin, data } = entry;
  const summary = fields({
    Key: entry.key,
    Session: entry.sessionId,
    Label: entry.label ?? origin?.label,
    Origin: origin?.peer && `${origin.channel} (${origin.accountId}), ${origin.peer.kind} ${origin.peer.id}`,
    Parent: entry.parent,
    Pinned: entry.pinned ? "yes" : undefined,
    Started: formatTime(entry.sessionStartedAt),
    Updated: formatTime(entry.updatedAt),
    Tokens: `${formatCount(entry.contextTokens)} in context, ${formatCount(entry.totalTokens)} billed`,
    Data: Object.keys(data).join(", ") || undefined,
  });
  const ended = generations.slice(0, -1).slice(-10);
  const earlier = table([
    ["Earlier generation", "Ended", "By", "Messages"],
    ...ended.map(({ sessionId, endedAt = 0, reason, length }) => [
      sessionId,
      formatTime(endedAt),
      reason,
      length,
    ]),
  ]);
  const text = () =>
    [summary, ...(ended.length > 0 ? [earlier] : []), describeTranscript(transcript)].join("\n\n");
  return { json: { entry, generations, transcript }, text };
}

/** Stored text is indented, so that it cannot pose as the heading of another message. */
function describeTranscript(items: readonly TranscriptItem[]): string {
  const describe = (item: TranscriptItem) => {
    const heading = (who: string) => oneLine(`#${item.seq} ${formatTime(item.at)} ${who}`);
    const indent = (text: string) =>
      text
        .replaceAll("\r\n", "\n")
        .replaceAll("\t", "  ")
        .replace(/^|(?<=\n)/g, "  ");
    if (item.type === "compaction") return `${heading("summary")}\n${indent(item.summary)}`;
    const { role, sender, content } = item.message;
    const body = typeof content === "string" ? content : content.map(describePart).join("\n");
    return `${heading(sender?.name ? `${role} (${sender.name})` : role)}\n${indent(body)}`;
  };
  return items.map(describe).join("\n") || "There are no messages.";
}

function describePart(part: Part): string {
  const { type, text, toolName, mediaType } = part as Part & Record<string, unknown>;
  return type === "text" ? String(text) : `[${[type, toolName ?? mediaType].filter(Boolean).join(" ")}]`;
}
