import type { CompactionMark, Role, StoredMessage, TranscriptItem } from "@sessionkeep/runtime";
import { formatDate, formatTime, formatValue } from "../ui/format.js";
import { type AnyPart, PartView, Text } from "./parts.js";

const ROLE_NAMES: Record<Role, string> = { user: "User", assistant: "Agent", tool: "Tool", system: "System" };

const partsOf = ({ content }: StoredMessage): readonly AnyPart[] =>
  typeof content === "string" ? [{ type: "text", text: content }] : content;

/** Each call's result. Some models use an id again, so a result belongs to the latest call that has it. */
function pairResults(items: readonly TranscriptItem[]): Map<AnyPart, AnyPart> {
  const waiting = new Map<unknown, AnyPart>();
  const results = new Map<AnyPart, AnyPart>();
  for (const part of items.flatMap((item) => (item.type === "message" ? partsOf(item.message) : []))) {
    if (part.type === "tool-call") waiting.set(part.toolCallId, part);
    const call = part.type === "tool-result" && waiting.get(part.toolCallId);
    if (call && !results.has(call)) results.set(call, part);
  }
  return results;
}

/** A run of messages and marks. A tool's result is folded into its call. */
export function Items({ items, target }: { items: readonly TranscriptItem[]; target?: number }) {
  const results = pairResults(items);
  const folded = new Set(results.values());
  let speaker: string | undefined;
  return items.map((item) => {
    if (item.type === "compaction") {
      speaker = undefined;
      return <Compaction key={item.seq} mark={item} />;
    }
    const { seq, at, role, sender } = item.message;
    const parts = partsOf(item.message).filter((part) => !folded.has(part));
    if (parts.length === 0)
      return <span key={seq} class="folded" data-seq={seq} aria-current={seq === target} />;
    const name = formatValue(sender?.name ?? sender?.id ?? ROLE_NAMES[role]);
    const before = speaker;
    speaker = `${role} ${formatValue(sender?.id)} ${name} ${formatTime(at)}`;
    return (
      <article key={seq} class="message" data-role={role} data-seq={seq} aria-current={seq === target}>
        {speaker !== before && (
          <header>
            <span class="avatar" aria-hidden>
              {[...name.slice(0, 2)][0]}
            </span>
            <bdi>{name}</bdi>
            <time title={formatDate(at)}>{formatTime(at)}</time>
          </header>
        )}
        {parts.map((part, index) => (
          <PartView key={index} part={part} result={results.get(part)} />
        ))}
      </article>
    );
  });
}

const Compaction = ({ mark }: { mark: CompactionMark }) => (
  <details class="compaction" data-seq={mark.seq}>
    <summary class="mark">
      <span>
        Compacted · {formatTime(mark.at)} <u>Summary</u>
      </span>
    </summary>
    <Text value={mark.summary} />
  </details>
);
