import { type AdoptedSession, adoptedEntry, adoptedTranscript, parseSessionKey } from "@sessionkeep/core";
import { writeArchive } from "../archives/stored.js";
import { invalidArgument } from "../arguments.js";
import type { Engine } from "../engine.js";
import { paginate } from "../store/transcripts.js";
import { graft } from "./graft.js";

/** What `adopt` stored. Generations that were already there count as neither. */
export interface AdoptResult {
  readonly key: string;
  readonly generations: number;
  readonly archives: number;
}

export async function adopt(engine: Engine, session: AdoptedSession): Promise<AdoptResult> {
  const key = engine.keyOf(session?.key);
  if (!Array.isArray(session.generations)) throw invalidArgument("adopt needs an array of generations.");
  const parent = session.parent && engine.keyOf(session.parent);
  const { kind } = parseSessionKey(key);
  const isRoom = kind === "group" || kind === "channel";
  const { entry, updatedAt } = adoptedEntry({ ...session, parent, hasRooms: session.hasRooms || isRoom });
  const all = session.generations.map((generation) => adoptedTranscript(key, generation, isRoom));

  let archives = 0;
  for (const { generation, lines, archivedAt } of all) {
    if (archivedAt === undefined) continue;
    const { isNew } = await writeArchive(
      engine.records,
      { key, generation, archivedAt, entry },
      paginate(lines),
    );
    archives += Number(isNew);
  }
  const transcripts = all
    .filter(({ archivedAt }) => archivedAt === undefined)
    .map(({ generation, lines }) => ({ generation, lines: () => paginate(lines) }));
  const grafted =
    transcripts.length > 0 && (await graft(engine, key, { entries: [entry], transcripts, updatedAt }));
  return { key, generations: grafted ? grafted.added : 0, archives };
}
