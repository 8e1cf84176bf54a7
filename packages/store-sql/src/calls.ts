import { SessionError } from "@sessionkeep/core";

/** Admits a store's calls, gives their failures a code, and lets them finish before it closes. */
export interface CallGate {
  /** Runs a call, unless the store is closed. */
  read<Result>(call: () => Promise<Result>): Promise<Result>;
  /** The same, but a read-only store refuses it too. */
  write<Result>(call: () => Promise<Result>): Promise<Result>;
  /** Refuses new calls, waits for running ones, and releases the store. */
  close(): Promise<void>;
}

/** What a `CallGate` needs to know of its store. */
export interface GatedStore {
  readonly location: string;
  readonly readOnly: boolean;
  /** Turns a driver's error into one with a code and a remedy. */
  explain(error: unknown): SessionError;
  /** Called once, after the last call has ended. */
  release(): unknown;
}

/** Makes the gate of one open store. */
export function createCallGate({ location, readOnly, explain, release }: GatedStore): CallGate {
  const running = new Set<Promise<unknown>>();
  let closing: Promise<void> | undefined;

  async function admit<Result>(call: () => Promise<Result>): Promise<Result> {
    if (closing) throw new SessionError("CLOSED", `The store at ${location} is closed. Open it again.`);
    const result = call();
    running.add(result);
    try {
      return await result;
    } catch (error) {
      throw explain(error);
    } finally {
      running.delete(result);
    }
  }

  async function refuse(): Promise<never> {
    throw new SessionError("READ_ONLY", `The store at ${location} is read-only. Open it without readOnly.`);
  }

  return {
    read: admit,
    write: readOnly ? refuse : admit,
    close() {
      closing ??= Promise.allSettled(running).then(async () => void (await release()));
      return closing;
    },
  };
}
