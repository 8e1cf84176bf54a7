import {
  agentPrefix,
  maySee,
  ownerOf,
  parseSessionKey,
  type SessionState,
  tagsInView,
  type Viewer,
} from "@sessionkeep/core";
import type { Engine } from "../engine.js";
import { loadState, scanStates } from "../session/stored.js";

/** All that one session may see. */
export interface View {
  readonly sessions: readonly SessionState[];
  /** Those whose notes it may read. */
  readonly owners: readonly string[];
}

/** A session that looks, which need not exist yet. */
export async function loadViewer(
  { records }: Engine,
  key: string,
  inRoom?: boolean,
): Promise<{ viewer: Viewer; own?: SessionState }> {
  const own = await loadState(records, key);
  return { viewer: { key, ...own, inRoom }, own };
}

/** Finds candidates by their tags, and keeps those that `maySee` allows. */
export async function loadView(engine: Engine, key: string, inRoom?: boolean): Promise<View> {
  const { config, records } = engine;
  const { viewer, own } = await loadViewer(engine, key, inRoom);
  const parts = parseSessionKey(key);
  const visible = new Map(own && [[key, own]]);
  const collect = async (tag: string) => {
    for await (const page of scanStates(records, { tag, prefix: agentPrefix(parts.agentId) })) {
      for (const state of page) if (maySee(config, viewer, state)) visible.set(state.key, state);
    }
  };
  await Promise.all(tagsInView(config, viewer).map(collect));
  // A room that talks only in threads has notes, though it has no session.
  const owners = [...visible.keys()]
    .map((other) => ownerOf(parseSessionKey(other)))
    .filter((owner) => visible.has(owner) || maySee(config, viewer, { key: owner }));
  return { sessions: [...visible.values()], owners: [...new Set([ownerOf(parts), ...owners])] };
}
