import { SessionError } from "@sessionkeep/core";
import { allDone } from "../chunks.js";
import type { Engine } from "../engine.js";
import type { Records } from "../store/records.js";
import { Checksum } from "../store/transcripts.js";
import { familyOf, graft } from "../transfer/graft.js";
import { type HeldArchive, loadArchive, readArchive, removeArchive } from "./stored.js";

/** What came back from the archives. */
export interface RestoreResult {
  readonly key: string;
  /** The key's current session. It is the restored one, unless a newer conversation had begun. */
  readonly sessionId: string;
  /** The ids of the generations that were restored. */
  readonly restored: string[];
}

const endOf = ({ archive }: HeldArchive) => archive.generation.endedAt ?? archive.archivedAt;
const lengthOf = ({ archive }: HeldArchive) => archive.generation.length;

/** Moves archives back under their key. Undefined if another restore or a cleanup got to one of them first. */
export async function restoreArchives(
  engine: Engine,
  key: string,
  found: readonly HeldArchive[],
): Promise<RestoreResult | undefined> {
  const { records } = engine;
  try {
    const wanted = await withoutStarts(records, found);
    wanted.sort((a, b) => endOf(a) - endOf(b) || lengthOf(a) - lengthOf(b));
    const { sessionId, sessionIds } = await graft(engine, key, {
      entries: wanted.map(({ archive }) => archive.entry),
      // It counts as used, or the next cleanup would take it again.
      updatedAt: engine.now(),
      isMoved: true,
      transcripts: wanted.map((held) => ({
        generation: held.archive.generation,
        lines: () => readArchive(records, held),
      })),
    });
    await allDone(found.map((held) => removeArchive(records, held)));
    return { key, sessionId, restored: sessionIds };
  } catch (error) {
    if (!(error instanceof SessionError) || error.code !== "VERIFICATION_FAILED") throw error;
    for (const { id, revision } of found) {
      if ((await loadArchive(records, id))?.revision !== revision) return undefined;
    }
    throw error;
  }
}

/** A cleanup that died has left an archive of a session that went on. A later archive of it holds that too. */
async function withoutStarts(records: Records, found: readonly HeldArchive[]): Promise<HeldArchive[]> {
  const families = new Map<string, HeldArchive[]>();
  for (const held of found.toSorted((a, b) => lengthOf(b) - lengthOf(a))) {
    const family = familyOf(held.archive.generation);
    const kept = families.get(family) ?? [];
    const holders = await allDone(kept.map((longer) => startsWith(records, longer, held)));
    if (!holders.includes(true)) families.set(family, [...kept, held]);
  }
  return [...families.values()].flat();
}

async function startsWith(records: Records, longer: HeldArchive, start: HeldArchive): Promise<boolean> {
  const checksum = new Checksum();
  for await (const lines of readArchive(records, longer)) {
    checksum.add(lines.slice(0, lengthOf(start) - checksum.length));
  }
  return checksum.value === start.archive.checksum;
}
