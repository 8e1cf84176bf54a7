// Times a search scoped to one person, in a small store and a large one. Run `npm run build` first.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openSessions } from "sessionkeep";
import { findPostgres, startCluster } from "../support/postgres-cluster.mjs";

const MESSAGES_EACH = 100;
const SIZES = [10_000, 200_000];
const ROUNDS = 300;
/** Every message has the first, one in ten has the second, and one of each person's has the third. */
const QUERIES = ["the", "dinner", "locker"];

let seed = 1;
function word() {
  seed = (seed * 48_271) % 2_147_483_647;
  return `w${Math.floor(20_000 ** (seed / 2_147_483_647))}`;
}

const textOf = (n) =>
  ["the", n % 10 ? "" : "dinner", n ? "" : "locker", ...Array.from({ length: 12 }, word)].join(" ");

/** People take turns to write, so that no one's messages lie together in the index. */
async function fill(store, size) {
  const sessions = await openSessions({ store: { ...store, durability: "process" } }, { background: false });
  const people = Array.from({ length: size / MESSAGES_EACH }, (_, id) => id);
  let written = [];
  for (let from = 0; from < MESSAGES_EACH; from += 20) {
    const write = (id) => {
      const messages = Array.from({ length: 20 }, (_, n) => ({ role: "user", content: textOf(from + n) }));
      return sessions.record({ channel: "telegram", peer: { kind: "direct", id }, messages });
    };
    written = await Promise.all(people.map(write));
    await sessions.tick();
  }
  await sessions.close();
  return {
    sessions: await openSessions({ store }, { background: false }),
    keys: written.map(({ key }) => key),
  };
}

/** The median time in each store. They alternate, so that a busy machine slows both alike. */
async function medians(filled, query) {
  const times = filled.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, { sessions, keys }] of filled.entries()) {
      const start = performance.now();
      const hits = await sessions.search(query, { as: keys[(round * 37) % keys.length] });
      times[index].push(performance.now() - start);
      if (hits.length === 0) throw new Error(`"${query}" was not found`);
    }
  }
  return times.map((all) => all.sort((a, b) => a - b)[ROUNDS / 2]);
}

const folder = await mkdtemp(join(tmpdir(), "sessionkeep-"));
const cluster = findPostgres() && (await startCluster());
const stores = {
  json: (size) => ({ dir: join(folder, `json-${size}`) }),
  sqlite: (size) => ({ path: join(folder, `${size}.db`) }),
  ...(cluster && { postgres: (size) => ({ url: cluster.url, schema: `search_${size}` }) }),
};
try {
  for (const [adapter, place] of Object.entries(stores)) {
    const filled = [];
    for (const size of SIZES) filled.push(await fill({ adapter, ...place(size) }, size));
    for (const query of QUERIES) {
      const [small, large] = await medians(filled, query);
      console.log(
        `${adapter}, "${query}": ${small.toFixed(2)} ms, then ${large.toFixed(2)} ms (${(large / small).toFixed(1)}x)`,
      );
    }
    for (const { sessions } of filled) await sessions.close();
  }
} finally {
  await cluster?.destroy();
  await rm(folder, { recursive: true });
}
