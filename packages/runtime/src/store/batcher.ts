import { setImmediate } from "node:timers";

interface Waiting<Input, Output> {
  readonly input: Input;
  resolve(output: Output | Promise<Output>): void;
}

/** How the calls of one adapter method are merged. */
export interface BatchOptions<Input, Output> {
  readonly concurrency: number;
  run(inputs: Input[]): Promise<readonly Output[]>;
  /** Settles one input of a batch that threw, so that it shares no other's fate. */
  recover(input: Input): Promise<Output>;
  sizeOf?(input: Input): number;
}

const MOST_INPUTS = 256;
const MOST_BYTES = 32 * 2 ** 20;
/** Below this, splitting a batch costs more than the overlap gains. */
const FEWEST_TO_SPLIT = 16;

/** Merges the calls of one pass of the event loop, and those that arrive while the store is busy. */
export class Batcher<Input, Output> {
  readonly #options: BatchOptions<Input, Output>;
  readonly #queue: Waiting<Input, Output>[] = [];
  #running = 0;
  #isScheduled = false;

  constructor(options: BatchOptions<Input, Output>) {
    this.#options = options;
  }

  add(input: Input): Promise<Output> {
    return new Promise((resolve) => {
      this.#queue.push({ input, resolve });
      this.#schedule();
    });
  }

  #schedule(): void {
    if (this.#isScheduled || this.#queue.length === 0 || this.#running >= this.#options.concurrency) return;
    this.#isScheduled = true;
    setImmediate(this.#flush);
  }

  readonly #flush = (): void => {
    this.#isScheduled = false;
    while (this.#queue.length > 0 && this.#running < this.#options.concurrency) void this.#run(this.#take());
  };

  #take(): Waiting<Input, Output>[] {
    const { concurrency, sizeOf } = this.#options;
    const share = Math.ceil(this.#queue.length / (concurrency - this.#running));
    const most = Math.min(MOST_INPUTS, Math.max(FEWEST_TO_SPLIT, share));
    let [count, bytes] = [0, 0];
    for (const { input } of this.#queue) {
      bytes += sizeOf?.(input) ?? 0;
      if (count === most || (count > 0 && bytes > MOST_BYTES)) break;
      count++;
    }
    return this.#queue.splice(0, count);
  }

  async #run(batch: Waiting<Input, Output>[]): Promise<void> {
    this.#running++;
    try {
      const outputs = await this.#options.run(batch.map(({ input }) => input));
      for (const [index, { resolve }] of batch.entries()) resolve(outputs[index] as Output);
    } catch {
      for (const { input, resolve } of batch) resolve(this.#options.recover(input));
    }
    this.#running--;
    this.#schedule();
  }
}
