import { type Client, type LiveEvent, SessionError } from "@sessionkeep/gateway/client";
import { parseSessionKey, type SessionEntry } from "@sessionkeep/runtime";
import type { Query } from "@tanstack/preact-query";
import { useEffect, useState } from "preact/hooks";
import { cache, newestFirst, RECENT } from "./queries.js";

export type LiveState = "connecting" | "live" | "offline" | "refused";

const RETRY_AFTER = 2000;
/** However busy the bot, the page is redrawn at most this often. */
const REDRAW_EVERY = 200;

/**
 * Keeps what is shown in step with the store, and connects again when the stream breaks. A hidden tab lets
 * its stream go, since a browser allows only six connections to one host.
 */
export function useLive(client: Client): LiveState {
  const [state, setState] = useState<LiveState>("connecting");
  useEffect(() => {
    let stop: AbortController | undefined;
    function followIfVisible() {
      stop?.abort();
      stop = new AbortController();
      if (document.hidden) setState("connecting");
      else void follow(client, stop.signal, setState);
    }
    followIfVisible();
    document.addEventListener("visibilitychange", followIfVisible);
    return () => {
      document.removeEventListener("visibilitychange", followIfVisible);
      stop?.abort();
    };
  }, [client]);
  return state;
}

async function follow(client: Client, signal: AbortSignal, report: (state: LiveState) => void) {
  const waiting = new Map<string, LiveEvent>();
  const redraw = () => {
    apply([...waiting.values()]);
    waiting.clear();
  };
  while (!signal.aborted) {
    try {
      for await (const event of client.watch({ signal })) {
        report("live");
        if (waiting.size === 0) setTimeout(redraw, REDRAW_EVERY);
        waiting.set(event.type === "sync" ? "" : event.key, event);
      }
    } catch (error) {
      if (error instanceof SessionError && error.code === "UNAUTHORIZED") return report("refused");
      report("offline");
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
    }
  }
}

function apply(events: LiveEvent[]): void {
  const changes = events.filter((event) => event.type !== "sync");
  for (const query of cache.getQueryCache().getAll()) {
    const [name, subject] = query.queryKey;
    const isLive = name === "entry" || name === "recent" || name === "list";
    if (changes.length < events.length) {
      if (isLive || query.state.status === "error") readAgain(query);
    } else if (name === "entry") {
      if (changes.some(({ key }) => key === subject)) readAgain(query);
    } else if (isLive) {
      const own = changes.filter(({ key }) => parseSessionKey(key).agentId === subject);
      if (own.length > 0) (name === "recent" ? updateRecent : updateList)(query, own);
    }
  }
}

const outdated = new WeakSet<Query>();

/** A read under way may have missed the change. It is let finish, or a busy bot would starve the page. */
function readAgain(query: Query): void {
  if (outdated.has(query)) return;
  outdated.add(query);
  const refetch = () => {
    outdated.delete(query);
    void cache.invalidateQueries({ queryKey: query.queryKey, exact: true });
  };
  Promise.resolve(query.promise).then(refetch, refetch);
}

type Change = Exclude<LiveEvent, { type: "sync" }>;

function updateRecent(query: Query, changes: Change[]): void {
  const [, , ...kinds] = query.queryKey;
  const shown = query.state.data as SessionEntry[] | undefined;
  const kept = shown?.filter((entry) => !changes.some(({ key }) => key === entry.key)) ?? [];
  const fresh = changes.flatMap((change) =>
    change.type === "change" && kinds.includes(change.entry.kind) ? [change.entry] : [],
  );
  const entries = [...fresh, ...kept].sort(newestFirst).slice(0, RECENT + 1);
  const hasGap = kept.length + fresh.length < (shown?.length ?? 1);
  if (hasGap || query.state.fetchStatus !== "idle") readAgain(query);
  else if (fresh.length > 0) cache.setQueryData(query.queryKey, entries);
}

/** Only a first page follows the store. A later one holds still while it is read. */
function updateList(query: Query): void {
  const [, , , cursor] = query.queryKey;
  if (!cursor) readAgain(query);
}
