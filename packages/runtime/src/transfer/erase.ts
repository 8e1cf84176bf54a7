import {
  claimOf,
  type EraseTarget,
  type Party,
  parseSessionKey,
  planErasure,
  resolveErasure,
} from "@sessionkeep/core";
import { type HeldArchive, scanArchives } from "../archives/stored.js";
import { allDone, chunks } from "../chunks.js";
import type { Engine } from "../engine.js";
import { withMaintenanceLock } from "../maintenance/cleanup.js";
import { deleteSession } from "../session/changes.js";
import { scanStates } from "../session/stored.js";

/** What was erased, or would be. */
export interface EraseReport {
  readonly dryRun: boolean;
  /** The keys of the sessions, each with all its generations. */
  readonly sessions: string[];
  readonly archives: number;
  readonly notes: number;
  /** Keys that were left because others wrote there too, or because they are the same id on another account. */
  readonly shared: string[];
}

export function erase(engine: Engine, target: EraseTarget, { dryRun = false } = {}): Promise<EraseReport> {
  // A cleanup must not be archiving what is being erased.
  const run = () => eraseNow(engine, target, dryRun);
  return dryRun ? run() : withMaintenanceLock(engine, run);
}

async function eraseNow(engine: Engine, target: EraseTarget, dryRun: boolean): Promise<EraseReport> {
  const { records, memory } = engine;
  const { erased, shared, ...held } = await findHoldings(engine, target);
  const sessions = held.sessions.map(({ key }) => key).filter((key) => erased.has(key));
  const archives = held.archives.filter(({ key }) => erased.has(key));
  const notes = held.notes.filter(({ key }) => erased.has(key));

  if (!dryRun) {
    // A parent is what ties a subagent to the person, and a session what ties notes: each goes after.
    const isChild = (key: string) => held.children.has(key);
    for (const { key, name } of notes) await memory.shelf.remove(key, name);
    for (const group of chunks(archives, 64)) {
      await allDone(group.map(({ id }) => records.update(id, (record) => record && { record: undefined })));
    }
    for (const keys of [sessions.filter(isChild), sessions.filter((key) => !isChild(key))]) {
      for (const group of chunks(keys, 64)) await allDone(group.map((key) => deleteSession(engine, key)));
    }
    // A turn that was running may have written a note in the meantime.
    for (const key of sessions) {
      for await (const { name } of memory.shelf.notes(key)) await memory.shelf.remove(key, name);
    }
    await records.call(async (adapter) => adapter.reclaim?.({ scrub: true }));
  }
  return { dryRun, sessions, archives: archives.length, notes: notes.length, shared: [...shared] };
}

/** Looks at everything, since a person's older keys may follow a scope that the config no longer has. */
async function findHoldings({ config, records, memory }: Engine, target: EraseTarget) {
  const erasure = resolveErasure(config, target);
  const toParty = ({ key, senders, hasRooms, parent }: Party): Party => ({ key, senders, hasRooms, parent });
  const fromArchive = ({ id, archive }: HeldArchive) => ({
    id,
    ...toParty({ ...archive.entry, key: archive.key }),
  });
  const matters = (party: Party) =>
    Boolean(party.parent || claimOf(erasure, party) || claimOf(erasure, { key: party.key }) || isMain(party));
  const sessions: Party[] = [];
  const archives: (Party & { id: string })[] = [];
  const notes: { key: string; name: string }[] = [];
  for await (const page of scanStates(records)) sessions.push(...page.map(toParty).filter(matters));
  for await (const page of scanArchives(records)) archives.push(...page.map(fromArchive).filter(matters));
  for await (const { owner, name } of memory.shelf.notes()) notes.push({ key: owner, name });
  const parties = [...sessions, ...archives];
  const children = new Set(parties.flatMap(({ key, parent }) => (parent ? key : [])));
  return { ...planErasure(erasure, [...parties, ...notes]), sessions, archives, notes, children };
}

const isMain = ({ key }: Party) => parseSessionKey(key).kind === "main";
