import {
  GENERATIONS_LOG,
  INBOX_LOG,
  type Page,
  portableState,
  type SessionDraft,
  type SessionParcel,
  type SessionState,
} from "@sessionkeep/core";
import type { Engine } from "../engine.js";
import { digest } from "../ids.js";
import { loadState, readGenerations } from "../session/stored.js";
import { differs, LogWriter } from "./log-writer.js";

const markOf = (state: SessionState) => digest(JSON.stringify(portableState(state)));

/**
 * Stores a session exactly. It only ever extends an earlier copy that nobody has used since, and is a valid
 * session after every commit. False if it was already there.
 */
export async function copySession(
  engine: Engine,
  { state, ended, inbox }: SessionParcel,
  pages: AsyncIterable<Page> | Iterable<Page>,
): Promise<boolean> {
  const { key } = state;
  if (engine.keyOf(key) !== key) throw differs(key);
  const mark = markOf(state);
  let expected = await checkTarget(engine, state, ended);
  const wasThere = expected === mark;
  const replace = (draft: SessionDraft, next: SessionState) => {
    const found = draft.current && markOf(draft.current);
    if (found !== expected && found !== markOf(next)) throw differs(key);
    expected = markOf(next);
    draft.restore({ ...next, indexings: draft.current?.indexings, unindexed: true, copied: expected });
  };

  const writer = new LogWriter(engine, key, (draft, added) => {
    if (wasThere) return;
    const base = draft.current ?? {
      ...state,
      length: 0,
      generations: 0,
      compaction: undefined,
      inbox: undefined,
    };
    const page = added.find(({ log }) => log === base.sessionId);
    replace(draft, { ...base, length: page ? page.from + page.events.length : base.length });
  });
  for await (const { log, events } of pages) await writer.add(log, events);
  await writer.finish((draft) => {
    if (wasThere) return;
    const isNew = !draft.current;
    replace(draft, state);
    if (!isNew) for (const log of [GENERATIONS_LOG, INBOX_LOG]) draft.drop(log);
    draft.set({ generations: 0 });
    for (const generation of ended) draft.addGeneration(generation);
    for (const [position, line] of inbox.entries()) draft.appendTo(INBOX_LOG, position, JSON.parse(line));
  });
  return !wasThere || writer.added > 0;
}

/** The mark of what the key holds now. Throws unless that is this session, or an untouched start of it. */
async function checkTarget({ records }: Engine, state: SessionState, ended: SessionParcel["ended"]) {
  const found = await loadState(records, state.key);
  const mark = found && markOf(found);
  if (!found || mark === markOf(state)) return mark;
  const lengths = new Map([...ended, state].map(({ sessionId, length }) => [sessionId, length]));
  const isStart = (await readGenerations(records, found)).every(
    ({ sessionId, length }) => length <= (lengths.get(sessionId) ?? 0),
  );
  if (found.copied !== mark || found.updatedAt > state.updatedAt || !isStart) throw differs(state.key);
  return mark;
}
