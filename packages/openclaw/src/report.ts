import { describeError } from "@sessionkeep/runtime";

/** What an import has stored so far, or in a dry run would store. */
export interface OpenClawCounts {
  /** Keys that gained a generation. */
  readonly sessions: number;
  readonly generations: number;
  readonly archives: number;
  /** The messages in those generations and archives. */
  readonly messages: number;
  readonly notes: number;
  /** Generations, archives and notes that the store already had. */
  readonly unchanged: number;
}

/** Something of OpenClaw's that is not part of any conversation here. */
export interface Unplaced {
  /** A file, a line, a row or a key. */
  readonly source: string;
  readonly why: string;
}

/** The outcome of an import. */
export interface OpenClawReport extends OpenClawCounts {
  readonly dryRun: boolean;
  readonly unplaced: Unplaced[];
  /** Where a conversation will not go on as it did, and what to do about it. */
  readonly warnings: string[];
}

/** How to import. */
export interface OpenClawImportOptions {
  /** Read everything and store nothing. */
  readonly dryRun?: boolean;
  /** Called as the import goes on, with the counts so far. */
  onProgress?(counts: OpenClawCounts): void;
}

/** What an import has to say, beside its counts. */
export class Remarks {
  readonly unplaced: Unplaced[] = [];
  readonly warnings = new Set<string>();

  leave(source: string, why: string): void {
    this.unplaced.push({ source, why });
  }

  warn(warning: string): void {
    this.warnings.add(warning);
  }

  /** The result of `read`. If it fails, its source is listed and the import goes on. */
  async attempt<Value>(source: string, read: () => Value | Promise<Value>): Promise<Value | undefined> {
    try {
      return await read();
    } catch (error) {
      this.leave(source, `It could not be read: ${describeError(error)}`);
      return undefined;
    }
  }
}
