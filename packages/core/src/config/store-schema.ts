import * as z from "zod";
import { section } from "./fields.js";

const path = z.string().trim().min(1, "must not be blank");
const durability = z.enum(["full", "process"]).default("full");

const builtIn = {
  sqlite: section({
    adapter: z.literal("sqlite").default("sqlite"),
    path: path.default(".sessionkeep/sessions.db"),
    durability,
  }),
  json: section({ adapter: z.literal("json"), dir: path.default(".sessionkeep"), durability }),
  postgres: section({
    adapter: z.literal("postgres"),
    url: path.optional(),
    pool: z.unknown().optional().describe("A pg.Pool of your own, in place of url."),
    schema: path.default("sessionkeep"),
    durability,
  }).refine((store) => (store.url === undefined) !== (store.pool === undefined), "give either url or pool"),
  memory: section({ adapter: z.literal("memory"), durability }),
};

const thirdParty = z.looseObject({ adapter: path, durability });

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
  const parsed = (isBuiltInAdapter(adapter) ? builtIn[adapter] : thirdParty).safeParse(value);
  for (const issue of parsed.error?.issues ?? []) context.addIssue({ ...issue });
  return parsed.data ?? z.NEVER;
});
