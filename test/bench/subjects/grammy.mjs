import { asWholeValue } from "./whole-value.mjs";

const through = (store, close) =>
  asWholeValue(
    (id) => store.read(id),
    (id, value) => store.write(id, value),
    close,
  );

export async function open({ dir, url }, { adapter }) {
  if (adapter === "json") {
    const { FileAdapter } = await import("@grammyjs/storage-file");
    process.chdir(dir);
    return through(new FileAdapter({ dirName: "sessions" }), async () => {});
  }
  const [{ PsqlAdapter }, { default: pg }] = await Promise.all([
    import("@grammyjs/storage-psql"),
    import("pg"),
  ]);
  // Its README passes one client. A pool is faster at 64 turns at once.
  const pool = new pg.Pool({ connectionString: url });
  return through(await PsqlAdapter.create({ client: pool, tableName: "sessions" }), () => pool.end());
}
