import type { AdoptedGeneration } from "@sessionkeep/runtime";
import { batchesOf } from "./batches.js";
import type { Ledger } from "./ledger.js";
import type { Planned } from "./plan.js";
import type { Remarks } from "./report.js";
import type { SourceSession } from "./source/session.js";
import { type Conversations, splitConversations } from "./transcript/generations.js";
import { readTree } from "./transcript/tree.js";

const isArchive = ({ session, withheld }: Planned) =>
  withheld !== undefined || session.entry.archivedAt !== undefined;

/** Stores the transcripts of one key, which come newest first. */
export async function importKey(ledger: Ledger, planned: readonly Planned[]): Promise<void> {
  const history = planned.filter((one) => !isArchive(one));
  const live = history.find(({ session }) => !session.hasEnded);
  // The live one goes first, since only an unused key takes a current session.
  const ordered = [...(live ? [live] : []), ...history.filter((one) => one !== live).reverse()];
  // Every commit names all the authors, so that a killed import leaves nothing that seems private and is not.
  const senders = history.flatMap(({ entry }) => entry.senders ?? []);
  const authors = { senders, hasRooms: history.some(({ entry }) => entry.hasRooms) };

  for (const batch of batchesOf(ordered, ({ session }) => session.bytes)) {
    const generations: AdoptedGeneration[] = [];
    let updatedAt = 0;
    for (const one of batch) {
      const read = await readConversations(one.session, ledger.remarks);
      if (!read) continue;
      generations.push(...read.ended, one === live ? read.last : ended(one, read));
      updatedAt = Math.max(updatedAt, read.updatedAt);
      await archive(ledger, one, read, []);
    }
    const [first] = ordered;
    if (!first || generations.length === 0) continue;
    generations.sort((a, b) => a.startedAt - b.startedAt);
    const source = batch.length === 1 ? batch[0]?.session.source : undefined;
    await ledger.addHistory(source ?? first.entry.key, {
      ...first.entry,
      ...authors,
      updatedAt,
      generations,
    });
  }

  for (const one of planned.filter(isArchive)) {
    const { session, withheld, entry } = one;
    const read = await readConversations(session, ledger.remarks);
    if (!read) continue;
    const kept = await archive(ledger, one, read, [
      ...read.ended,
      session.hasEnded ? ended(one, read) : read.last,
    ]);
    if (withheld && kept)
      ledger.remarks.leave(session.source, `${withheld}. It is kept as an archive of ${entry.key}.`);
  }
}

async function readConversations(
  session: SourceSession,
  remarks: Remarks,
): Promise<Conversations | undefined> {
  const { source, entry } = session;
  const lines = await remarks.attempt(source, session.lines);
  const onDamage = (line: number, why: string) => remarks.leave(`${source}, line ${line}`, why);
  return (
    lines && splitConversations(entry, readTree(lines, entry.updatedAt ?? entry.archivedAt ?? 0, onDamage))
  );
}

const ended = ({ session }: Planned, { last, updatedAt }: Conversations): AdoptedGeneration => ({
  ...last,
  endedAt: updatedAt,
  reason: session.key?.includes(":cron:") ? "cron" : "api",
});

/** Archives these generations and the abandoned branches. False if there was nothing in any. */
async function archive(
  ledger: Ledger,
  { session, entry }: Planned,
  { abandoned, updatedAt }: Conversations,
  generations: readonly AdoptedGeneration[],
): Promise<boolean> {
  const branches = abandoned ? [{ ...abandoned, endedAt: updatedAt, reason: "api" } as const] : [];
  const all = [...generations, ...branches].filter(({ events }) => events.length > 0);
  const archivedAt = session.entry.archivedAt ?? updatedAt;
  for (const generation of all) {
    await ledger.addArchive(session.source, { ...entry, updatedAt }, { ...generation, archivedAt });
  }
  return all.length > 0;
}
