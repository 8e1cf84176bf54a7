import * as z from "zod";
import type { Archive } from "../maintenance/archive.js";
import { isNoteName } from "../memory/notes.js";
import type { Generation, SessionState } from "../session/state.js";
import type { LogAppend } from "../store/adapter.js";

/** Some events of a transcript. */
export type Page = LogAppend;

/** Transcripts travel in pages. Those that do not fit follow in parcels of type `"more"`. */
interface Load {
  readonly pages: readonly Page[];
  readonly more?: true;
}

/** A session, with its ended generations and the reports that wait for it. */
export interface SessionParcel extends Load {
  readonly type: "session";
  readonly state: SessionState;
  readonly ended: readonly Generation[];
  readonly inbox: readonly string[];
}

/** An archive on its way between stores. */
export interface ArchiveParcel extends Load {
  readonly type: "archive";
  readonly archive: Archive;
}

/** A note on its way between stores. */
export interface NoteParcel {
  readonly type: "note";
  readonly owner: string;
  readonly name: string;
  readonly text: string;
  readonly updatedAt: number;
}

/** One piece of a store on its way to another. It is plain JSON, of a bounded size. */
export type Parcel = SessionParcel | ArchiveParcel | NoteParcel | (Load & { readonly type: "more" });

/** A session's id is also the name of its log, and part of its archive's. */
export const SESSION_ID = /^(?!(?:generations|inbox)$)[A-Za-z0-9][\w.-]{0,79}$/;

/** Whether a value from a file is a parcel, as far as a store relies on it. */
export const isParcel = (value: unknown): value is Parcel => parcelSchema().safeParse(value).success;

let schema: z.ZodType | undefined;

function parcelSchema(): z.ZodType {
  if (schema) return schema;
  const [id, count] = [z.string().regex(SESSION_ID), z.int().nonnegative()];
  const events = z.array(z.string().refine((line) => line.startsWith("{") && !/[\r\n]/.test(line)));
  const run = z.object({ sessionId: id, length: count });
  const pages = z.array(z.object({ log: id, from: count, events }));
  const state = run.extend({ key: z.string(), updatedAt: z.int() });
  const archive = z.object({ key: z.string(), generation: run, archivedAt: z.int(), entry: z.object({}) });
  const note = {
    owner: z.string(),
    name: z.string().refine(isNoteName),
    text: z.string(),
    updatedAt: z.int(),
  };
  schema = z.discriminatedUnion("type", [
    z.object({ type: z.literal("session"), state, ended: z.array(run), inbox: events, pages }),
    z.object({ type: z.literal("archive"), archive, pages }),
    z.object({ type: z.literal("note"), ...note }),
    z.object({ type: z.literal("more"), pages }),
  ]);
  return schema;
}

/** A state without what belongs to one store or one process. */
export function portableState(state: SessionState): SessionState {
  const { lease: _1, unindexed: _2, indexings: _3, copied: _4, grafted: _5, ...portable } = state;
  return portable;
}
