import { type Change, type CommitOutcome, describeError, SessionError } from "@sessionkeep/core";
import { uniqueId } from "./disk/files.js";
import type { CommitFrame } from "./journal/frame.js";
import { Claims } from "./logs/claims.js";
import { removeLogFiles } from "./logs/write.js";
import type { Replica } from "./replica.js";

const writer = uniqueId();
let frames = 0;

/** Appends the changes to the journal as one frame, and learns their outcomes from where it landed. */
export async function commitChanges(
  replica: Replica,
  changes: readonly Change[],
  durable: boolean,
): Promise<CommitOutcome[]> {
  const { entries } = replica.catalog;
  const current = changes.filter(({ key, expected }) => entries.get(key)?.revision === expected);
  if (current.length === 0) return changes.map(() => "conflict");

  const claims = new Claims(replica);
  let frame: CommitFrame;
  try {
    const provided = current.map((change) => claims.provide(change));
    frame = { type: "commit", id: `${writer}.${frames++}`, durable, changes: provided };
    if (durable && claims.any) {
      await claims.sync();
      replica.catchUp();
    }
  } catch (error) {
    claims.release();
    throw error;
  }

  const { outcomes, journal, dropped } = land(replica, frame, claims);
  const clean = current.length === changes.length && !outcomes.includes("conflict");
  const committed = clean
    ? undefined
    : new Set(current.filter((_, at) => outcomes[at] === "committed").map(({ key }) => key));
  if (committed) claims.release(committed);
  if (durable) await syncJournals(replica);
  try {
    for (const log of dropped) await removeLogFiles(replica.dir, journal.folder, log);
  } catch {
    // The commit stands. The fold removes these files, and reports it if it cannot.
  }
  return committed ? changes.map(({ key }) => (committed.has(key) ? "committed" : "conflict")) : outcomes;
}

function land(replica: Replica, frame: CommitFrame, claims: Claims) {
  for (;;) {
    const journal = replica.live;
    const before = journal.backlog.trash.length;
    const outcomes = replica.submit(frame, () => claims.release());
    if (outcomes) return { outcomes, journal, dropped: journal.backlog.trash.slice(before) };
    replica.catchUp();
  }
}

/** The sealed journal too, since this commit may rest on its last frames. */
async function syncJournals({ dir, sealed, live }: Replica): Promise<void> {
  try {
    await (sealed ? Promise.all([sealed.sync(), live.sync()]) : live.sync());
  } catch (cause) {
    const message = `A commit to ${dir} could not be synced (${describeError(cause)}). Check the disk.`;
    throw new SessionError("COMMIT_UNKNOWN", message, { cause });
  }
}
