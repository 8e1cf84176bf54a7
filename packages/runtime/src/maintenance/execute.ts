import {
  authorshipOf,
  carriedOf,
  dropGenerations,
  type Generation,
  isInUse,
  type MaintenanceAction,
  SessionError,
  type SessionState,
  useStampOf,
} from "@sessionkeep/core";
import { loadArchive, removeArchive, writeArchive } from "../archives/stored.js";
import { allDone, chunksBySize } from "../chunks.js";
import type { Engine } from "../engine.js";
import { includes, loadGenerations, loadState, readEnded, readGenerations } from "../session/stored.js";
import { readSource } from "../transfer/source.js";
import type { Survey } from "./survey.js";

/** A planned action that was not carried out. */
export interface SkippedAction extends MaintenanceAction {
  readonly why: string;
}

/** Why an action is skipped in the ordinary course of things. */
export const CHANGED = "it changed after the plan was made";
const CLOSING = "the sessions were closed";
/** Faults of one session, which must not keep the rest of the store from being cleaned. */
const OWN_FAULTS = ["STORE_DAMAGED", "VERIFICATION_FAILED", "CONFLICT"];

/** Carries out a plan, a bounded group at a time, and returns what it left. */
export async function execute(
  engine: Engine,
  actions: readonly MaintenanceAction[],
  { sessions, archives }: Survey,
  signal?: AbortSignal,
): Promise<SkippedAction[]> {
  const stamps = new Map(sessions.map(({ key, stamp }) => [key, stamp]));
  const dates = new Map(archives.map(({ id, archivedAt }) => [id, archivedAt]));
  const skipped: SkippedAction[] = [];

  async function carryOut(jobs: readonly MaintenanceAction[][], run: Job): Promise<void> {
    const attempt = async (job: MaintenanceAction[]) => {
      const why = signal?.aborted
        ? CLOSING
        : await run(job).then((isDone) => (isDone ? "" : CHANGED), explain);
      if (why) for (const action of job) skipped.push({ ...action, why });
    };
    const sizeOf = (job: MaintenanceAction[]) => job.reduce((sum, { bytes }) => sum + bytes, 0);
    for (const group of chunksBySize(jobs, sizeOf)) await allDone(group.map(attempt));
  }
  const each = (ending: string) => actions.filter(({ action }) => action.endsWith(ending));
  const byKey = new Map<string, MaintenanceAction[]>();
  for (const action of each("-history"))
    byKey.get(action.key)?.push(action) ?? byKey.set(action.key, [action]);

  // Deleting comes first, since archiving needs room before it gives any.
  const alone = (action: MaintenanceAction) => [action];
  await carryOut(each("-archive").map(alone), async ([action]) => {
    const held = await loadArchive(engine.records, action?.archiveId ?? "");
    return !held || (held.archive.archivedAt === dates.get(held.id) && removeArchive(engine.records, held));
  });
  await carryOut([...byKey.values()], (job) => removeHistory(engine, job));
  await carryOut(each("-session").map(alone), async ([action]) =>
    action ? removeSession(engine, action, stamps.get(action.key)) : true,
  );
  return skipped;
}

/** False if its subject has changed since the plan. */
type Job = (actions: MaintenanceAction[]) => Promise<boolean>;

function explain(error: unknown): string {
  if (error instanceof SessionError && OWN_FAULTS.includes(error.code)) return error.message;
  throw error;
}

async function removeSession(
  engine: Engine,
  { key, action }: MaintenanceAction,
  stamp?: string,
): Promise<boolean> {
  const isAsPlanned = (state?: SessionState): state is SessionState =>
    state !== undefined && useStampOf(state) === stamp && !isInUse(state, engine.now());
  const state = await loadState(engine.records, key);
  if (!isAsPlanned(state)) return false;
  const kept = action === "archive-session" ? await readGenerations(engine.records, state) : [];
  return withArchives(engine, state, kept, () =>
    engine.cells.update(key, (draft) => {
      if (!isAsPlanned(draft.current) || draft.current.generations !== state.generations) return false;
      draft.remove();
      return true;
    }),
  );
}

async function removeHistory(engine: Engine, actions: readonly MaintenanceAction[]): Promise<boolean> {
  const { records, cells } = engine;
  const planned = new Map(actions.map((action) => [action.sessionId ?? "", action]));
  const state = await loadState(records, actions[0]?.key ?? "");
  if (!state || state.pinned) return false;
  const leaving = (await readEnded(records, state)).filter(({ sessionId }) => planned.has(sessionId));
  if (leaving.length < planned.size) return false;
  const ends = new Map(leaving.map(({ sessionId, endedAt, length }) => [sessionId, `${endedAt} ${length}`]));
  const kept = leaving.filter(({ sessionId }) => planned.get(sessionId)?.action === "archive-history");

  // A job may run again in the meantime. Only a change to these very generations stands in the way.
  return withArchives(engine, state, kept, async () => {
    for (;;) {
      const seen = await loadState(records, state.key);
      const ended = seen ? await readEnded(records, seen) : [];
      const same = ended.filter(
        ({ sessionId, endedAt, length }) => ends.get(sessionId) === `${endedAt} ${length}`,
      );
      if (!seen || seen.pinned || seen.grafted !== state.grafted || same.length < ends.size) return false;
      const isDone = await cells.update(seen.key, (draft) => {
        const { sessionId, generations, pinned, grafted } = draft.current ?? {};
        if (sessionId !== seen.sessionId || generations !== seen.generations || pinned) return false;
        if (grafted !== state.grafted) return false;
        dropGenerations(draft, ended, new Set(ends.keys()));
        return true;
      });
      if (isDone) return true;
    }
  });
}

/** Archives generations, and then removes their source. If the source stays, the new archives go again. */
async function withArchives(
  { records, now }: Engine,
  state: SessionState,
  generations: readonly Generation[],
  remove: () => Promise<boolean>,
): Promise<boolean> {
  const { key } = state;
  const archive = (generation: Generation) => {
    const entry = generation.sessionId === state.sessionId ? carriedOf(state) : authorshipOf(state);
    const lines = readSource(records, state, generation);
    return writeArchive(records, { key, generation, archivedAt: now(), entry }, lines, { renew: true });
  };
  const written = [];
  for (const group of chunksBySize(generations, ({ bytes }) => bytes)) {
    written.push(...(await allDone(group.map(archive))));
  }
  if (await remove()) return true;
  // A removal that lost its answer looks refused if the key has begun anew, and the archive is then all there is.
  const live = await loadGenerations(records, key);
  const spare = written.filter(({ isNew, archive }) => isNew && includes(live, archive.generation));
  await allDone(spare.map((held) => removeArchive(records, held)));
  return false;
}
