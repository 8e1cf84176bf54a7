import {
  type Config,
  type ContextLimits,
  contextLimits,
  describeError,
  estimateTokens,
  normalizeKey,
  type StoreAdapter,
} from "@sessionkeep/core";
import { Chores } from "./chores.js";
import { Events } from "./events.js";
import { newInstanceId } from "./ids.js";
import { Lifetime } from "./lifetime.js";
import { Memory } from "./memory/memory.js";
import type { Logger, SessionsOptions } from "./options.js";
import { Cells } from "./session/cells.js";
import { Records } from "./store/records.js";
import type { Lane } from "./turn/lane.js";

/** What the features of one open instance share. */
export class Engine {
  readonly id = newInstanceId();
  readonly config: Config;
  readonly options: SessionsOptions;
  readonly now: () => number;
  readonly logger: Logger;
  readonly limits: ContextLimits;
  readonly readOnly: boolean;
  /** Whether timers may run outside a turn. */
  readonly background: boolean;
  readonly lifetime = new Lifetime();
  readonly events = new Events((error) => this.logFailure("an event listener", error));
  readonly chores = new Chores(this);
  readonly cells = new Cells(this);
  /** The keys that have a turn running or waiting here. */
  readonly lanes = new Map<string, Lane>();
  readonly records: Records;
  readonly memory: Memory;

  constructor(config: Config, adapter: StoreAdapter, options: SessionsOptions) {
    const { now = () => Date.now(), logger = console, countTokens = estimateTokens } = options;
    this.config = config;
    this.options = options;
    this.now = () => Math.floor(now());
    this.logger = logger;
    this.limits = contextLimits(config, countTokens);
    this.readOnly = options.readOnly ?? false;
    this.background = !this.readOnly && (options.background ?? true);
    this.records = new Records(adapter, this.id, this.readOnly);
    this.memory = new Memory(this);
  }

  /** The one spelling of a key that a caller gave. */
  keyOf(input: string): string {
    return normalizeKey(this.config, input);
  }

  /** A public method: it is refused once the sessions are closed, and closing waits for it. */
  method<Args extends unknown[], Result>(call: (...args: Args) => Promise<Result>) {
    return (...args: Args): Promise<Result> => this.lifetime.track(() => call(...args));
  }

  /** Logs a failure that has no caller to be thrown to. */
  logFailure(activity: string, error: unknown): void {
    this.logger.error(`sessionkeep: ${activity} failed: ${describeError(error)}`);
  }
}
