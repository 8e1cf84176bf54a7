import { Braces, Brain, ChevronRight, type LucideIcon, Paperclip, Wrench } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatBytes, formatCount, formatValue } from "../ui/format.js";

/** A part as it was stored. Only its type can be relied on. */
export interface AnyPart {
  readonly type: string;
  readonly [field: string]: unknown;
}

const LONGEST_SHOWN = 4000;

export function PartView({ part, result }: { part: AnyPart; result?: AnyPart }) {
  switch (part.type) {
    case "text":
      return <Text value={part.text} />;
    case "reasoning":
      return (
        <Fold icon={Brain} title="Reasoning">
          <Text value={part.text} />
        </Fold>
      );
    case "tool-call":
      return <Tool call={part} result={result} />;
    case "tool-result":
      return <Tool result={part} />;
    case "image":
    case "file":
      return <Media part={part} />;
    default:
      return (
        <Fold icon={Braces} title={part.type}>
          <Text value={part} isCode />
        </Fold>
      );
  }
}

/** Text, never markup. A long one is cut until asked for. */
export function Text({ value, isCode }: { value: unknown; isCode?: boolean }) {
  const [isWhole, setWhole] = useState(false);
  const text = formatValue(value);
  const isCut = !isWhole && text.length > LONGEST_SHOWN;
  return (
    <div class={isCode ? "text code" : "text"} dir="auto">
      {isCut ? `${text.slice(0, LONGEST_SHOWN)}… ` : text}
      {isCut && (
        <button type="button" class="link" onClick={() => setWhole(true)}>
          Show all {formatCount(text.length, "character")}
        </button>
      )}
    </div>
  );
}

/** What is folded is not drawn until it is opened. */
function Fold(props: { icon: LucideIcon; title: string; note?: string; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  const summary = useRef<HTMLElement>(null);
  // At the end of a transcript a fold opens upwards, which may push its title out of sight.
  useLayoutEffect(() => {
    if (isOpen) summary.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary ref={summary}>
        <props.icon />
        <bdi>{props.title}</bdi>
        {props.note && <small data-note={props.note}>{props.note}</small>}
        <ChevronRight />
      </summary>
      {isOpen && <div>{props.children}</div>}
    </details>
  );
}

function Tool({ call, result }: { call?: AnyPart; result?: AnyPart }) {
  const output = result?.output as Partial<AnyPart> | null | undefined;
  const hasFailed = typeof output?.type === "string" && /^error-|denied$/.test(output.type);
  const note = hasFailed ? "failed" : call ? undefined : "result";
  return (
    <Fold icon={Wrench} title={formatValue((call ?? result)?.toolName ?? "tool")} note={note}>
      {call && <h3>Input</h3>}
      {call && <Text value={call.input ?? call} isCode />}
      {result && <h3>Result</h3>}
      {result && <Text value={(output?.type ? output.value : undefined) ?? output ?? result} isCode />}
    </Fold>
  );
}

/** A stored picture is shown. A URL is never fetched, since that would tell its owner who is reading. */
function Media({ part }: { part: AnyPart }) {
  const data = part.image ?? part.data;
  const bytes = data instanceof Uint8Array || data instanceof ArrayBuffer ? data : undefined;
  const isPicture = part.type === "image" || formatValue(part.mediaType).startsWith("image/");
  const name = formatValue(part.filename ?? part.mediaType ?? part.type);
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    if (!bytes || !isPicture) return;
    // Browsers sniff any raster format under this type, and never SVG, which could hold a script.
    const made = URL.createObjectURL(new Blob([bytes as BlobPart], { type: "image/png" }));
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [bytes, isPicture]);

  if (url) return <img src={url} alt={name} onError={() => setUrl(undefined)} />;
  return (
    <Fold icon={Paperclip} title={name} note={bytes && formatBytes(bytes.byteLength)}>
      <Text value={part} isCode />
    </Fold>
  );
}
