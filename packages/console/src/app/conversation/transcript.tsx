import type { Generation } from "@sessionkeep/runtime";
import { keepPreviousData, useQuery } from "@tanstack/preact-query";
import type { ComponentChildren } from "preact";
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useGateway } from "../data/gateway.js";
import { Loaded } from "../ui/states.js";
import { Items } from "./items.js";

/** A transcript only grows, so a full block of it never changes and is read once. */
const BLOCK = 50;
/** However far one pages, the document holds no more than this. */
const MOST_BLOCKS = 6;

const blockOf = (seq: number) => Math.floor(Math.max(seq - 1, 0) / BLOCK);

interface TranscriptProps {
  sessionKey: string;
  generation: Generation;
  /** The `seq` to open at. The default is the end. */
  target?: number;
  opening: ComponentChildren;
  closing: ComponentChildren;
}

/** A window onto a transcript. While it reaches the end, it follows new messages. */
export function Transcript({ sessionKey, generation, target, opening, closing }: TranscriptProps) {
  const { sessionId, length } = generation;
  const end = blockOf(length);
  const around = (seq: number) => span(blockOf(seq - BLOCK / 2), blockOf(seq + BLOCK / 2));
  const span = (from: number, to: number) => ({ from, to: to < end ? to : Number.POSITIVE_INFINITY });
  const [range, setRange] = useState(() => around(Math.min(target ?? length, length)));
  const last = Math.min(range.to, end);
  const first = Math.min(Math.max(range.from, last - MOST_BLOCKS + 1), last);
  const blocks = length === 0 ? [] : Array.from({ length: last - first + 1 }, (_, index) => first + index);

  const scroller = useRef<HTMLElement>(null);
  const anchor = useRef<{ seq: number; top?: number } | undefined>(target ? { seq: target } : undefined);
  /** Keeps one message in its place while blocks come and go around it. */
  const holdAnchor = useCallback(() => {
    const { seq, top } = anchor.current ?? {};
    const element = scroller.current?.querySelector(`[data-seq="${seq}"]`);
    if (top === undefined) element?.scrollIntoView({ block: "center" });
    else if (element) scroller.current?.scrollBy(0, element.getBoundingClientRect().top - top);
    if (!scroller.current?.querySelector(".loading")) anchor.current = undefined;
  }, []);

  function page(edge: 0 | -1, from: number, to: number) {
    const element = [...(scroller.current?.querySelectorAll<HTMLElement>("[data-seq]") ?? [])].at(edge);
    anchor.current = element && {
      seq: Number(element.dataset.seq),
      top: element.getBoundingClientRect().top,
    };
    setRange(span(from, to));
  }

  function jumpToEnd() {
    setRange(around(length));
    scroller.current?.scrollTo(0, 0);
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section ref={scroller} class="transcript" aria-label="Messages" tabIndex={0}>
      <div class="column">
        {first === 0 ? (
          opening
        ) : (
          <div class="pager">
            <button type="button" onClick={() => page(0, first - 1, Math.min(last, first + MOST_BLOCKS - 2))}>
              Earlier messages
            </button>
          </div>
        )}
        {blocks.map((block) => (
          <Block
            key={block}
            {...{ sessionKey, sessionId, target }}
            from={block * BLOCK}
            to={Math.min((block + 1) * BLOCK, length)}
            onShown={holdAnchor}
          />
        ))}
        {last === end ? (
          closing
        ) : (
          <div class="pager">
            <button type="button" onClick={() => page(-1, first, last + 1)}>
              Later messages
            </button>
            <button type="button" onClick={jumpToEnd}>
              Jump to the latest
            </button>
          </div>
        )}
      </div>
    </section>
  );
}

interface BlockProps extends Pick<TranscriptProps, "sessionKey" | "target"> {
  sessionId: string;
  from: number;
  to: number;
  onShown(): void;
}

function Block({ sessionKey, sessionId, from, to, target, onShown }: BlockProps) {
  const { client } = useGateway();
  const query = useQuery({
    queryKey: ["transcript", sessionKey, sessionId, from, to],
    queryFn: () => client.transcript(sessionKey, { sessionId, before: to + 1, limit: to - from }),
    placeholderData: keepPreviousData,
    staleTime: Number.POSITIVE_INFINITY,
  });
  const { data } = query;
  const items = useMemo(() => data && <Items items={data} target={target} />, [data, target]);
  useLayoutEffect(onShown, [query.isPending]);
  return <Loaded query={query}>{() => items}</Loaded>;
}
