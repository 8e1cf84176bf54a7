import { additionTo, hasDigest, withDigest } from "@sessionkeep/core";
import type { Engine } from "../engine.js";
import { digest } from "../ids.js";
import { parseStored } from "../session/stored.js";
import { storageKey } from "../store/storage-key.js";
import { checkLength, type Note, type Shelf } from "./shelf.js";

/** The value of a note's record. */
interface StoredNote extends Omit<Note, "updatedAt"> {
  /** The digests of the latest additions that had an id, joined. */
  readonly added?: string;
}

const prefixOf = (owner: string) => `note:${storageKey(owner)}:`;

/** Notes as records of the store, one for each. */
export function storeShelf({ records, now }: Engine): Shelf {
  const change = (
    owner: string,
    name: string,
    edit: (note?: StoredNote) => Pick<StoredNote, "text" | "added"> | undefined,
    updatedAt = now(),
  ) =>
    records.update(prefixOf(owner) + name, (record) => {
      const next = edit(record && parseStored(record.value, record.key));
      if (!next) return undefined;
      const value = JSON.stringify({ owner, name, text: checkLength(name, next.text), added: next.added });
      return { record: { kind: "note", updatedAt, tags: [], value } };
    });

  return {
    async read(owner, name) {
      const record = await records.load(prefixOf(owner) + name);
      return record && parseStored<StoredNote>(record.value, record.key).text;
    },
    async write(owner, name, text, updatedAt) {
      await change(owner, name, (note) => ({ text, added: note?.added }), updatedAt);
    },
    async append(owner, name, addition, id) {
      const mark = id === undefined ? undefined : digest(id);
      await change(owner, name, (note) => {
        const { text = "", added } = note ?? {};
        if (mark && hasDigest(added, mark)) return undefined;
        return { text: text + additionTo(text, addition), added: mark ? withDigest(added, mark) : added };
      });
    },
    remove: (owner, name) =>
      records.update(prefixOf(owner) + name, (record) => record && { record: undefined }),
    async *notes(wanted) {
      for await (const page of records.scan(
        { kind: "note", order: "key", prefix: wanted && prefixOf(wanted) },
        100,
      )) {
        for (const { key, value, updatedAt } of page) {
          const { owner, name, text } = parseStored<StoredNote>(value, key);
          if ((wanted ?? owner) === owner) yield { owner, name, text, updatedAt };
        }
      }
    },
  };
}
