import { createHash } from "node:crypto";
import type { Identity } from "@sessionkeep/runtime";
import type { Database } from "better-sqlite3";
import type { Remarks } from "../report.js";
import { type Entry, readEntry } from "./entry.js";
import { EXPANSION, linesOf, type SourceSession, textOfZstd } from "./session.js";

/** The newest schema that this reader was checked against. */
const KNOWN_VERSION = 23;

interface Row {
  readonly key: string;
  readonly id: string;
  readonly at: number;
}

/** The sessions of a database, with its ids and archives' names. It must stay open while they are read. */
export async function readDatabase(agentId: string, file: string, db: Database, remarks: Remarks) {
  const version = Number(db.pragma("user_version", { simple: true }));
  if (version > KNOWN_VERSION) {
    remarks.warn(`${file} has schema ${version}, and this release knows ${KNOWN_VERSION}. Check the result.`);
  }
  const rowsOf = tableReader(db);
  const transcriptOf = transcriptReader(db);
  const senders = sendersBySession(rowsOf);
  const cold = new Set(rowsOf<Row>("session_transcript_cold_archives", "session_id id").map(({ id }) => id));
  const [sessions, ids, entries] = [[] as SourceSession[], new Set<string>(), new Map<string, Entry>()];
  const about = ({ key, id }: Row) => {
    ids.add(id);
    return { agentId, key, source: `${file}, session ${id}`, senders: senders.get(id) };
  };
  /** An earlier session of a key has the current one's address, and nothing else of it. */
  const earlier = ({ key, id, at }: Row, archivedAt?: number): Entry => {
    const { origin, channel, accountId, space, spellings = [] } = entries.get(key) ?? {};
    const own = readEntry({ sessionId: id, updatedAt: at, archivedAt });
    return { ...own, origin, channel, accountId, space, spellings };
  };

  const nodes =
    "session_key key, current_session_id id, updated_at at, entry_json json, archived_at archivedAt";
  const select = db.prepare<[], Row & { json: string; archivedAt: number }>(
    `select ${nodes} from session_nodes`,
  );
  for (const row of select.all()) {
    const { key, id, at, json, archivedAt } = row;
    const stored = await remarks.attempt(`${file}, entry of ${key}`, () => JSON.parse(json));
    const entry = readEntry({ updatedAt: at, archivedAt, ...stored, sessionId: id });
    entries.set(key, entry);
    sessions.push({ ...about(row), entry, ...transcriptOf(id) });
  }
  for (const row of rowsOf<Row>("session_windows", "session_key key, session_id id, updated_at at")) {
    if (entries.get(row.key)?.sessionId === row.id) continue;
    sessions.push({ ...about(row), entry: earlier(row), hasEnded: true, ...transcriptOf(row.id) });
  }
  const archives =
    "session_key key, session_id id, created_at at, reason, archive_name name, rowid, length(archive_blob) size";
  type ArchiveRow = Row & { reason: string; name: string; rowid: number; size: number };
  for (const row of rowsOf<ArchiveRow>("session_transcript_archives", archives)) {
    ids.add(row.name);
    const transcript = { bytes: row.size * EXPANSION, lines: async () => readArchive(db, row.rowid) };
    sessions.push({
      ...about(row),
      entry: earlier(row, row.at),
      hasEnded: row.reason === "reset",
      ...transcript,
    });
  }

  const isCold = ({ entry }: SourceSession) => cold.has(entry.sessionId);
  for (const { source } of sessions.filter(isCold)) {
    remarks.leave(source, "Its transcript is in cold storage. Restore it in OpenClaw, and import again.");
  }
  return { sessions: sessions.filter((session) => !isCold(session)), ids };
}

/** Reads whole tables. One that this schema lacks is empty. */
function tableReader(db: Database) {
  const tables = new Set(db.prepare("select name from sqlite_master").pluck().all());
  return <Columns>(table: string, columns: string): Columns[] =>
    tables.has(table) ? db.prepare<[], Columns>(`select ${columns} from ${table}`).all() : [];
}

function sendersBySession(rowsOf: ReturnType<typeof tableReader>): Map<string, Identity[]> {
  const columns = "conversation_id chat, kind, channel, account_id accountId, peer_id id";
  const chats = rowsOf<Identity & { chat: string; kind: string }>("conversations", columns);
  const people = new Map(chats.flatMap(({ chat, kind, ...one }) => (kind === "direct" ? [[chat, one]] : [])));
  const senders = new Map<string, Identity[]>();
  const links = rowsOf<{ id: string; chat: string }>(
    "session_conversations",
    "session_id id, conversation_id chat",
  );
  for (const { id, chat } of links) {
    const sender = people.get(chat);
    if (sender) senders.set(id, [...(senders.get(id) ?? []), sender]);
  }
  return senders;
}

function transcriptReader(db: Database): (id: string) => Pick<SourceSession, "bytes" | "lines"> {
  const hasZstd = db
    .prepare("select 1 from pragma_table_info('transcript_events') where name = 'event_zstd'")
    .get();
  const [zstd, from] = [hasZstd ? "event_zstd" : "null", "from transcript_events where session_id = ?"];
  const events = db.prepare<[string], { json: string | null; zstd: Buffer }>(
    `select event_json json, ${zstd} zstd ${from} order by seq`,
  );
  const size = db.prepare(
    `select total(octet_length(event_json)) + ${EXPANSION} * total(length(${zstd})) ${from}`,
  );
  const sizeOf = (id: string) => {
    try {
      return Number(size.pluck().get(id));
    } catch {
      // A damaged page fails this session when it is read, and not the list of all.
      return 0;
    }
  };
  return (id) => ({
    bytes: sizeOf(id),
    lines: async () => events.all(id).map((event) => () => event.json ?? textOfZstd(event.zstd)),
  });
}

function readArchive(db: Database, rowid: number) {
  const columns = "archive_blob blob, archive_sha256 sha256, encoding";
  const { blob, sha256, encoding } = db
    .prepare(`select ${columns} from session_transcript_archives where rowid = ?`)
    .get(rowid) as { blob: Buffer; sha256: string; encoding: string };
  if (createHash("sha256").update(blob).digest("hex") !== sha256) throw new Error("its checksum is wrong");
  return linesOf(blob, encoding === "zstd");
}
