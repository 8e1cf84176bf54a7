import { join } from "node:path";
import KeyvSqlite from "@keyv/sqlite";
import Keyv from "keyv";
import { asWholeValue } from "./whole-value.mjs";

export async function open({ dir }) {
  const store = new KeyvSqlite({
    uri: `sqlite://${join(dir, "keyv.db")}`,
    driver: "better-sqlite3",
    wal: true,
  });
  const keyv = new Keyv({ store });
  // better-sqlite3 is built so that WAL means synchronous = NORMAL. The first call connects.
  await keyv.get("");
  return asWholeValue(
    (id) => keyv.get(id),
    (id, value) => keyv.set(id, value),
    () => keyv.disconnect(),
  );
}
