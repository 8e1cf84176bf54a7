import type { Change, CommitOutcome } from "@sessionkeep/core";
import { sql } from "kysely";
import type { Address } from "./address.js";
import type { Borrow } from "./connection.js";
import { commitUnknown, isConnectionLost } from "./failures.js";
import { builder } from "./tables.js";

/** Where and how to commit. */
export interface CommitSettings {
  readonly address: Address;
  readonly schema: string;
  readonly durable: boolean;
  readonly timeoutMs: number;
}

/** Makes `commit`: one statement, which is its own transaction. */
export function createCommit(borrow: Borrow, { address, schema, durable, timeoutMs }: CommitSettings) {
  const call = sql`select ${sql.id(schema, "apply_changes")}($1, $2, $3, $4, $5) as flags`.compile(
    builder,
  ).sql;

  return async (changes: readonly Change[]): Promise<CommitOutcome[]> => {
    if (changes.length === 0) return [];
    // Every call locks its keys in this order, which rules out a deadlock.
    const sorted = changes.toSorted((a, b) => (a.key < b.key ? -1 : 1));
    const statement = { sql: call, parameters: [...encode(sorted), durable, timeoutMs, schema] };

    let lost: unknown;
    let unanswered = false;
    let flags: string;
    try {
      flags = await borrow(async (send) => {
        unanswered = true;
        try {
          const [row] = await send<{ flags: string }>(statement);
          return row?.flags ?? "";
        } catch (error) {
          if (isConnectionLost(error)) lost = error;
          throw error;
        } finally {
          unanswered = false;
        }
      });
    } catch (error) {
      throw lost || unanswered ? commitUnknown(address, lost ?? error) : error;
    }
    // Revisions make a repeat harmless, but its conflict may be with our own lost attempt.
    if (lost && flags.includes("0")) throw commitUnknown(address, lost);
    const committed = new Set(sorted.filter((_, index) => flags[index] === "1"));
    return changes.map((change) => (committed.has(change) ? "committed" : "conflict"));
  };
}

/**
 * The changes as JSON, and their values and events as one run of bytes into which the JSON points.
 * The long texts are then neither escaped here nor parsed by the server.
 */
function encode(changes: readonly Change[]): [outline: string, texts: Buffer] {
  const texts: string[] = [];
  let length = 0;

  function place(text: string): [start: number, size: number] {
    const start = length + 1;
    const size = Buffer.byteLength(text);
    texts.push(text);
    length += size;
    return [start, size];
  }

  const outline = changes.map(({ key, expected, record, drop, append, index }) => {
    if (!record) return { key, expected };
    const { kind, revision, updatedAt: at } = record;
    const [start, size] = place(record.value);
    const events = append?.flatMap(({ log, from, events }) =>
      events.map((event, offset) => [log, from + offset, ...place(event)]),
    );
    const tags = JSON.stringify(record.tags);
    return { key, expected, kind, revision, at, tags, start, size, drop, events, index };
  });

  const bytes = Buffer.allocUnsafe(length);
  let written = 0;
  for (const text of texts) written += bytes.write(text, written);
  return [JSON.stringify(outline), bytes];
}
