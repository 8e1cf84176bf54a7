import {
  agentPrefix,
  mainKeyOf,
  mergeRooms,
  type Notices,
  parseSessionKey,
  type Report,
  type SessionState,
  type ShownNotices,
  sectionRoom,
  showNotices,
  TAGS,
  watchesRooms,
} from "@sessionkeep/core";
import type { Engine } from "../engine.js";
import type { Cell } from "../session/cell.js";
import { loadState, parseStored, readInbox, scanStates } from "../session/stored.js";
import type { Job } from "../turn/job.js";

/** More wait for a later turn. */
const MOST_REPORTS = 50;
const MOST_ROOMS = 200;

/** The notices for a turn. Undefined, without a read, for a session that can have none. */
export function gatherNotices(
  engine: Engine,
  cell: Cell,
  state: SessionState,
  job: Job,
): Promise<ShownNotices> | undefined {
  const { config, limits } = engine;
  const { route } = job.request;
  // A room that is routed to the main session is not told about the others.
  const isPrivate = !route || route.peer.kind === "direct";
  const watches = cell.parts.kind === "main" && isPrivate && isWatcher(engine, state.key);
  if (!watches && !state.inbox) return undefined;
  return Promise.all([readReports(engine, state), watches ? readRooms(engine, state) : []]).then(
    ([reports, rooms]) =>
      showNotices(config, reports, rooms, sectionRoom("notices", job.budget, limits.count), limits.count),
  );
}

/** What waits for a key's next turn. Looking consumes nothing. */
export async function peekNotices(engine: Engine, key: string): Promise<Notices> {
  const state = await loadState(engine.records, key);
  const rooms = isWatcher(engine, key) ? await readRooms(engine, state ?? { key }) : [];
  return {
    reports: state ? await readReports(engine, state) : [],
    rooms: rooms.map(({ seen: _, ...notice }) => notice),
  };
}

const isWatcher = ({ config }: Engine, key: string) =>
  watchesRooms(config) && key === mainKeyOf(config, parseSessionKey(key).agentId);

async function readReports({ records }: Engine, state: SessionState): Promise<Report[]> {
  const lines = await readInbox(records, state, state.inbox?.read, MOST_REPORTS);
  return lines.map((line) => parseStored(line, state.key));
}

async function readRooms({ records }: Engine, main: Pick<SessionState, "key" | "outbox">) {
  const prefix = agentPrefix(parseSessionKey(main.key).agentId);
  const { value = [] } = await scanStates(
    records,
    { order: "recent", prefix, tag: TAGS.unseen },
    MOST_ROOMS,
  ).next();
  return mergeRooms(main, value);
}
