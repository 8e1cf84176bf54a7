import {
  carriedOf,
  isRunning,
  keysToday,
  type Move,
  ownerOf,
  parseSessionKey,
  type Report,
  receiveReport,
  refusalOfMove,
  SessionError,
  type SessionState,
  TAGS,
  useStampOf,
} from "@sessionkeep/core";
import { readArchive, removeArchive, scanArchives, writeArchive } from "../archives/stored.js";
import { invalidArgument } from "../arguments.js";
import type { Engine } from "../engine.js";
import { digest } from "../ids.js";
import { change } from "../session/changes.js";
import { loadState, parseStored, readGenerations, readInbox, scanStates } from "../session/stored.js";
import { withLock } from "../store/lock.js";
import { graft } from "./graft.js";
import { readSource } from "./source.js";

/** What to move. */
export interface RekeyOptions {
  /** Each takes its threads and topics along. The default is every session that the config now sends elsewhere. */
  readonly moves?: readonly Move[];
  /** Only say what would move. */
  readonly dryRun?: boolean;
}

/** What moved, or would move, and what stays. */
export interface RekeyReport {
  readonly dryRun: boolean;
  readonly moved: Move[];
  /** One that is `busy` can move once it is idle. */
  readonly skipped: (Move & { readonly why: string; readonly busy: boolean })[];
}

type Candidate = Move & { readonly why?: string };

const MOST_ATTEMPTS = 3;
const BUSY = "it is in use; run this again when it is idle";

export async function rekey(
  engine: Engine,
  { moves, dryRun = false }: RekeyOptions = {},
): Promise<RekeyReport> {
  if (moves !== undefined && !Array.isArray(moves))
    throw invalidArgument("moves must be an array of { from, to }.");
  const report: RekeyReport = { dryRun, moved: [], skipped: [] };
  for (const { from, to, why: known } of await (moves ? expand(engine, moves) : findMoves(engine))) {
    const move = () => withLock(engine, `rekey:${to}`, () => moveSession(engine, from, to));
    const why = known ?? (dryRun ? undefined : await move());
    if (why) report.skipped.push({ from, to, why, busy: why === BUSY });
    else report.moved.push({ from, to });
  }
  return report;
}

function refusalOf({ config, now }: Engine, state: SessionState, to: string): string | undefined {
  const isBusy = isRunning(state, now()) || state.outbox || state.task?.expected;
  return refusalOfMove(config, state, to) ?? (isBusy ? BUSY : undefined);
}

/** The latest comes first, so that of several that go to one key, it is the one that goes on. */
async function findMoves(engine: Engine): Promise<Candidate[]> {
  const found: Candidate[] = [];
  for await (const page of scanStates(engine.records, { order: "recent" })) {
    for (const state of page) {
      const [to, ...others] = keysToday(engine.config, state);
      if (to === undefined) continue;
      const why =
        (others.length > 0 ? "several people wrote in it, who now have sessions of their own" : undefined) ??
        refusalOf(engine, state, to) ??
        (parseSessionKey(state.key).kind === "main"
          ? "a main session moves only when it is named"
          : undefined);
      found.push({ from: state.key, to, why });
    }
  }
  return found;
}

async function expand(engine: Engine, moves: readonly Move[]): Promise<Candidate[]> {
  const found: Candidate[] = [];
  for (const move of moves) {
    const [from, to] = [engine.keyOf(move?.from), engine.keyOf(move?.to)];
    if (from === to || to.startsWith(`${from}:`)) throw invalidArgument(`"${from}" cannot move into itself.`);
    const states = [await loadState(engine.records, from)].flatMap((state) => state ?? []);
    if (states.length === 0 && (await hasLeftovers(engine, from))) {
      found.push({ from, to, why: refusalOfMove(engine.config, { key: from }, to) });
    }
    for (const marker of [":topic:", ":thread:"]) {
      for await (const page of scanStates(engine.records, { prefix: from + marker })) states.push(...page);
    }
    for (const state of states) {
      const target = engine.keyOf(to + state.key.slice(from.length));
      found.push({ from: state.key, to: target, why: refusalOf(engine, state, target) });
    }
  }
  return found;
}

/** Whether a key without a session still has notes or archives. */
async function hasLeftovers({ records, memory }: Engine, key: string): Promise<boolean> {
  for await (const page of scanArchives(records, key)) if (page.length > 0) return true;
  for await (const _ of memory.shelf.notes(key)) return true;
  return false;
}

/** Undefined once it has moved, or why it has not. The source goes last, so that a second run finishes a first. */
async function moveSession(engine: Engine, from: string, to: string): Promise<string | undefined> {
  const { records } = engine;
  try {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const state = await loadState(records, from);
      const why = state && refusalOf(engine, state, to);
      if (why) return why;
      if (state) await copyConversation(engine, state, to);
      await moveBelongings(engine, from, to);
      const isGone = await change(engine, from, "update", (draft) => {
        const found = draft.current;
        if (found && state && stampOf(found) === stampOf(state) && !refusalOf(engine, found, to))
          draft.remove();
        return !draft.current;
      });
      if (isGone) return undefined;
    }
    return BUSY;
  } catch (error) {
    if (error instanceof SessionError && ["CONFLICT", "LIMIT_EXCEEDED"].includes(error.code))
      return error.message;
    throw error;
  }
}

const stampOf = (state: SessionState) => `${useStampOf(state)} ${state.generations} ${state.received}`;

async function copyConversation(engine: Engine, state: SessionState, to: string): Promise<void> {
  const { records, cells } = engine;
  const transcripts = (await readGenerations(records, state)).map((generation) => ({
    generation,
    lines: () => readSource(records, state, generation),
  }));
  await graft(engine, to, {
    entries: [carriedOf(state)],
    transcripts,
    updatedAt: state.updatedAt,
    isMoved: true,
  });
  for (const line of await readInbox(records, state)) {
    await cells.update(to, (draft) =>
      receiveReport(draft, digest(line), parseStored<Report>(line, state.key)),
    );
  }
}

/** Moves a key's archives, subagents and notes. */
async function moveBelongings({ records, cells, memory }: Engine, from: string, to: string): Promise<void> {
  for await (const page of scanArchives(records, from)) {
    for (const held of page) {
      const { generation, archivedAt, entry, checksum } = held.archive;
      const moved = { key: to, generation, archivedAt, entry };
      if (checksum) await writeArchive(records, moved, readArchive(records, held));
      await removeArchive(records, held);
    }
  }
  for await (const page of scanStates(records, { tag: TAGS.parent(from) })) {
    const repoint = ({ key }: SessionState) =>
      cells.update(key, (draft) => {
        const { parent, task } = draft.current ?? {};
        if (parent === from) draft.set({ parent: to, task: task && { ...task, reportTo: to } });
      });
    await Promise.all(page.map(repoint));
  }
  const owner = ownerOf(parseSessionKey(to));
  for await (const { name, text } of memory.shelf.notes(from)) {
    await memory.shelf.append(owner, name, text, `${from} ${name} ${text}`);
    await memory.shelf.remove(from, name);
  }
}
