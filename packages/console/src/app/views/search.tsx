import type { SearchHit } from "@sessionkeep/runtime";
import { useQuery } from "@tanstack/preact-query";
import { Search as SearchIcon, SearchX } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useGateway } from "../data/gateway.js";
import { titleOf } from "../data/names.js";
import { goTo, hrefOf, type Place } from "../data/place.js";
import { useEntry } from "../data/queries.js";
import { formatCount, formatTime } from "../ui/format.js";
import { Header, Page } from "../ui/page.js";
import { Empty, Loaded } from "../ui/states.js";

const MOST_HITS = 50;

export function Search({ place }: { place: Place }) {
  const { client } = useGateway();
  const { query: words = "" } = place;
  const field = useRef<HTMLInputElement>(null);
  const hits = useQuery({
    queryKey: ["search", words],
    queryFn: () => client.search(words, { limit: MOST_HITS }),
    enabled: words !== "",
  });
  useLayoutEffect(() => {
    if (field.current) field.current.value = words;
    field.current?.focus();
  }, [words]);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const query = field.current?.value.trim();
    if (query && query === words) void hits.refetch();
    else goTo({ ...place, query });
  }

  return (
    <>
      <Header title="Search" detail="Messages and notes, of every agent and generation" />
      <Page>
        <form class="search" onSubmit={submit}>
          <input ref={field} type="search" aria-label="Words to find" placeholder="Words to find" />
          <button type="submit" class="primary">
            Search
          </button>
        </form>
        {words ? (
          <Loaded query={hits}>{(found) => <Hits hits={found} words={words} />}</Loaded>
        ) : (
          <Empty icon={SearchIcon} title="Find what was said">
            A match has every word. Case and accents do not matter.
          </Empty>
        )}
      </Page>
    </>
  );
}

function Hits({ hits, words }: { hits: SearchHit[]; words: string }) {
  if (hits.length === 0) {
    return (
      <Empty icon={SearchX} title="Nothing found">
        No message or note has all of those words.
      </Empty>
    );
  }
  const pattern = new RegExp(`(${words.match(/[\p{L}\p{N}\p{M}]+/gu)?.join("|") ?? "$^"})`, "giu");
  return (
    <>
      <p class="muted" role="status">
        {hits.length < MOST_HITS
          ? formatCount(hits.length, "result")
          : `The best ${MOST_HITS}. Add a word to narrow them.`}
      </p>
      <ul class="rows hits">
        {hits.map((hit) => {
          const excerpt = (
            <p dir="auto">
              {hit.excerpt
                .split(pattern)
                .map((text, index) => (index % 2 ? <mark key={index}>{text}</mark> : text))}
            </p>
          );
          return (
            <li key={`${hit.key} ${hit.note ?? hit.sessionId} ${hit.seq}`}>
              {hit.note ? (
                <div>
                  <HitHeader title={hit.note} detail={`Note · ${hit.key}`} at={hit.at} />
                  {excerpt}
                </div>
              ) : (
                <a href={hrefOf({ key: hit.key, generation: hit.sessionId, seq: String(hit.seq) })}>
                  <MessageHeader hit={hit} />
                  {excerpt}
                </a>
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}

function MessageHeader({ hit }: { hit: SearchHit }) {
  const entry = useEntry(hit.key).data;
  const isEarlier = entry && entry.sessionId !== hit.sessionId;
  const detail = isEarlier ? `Earlier generation · ${hit.key}` : hit.key;
  return <HitHeader title={titleOf(entry ?? hit)} detail={detail} at={hit.at} />;
}

const HitHeader = ({ title, detail, at }: { title: string; detail: string; at: number }) => (
  <header>
    <bdi>{title}</bdi>
    <small>{detail}</small>
    <time>{formatTime(at)}</time>
  </header>
);
