import type { SessionEntry, SessionKind } from "@sessionkeep/runtime";
import { QueryClient, useMutation, useQuery } from "@tanstack/preact-query";
import { useGateway } from "./gateway.js";

/** Live events keep it fresh. A gateway on this machine answers even when the browser is offline. */
export const cache = new QueryClient({
  defaultOptions: {
    queries: { retry: false, gcTime: 10_000, refetchOnWindowFocus: false, networkMode: "always" },
    mutations: { networkMode: "always" },
  },
});

/** How many of each kind the sidebar shows. */
export const RECENT = 5;

export const newestFirst = (a: SessionEntry, b: SessionEntry) => b.updatedAt - a.updatedAt;

/** A key's entry, or null if it has no session. */
export function useEntry(key: string) {
  const { client } = useGateway();
  return useQuery({ queryKey: ["entry", key], queryFn: async () => (await client.get(key)) ?? null });
}

/** The newest sessions of these kinds. One more than `RECENT` means that there are others. */
export function useRecent(agentId: string, kinds: readonly SessionKind[]) {
  const { client } = useGateway();
  return useQuery({
    queryKey: ["recent", agentId, ...kinds],
    async queryFn() {
      const pages = await Promise.all(kinds.map((kind) => client.list({ agentId, kind, limit: RECENT + 1 })));
      return pages.flatMap(({ sessions }) => sessions).sort(newestFirst);
    },
  });
}

export function useGenerations({ key, sessionId }: SessionEntry) {
  const { client } = useGateway();
  return useQuery({ queryKey: ["generations", key, sessionId], queryFn: () => client.generations(key) });
}

/** The status reads every entry, so it is asked for only by a view that has just opened. */
export function useStatus() {
  const { client } = useGateway();
  return useQuery({ queryKey: ["status"], queryFn: () => client.status() });
}

/** A change to one session, shown without waiting for its event. */
export function useChange<Input = void, Result = unknown>(
  key: string,
  change: (input: Input) => Promise<Result>,
) {
  return useMutation({
    mutationFn: change,
    onSettled: () => cache.invalidateQueries({ queryKey: ["entry", key] }),
  });
}
