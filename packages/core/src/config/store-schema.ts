import * as z from "zod";
import { location, positiveInteger, refuse, section } from "./fields.js";

const durability = z
  .enum(["full", "process"])
  .default("full")
  .describe('"full" survives a power cut. "process" is faster, and survives only a killed process.');

const builtIn = {
  sqlite: section({
    adapter: z.literal("sqlite").default("sqlite").describe("One SQLite file."),
    path: location.default(".sessionkeep/sessions.db").describe("The database file."),
    timeoutMs: positiveInteger
      .optional()
      .describe("How long a call waits for another process's lock. The default is 30,000."),
    durability,
  }),
  json: section({
    adapter: z.literal("json").describe("A folder of readable JSON files."),
    dir: location.default(".sessionkeep").describe("The folder."),
    durability,
  }),
  postgres: section({
    adapter: z.literal("postgres").describe("A schema in a Postgres database."),
    url: location.optional().describe("Such as postgres://bot@localhost:5432/bot."),
    pool: z.unknown().optional().meta({ description: "In code, a pg.Pool in place of url.", not: {} }),
    schema: location.default("sessionkeep").describe("A schema for this store alone."),
    poolSize: positiveInteger.optional().describe("With url, the most connections. The default is 10."),
    connectTimeoutMs: positiveInteger
      .optional()
      .describe("With url, how long connecting may take. The default is 5,000."),
    timeoutMs: positiveInteger.optional().describe("How long a call may wait. The default is 30,000."),
    durability,
  })
    .refine((store) => (store.url === undefined) !== (store.pool === undefined), "give either url or pool")
    .meta({ required: ["adapter", "url"] }),
  memory: section({
    adapter: z.literal("memory").describe("Nothing is kept after the process ends."),
    durability,
  }),
};

const moduleName = location
  .refine(
    (name): boolean => !isBuiltInAdapter(name.normalize("NFKC").toLowerCase().replace(/\.$/, "")),
    'write exactly "sqlite", "json", "postgres" or "memory"',
  )
  // A module's name is shown in errors, and a URL may hold a password.
  .refine((name) => !/^postgres(ql)?:/i.test(name), 'write { adapter: "postgres", url }')
  .meta({
    description: "The npm package or ./path of another adapter. The other keys are its options.",
    not: { enum: Object.keys(builtIn) },
  });

const thirdParty = z.looseObject({ adapter: moduleName, durability });

/** The name of an adapter that ships with sessionkeep. */
export type BuiltInAdapter = keyof typeof builtIn;

/** Whether `store.adapter` names one of ours, and not a module. */
export const isBuiltInAdapter = (adapter: unknown): adapter is BuiltInAdapter =>
  typeof adapter === "string" && Object.hasOwn(builtIn, adapter);

/** Every shape of the `store` section, for types and editors. */
export const storeShapes = z.union([
  builtIn.sqlite,
  builtIn.json,
  builtIn.postgres,
  builtIn.memory,
  thirdParty,
]);

/** The `store` section with its defaults filled in. */
export type StoreConfig = z.output<typeof thirdParty>;

/** Picks the shape by `adapter` first, so that a fault is reported against that shape alone. */
export const store = z.custom<z.input<typeof storeShapes>>().transform((value, context): StoreConfig => {
  const adapter = value?.adapter ?? "sqlite";
  if (!value?.adapter && "dir" in Object(value)) return refuse(context, 'dir needs adapter: "json"');
  if (!value?.adapter && "url" in Object(value)) return refuse(context, 'url needs adapter: "postgres"');
  const parsed = (isBuiltInAdapter(adapter) ? builtIn[adapter] : thirdParty).safeParse(value);
  for (const issue of parsed.error?.issues ?? []) context.addIssue({ ...issue });
  return parsed.data ?? z.NEVER;
});
