import { createHash } from "node:crypto";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { DAY, dm, dmKey, reply, room } from "../support/bot.js";

export const maintained = (maintenance, session = {}) => ({ session: { maintenance, ...session } });

export async function tempDir() {
  const dir = await mkdtemp(join(tmpdir(), "sessionkeep-"));
  onTestFinished(() => rm(dir, { recursive: true, force: true }));
  return dir;
}

/** Every byte under a folder. */
export async function bytesUnder(dir) {
  const entries = await readdir(dir, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  return Buffer.concat(await Promise.all(files.map((file) => readFile(join(file.parentPath, file.name)))));
}

const WORDS = Array.from({ length: 300 }, (_, n) =>
  createHash("md5").update(`${n}`).digest("hex").slice(0, 7),
);

/** Text that compresses about as well as chat does. */
export function prose(bytes, seed) {
  let state = createHash("md5").update(`${seed}`).digest().readUInt16BE() + 1;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return WORDS[state % WORDS.length];
  };
  return Array.from({ length: bytes / 8 }, next).join(" ");
}

export const say = (sessions, key, content) => sessions.append(key, { role: "user", content });

export const keysOf = async (sessions) =>
  (await sessions.list({ limit: Infinity })).sessions.map(({ key }) => key).sort();

/** All that a store holds, as its users can see it. */
export async function contentOf(sessions) {
  const content = {};
  for (const key of await keysOf(sessions)) {
    const generations = await sessions.generations(key);
    const read = ({ sessionId }) => sessions.transcript(key, { sessionId, limit: Infinity });
    const notes = await sessions.memory.list(key);
    content[key] = {
      entry: await sessions.get(key),
      generations,
      transcripts: await Promise.all(generations.map(read)),
      notices: await sessions.notices(key),
      notes: await Promise.all(
        notes.map(async (note) => ({ ...note, text: await sessions.memory.read(key, note.name) })),
      ),
    };
  }
  for (const archive of (await sessions.archives.list({ limit: Infinity })).archives) {
    const { bytes: _, ...entry } = archive;
    content[archive.id] = {
      entry,
      transcript: await sessions.archives.read(archive.id, { limit: Infinity }),
    };
  }
  return content;
}

/** Gives a store some of everything. */
export async function fill(sessions, clock) {
  await sessions.turn(dm("old", "an old secret"), reply());
  await sessions.reset(dmKey("old"));
  await sessions.turn(dm("old", "its second session"), reply());
  clock.now += 40 * DAY;
  const odd = [
    { type: "file", data: new Uint8Array([0, 255]), mediaType: "x/y" },
    { type: "text", text: "\0\ud800\u2028 ไทย" },
  ];
  await sessions.turn(dm(1, undefined, { content: odd, messageId: "m1" }), reply("first"));
  const { reset } = await sessions.reset(dmKey(1));
  await sessions.turn(dm(1, "locker 4417"), reply("second"));
  await sessions.resume(dmKey(1), reset.previousSessionId);
  await sessions.patch(dmKey(1), { label: "One", pinned: true, data: { n: 1 } });
  await sessions.memory.write(dmKey(1), "likes tea");
  const child = await sessions.spawn(dmKey(1), { task: "Look." });
  await sessions.report(child.key, "found");
  await sessions.turn(room("g", "hello", { senderId: 1, topicId: 7 }), reply());
  await sessions.turn(dm("x".repeat(1000), "a long id"), reply());
  await sessions.cleanup({ enforce: true });
}
