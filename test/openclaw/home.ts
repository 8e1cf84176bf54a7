// Builds small installations in OpenClaw's formats.
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { openSessions } from "@sessionkeep/runtime";
import Sqlite from "better-sqlite3";
import { onTestFinished } from "vitest";

export const START = Date.UTC(2026, 2, 1, 9);
export const SESSIONS = "agents/main/sessions";
export const DATABASE = "agents/main/agent/openclaw-agent.sqlite";

const text = (words) => [{ type: "text", text: words }];
export const said = (role, content, rest = {}) => ({
  type: "message",
  message: { role, content: typeof content === "string" ? text(content) : content, ...rest },
});
export const user = (content) => said("user", content);
export const assistant = (content, rest?) => said("assistant", content, rest);

/** A header, then events `e1`, `e2`, ..., each a child of the one before unless it says otherwise. */
export const transcript = (id, events) =>
  [
    { type: "session", version: 3, id },
    ...events.map((event, index) => ({
      id: `e${index + 1}`,
      parentId: index ? `e${index}` : null,
      ...event,
    })),
  ].map((event, index) => JSON.stringify({ timestamp: new Date(START + index * 1000), ...event }));

/** The fields of an entry whose last message came from `from`, such as "telegram:1" or "slack:channel:C1". */
export function origin(from, rest = {}) {
  const [provider, kind] = from.split(":");
  const chatType = kind === "group" || kind === "channel" ? kind : "direct";
  return { origin: { provider, chatType, from, accountId: "default", ...rest } };
}

/** A zstd frame of one uncompressed block, which needs no compressor. */
export function zstdFrame(content) {
  const bytes = Buffer.from(content);
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x00, 0x58, 0, 0, 0]);
  header.writeUIntLE((bytes.length << 3) | 1, 6, 3);
  return Buffer.concat([header, bytes]);
}

const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

const SCHEMA = `
  pragma journal_mode = wal;
  pragma synchronous = off;
  pragma user_version = 23;
  create table session_nodes (session_key primary key, current_session_id, entry_json, updated_at, archived_at);
  create table session_windows (session_id primary key, session_key, updated_at);
  create table transcript_events (session_id, seq, event_json, event_zstd, primary key (session_id, seq));
  create table session_transcript_archives
    (session_id, session_key, reason, encoding, archive_blob, archive_sha256, archive_name, created_at);
  create table session_transcript_cold_archives (session_id);
  create table conversations (conversation_id, kind, channel, account_id, peer_id);
  create table session_conversations (session_id, conversation_id);`;

/** An empty home. A session is `{ id, events, ...the fields of its entry }`, under its key. */
export function makeHome(config?) {
  const dir = mkdtempSync(join(tmpdir(), "sessionkeep-openclaw-test-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  const write = (path, content) => {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), Array.isArray(content) ? `${content.join("\n")}\n` : content);
  };
  if (config) write("openclaw.json", typeof config === "string" ? config : JSON.stringify(config));

  function files(sessions, folder = SESSIONS) {
    const entries = Object.entries(sessions).map(([key, { id, events, ...fields }]) => {
      if (events) write(`${folder}/${id}.jsonl`, transcript(id, events));
      const sessionFile = events && `/elsewhere/.openclaw/${folder}/${id}.jsonl`;
      return [key, { sessionId: id, updatedAt: START + 60_000, sessionFile, ...fields }];
    });
    write(`${folder}/sessions.json`, JSON.stringify(Object.fromEntries(entries), null, 2));
  }

  /** The database stays open, as under a running OpenClaw, so its rows are only in the WAL. */
  function database(sessions) {
    write(DATABASE, "");
    const db = new Sqlite(join(dir, DATABASE)).exec(SCHEMA);
    onTestFinished(() => void db.close());
    const insert = (table, ...values) =>
      db.prepare(`insert into ${table} values (${values.map(() => "?")})`).run(values);
    const window = (key, id, events, at = START) => {
      insert("session_windows", id, key, at);
      for (const [seq, line] of [...transcript(id, events).entries()].reverse()) {
        insert(
          "transcript_events",
          id,
          seq,
          ...(line.length < 1024 ? [line, null] : [null, zstdFrame(line)]),
        );
      }
    };
    const archive = (key, id, events) => {
      const name = `${id}.jsonl.deleted.2026-03-01T10-00-00.000Z.${"0".repeat(32)}.zst`;
      const blob = zstdFrame(transcript(id, events).join("\n"));
      insert("session_transcript_archives", id, key, "deleted", "zstd", blob, sha256(blob), name, START);
      write(`${SESSIONS}/${name}`, blob);
    };
    for (const [key, { id, events = [], origin, ...fields }] of Object.entries(sessions)) {
      const entry = { sessionId: id, updatedAt: START + 60_000, delivery: { origin }, ...fields };
      insert("session_nodes", key, id, JSON.stringify(entry), entry.updatedAt, null);
      window(key, id, events);
    }
    return { db, insert, window, archive };
  }

  /** Every path in the home, with its time and content. */
  const fingerprint = () =>
    ["", ...readdirSync(dir, { recursive: true }).sort()].map((name) => {
      const stats = statSync(join(dir, name));
      return [name, stats.mtimeMs, stats.isFile() && sha256(readFileSync(join(dir, name)))];
    });

  return { dir, write, files, database, fingerprint };
}

/** Sessions in memory, shortly after the home's last message. */
export async function inMemory(config = {}) {
  const options = { background: false, now: () => START + 120_000 };
  const sessions = await openSessions({ ...config, store: { adapter: "memory" } }, options);
  onTestFinished(() => sessions.close());
  return sessions;
}

/** What the model is shown before a next message. */
export async function recalled(sessions, chat) {
  const { value } = await sessions.turn({ ...chat, text: "next" }, ({ context }) => context.messages);
  return value.slice(0, -1).map(({ content }) => content);
}

/** The contents of every archive, by its key and session id. */
export async function archived(sessions) {
  const { archives } = await sessions.archives.list();
  const read = async ({ id, key, sessionId }) => [
    `${key} ${sessionId}`,
    (await sessions.archives.read(id)).map(({ message }) => message.content),
  ];
  return Object.fromEntries(await Promise.all(archives.map(read)));
}
