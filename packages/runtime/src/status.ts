import { type DiskUsage, isRunning, kindOf, parseSessionKey, type SessionKind } from "@sessionkeep/core";
import type { Engine } from "./engine.js";
import { scanStates } from "./session/stored.js";
import { isAbsent } from "./store/open-store.js";

/** What a store holds. */
export interface StoreStatus extends DiskUsage {
  readonly adapter: string;
  /** A path or an address, never with a password. */
  readonly location: string;
  /** False if it was opened read-only before anything had created it. */
  readonly exists: boolean;
  readonly sessions: number;
  readonly running: number;
  /** The number of sessions of each agent, and of each kind. */
  readonly agents: { readonly agentId: string; readonly sessions: number }[];
  readonly kinds: Partial<Record<SessionKind, number>>;
  readonly totalTokens: number;
}

export async function storeStatus({ config, options, records, now }: Engine): Promise<StoreStatus> {
  const agents = new Map<string, number>();
  const kinds: StoreStatus["kinds"] = {};
  let [sessions, running, totalTokens] = [0, 0, 0];
  for await (const page of scanStates(records, {}, 2000)) {
    for (const state of page) {
      const parts = parseSessionKey(state.key);
      agents.set(parts.agentId, (agents.get(parts.agentId) ?? 0) + 1);
      kinds[kindOf(parts)] = (kinds[kindOf(parts)] ?? 0) + 1;
      sessions++;
      totalTokens += state.totalTokens;
      if (isRunning(state, now())) running++;
    }
  }
  return {
    adapter: options.store ? "custom" : config.store.adapter,
    location: records.adapter.location,
    exists: !isAbsent(records.adapter),
    sessions,
    running,
    agents: Array.from(agents, ([agentId, sessions]) => ({ agentId, sessions })),
    kinds,
    totalTokens,
    ...(await records.call((adapter) => adapter.usage())),
  };
}
