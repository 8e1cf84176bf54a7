import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { query, startCluster } from "../support/postgres-cluster.mjs";
import { features } from "./features.mjs";
import { instances } from "./instances.mjs";
import * as peers from "./peers.mjs";
import * as scale from "./scale.mjs";

const parts = { ...peers, ...scale, instances, features };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string", default: "5" }, store: { type: "string", multiple: true } },
});
const unknown = positionals.find((name) => !(name in parts));
if (unknown) throw new Error(`There is no part "${unknown}". There are: ${Object.keys(parts).join(", ")}.`);

const cluster = await startCluster();
try {
  const [{ server_version }] = await query(cluster.url, "show server_version");
  console.log(
    `${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}, PostgreSQL ${server_version}`,
  );
  const settings = {
    cluster,
    rounds: Number(values.rounds),
    stores: values.store ?? ["json", "sqlite", "postgres"],
  };
  for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) await parts[name](settings);
} finally {
  await cluster.destroy();
}
