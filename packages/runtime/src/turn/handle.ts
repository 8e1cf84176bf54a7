import {
  consumeNotices,
  copyRoute,
  describeError,
  fileReport,
  isSilentReply,
  joinSections,
  type Message,
  packData,
  packMessage,
  type Route,
  type SessionDraft,
  type ShownNotices,
  settleTurn,
  type Usage,
  unpackData,
  unpackMessage,
} from "@sessionkeep/core";
import { invalidArgument, readText } from "../arguments.js";
import { compactIfDue } from "../compaction/compact.js";
import type { Engine } from "../engine.js";
import { assembleContext, gatherSurroundings, missingItems } from "./context.js";
import type { Job } from "./job.js";
import { Output } from "./output.js";
import type { Admitted } from "./queue.js";
import { type RunningTurn, turnEnded } from "./running-turn.js";
import type { Turn, TurnContext, TurnHandler, TurnOutcome } from "./types.js";

/** One run of a handler, from building its context to its last commit. */
export class Handling<Data> {
  readonly #engine: Engine;
  readonly #job: Job;
  readonly #admitted: Admitted;
  readonly #running: RunningTurn;
  readonly #output: Output;
  #notices: ShownNotices | undefined;
  #flushes: Promise<unknown> | undefined;
  #hasReturned = false;

  constructor(engine: Engine, job: Job, admitted: Admitted, running: RunningTurn) {
    this.#engine = engine;
    this.#job = job;
    this.#admitted = admitted;
    this.#running = running;
    this.#output = new Output(engine.config.context.window, engine.limits.count);
  }

  /** What the handler throws is rethrown as it is, unless the turn had been aborted. */
  async run<Value>(handler: TurnHandler<Value, Data>, route: Route | undefined): Promise<TurnOutcome<Value>> {
    const running = this.#running;
    let value: Value;
    try {
      const turn = this.#toTurn(await this.#prepareContext(), route);
      if (running.isAborted) return { status: "aborted" };
      value = await this.#engine.lifetime.enter(turn.key, () => handler(turn));
    } catch (error) {
      const isStored = await this.#settle("failed", describeError(error)).catch((failure) => {
        this.#engine.logFailure(`storing a failed turn of "${running.cell.key}"`, failure);
        return true;
      });
      if (isStored) throw error;
      return { status: "aborted" };
    }
    const isStored = await this.#settle("handled", typeof value === "string" ? value : undefined);
    return isStored ? { status: "handled", value } : { status: "aborted" };
  }

  async #prepareContext(): Promise<TurnContext> {
    const [engine, job, running] = [this.#engine, this.#job, this.#running];
    const { cell, fence } = running;
    const surroundings = await gatherSurroundings(engine, cell, this.#admitted.state, job);
    if (engine.options.summarize) await compactIfDue(engine, running, job, surroundings);
    const mayLack = job.schedule || fence.attempt > 1;
    const extra = mayLack ? await missingItems(engine, cell, job, fence.sessionId, fence) : undefined;
    running.checkFence();
    const { sections, items, tokens } = assembleContext(engine, cell, job, surroundings, fence, extra);
    this.#notices = surroundings.notices;
    this.#output.startFrom(tokens);
    if (job.schedule) this.#output.append([job.schedule.prompt]);
    return { system: joinSections(sections), messages: items.map(({ message }) => unpackMessage(message)) };
  }

  #toTurn(context: TurnContext, route: Route | undefined): Turn<Data> {
    const [running, output] = [this.#running, this.#output];
    const { key, source, background, messageId, sender } = this.#job.request;
    const { state, attempt, reset } = this.#admitted;
    const checkOpen = () => {
      if (this.#hasReturned)
        throw turnEnded("has ended. Await your work inside the handler, or use sessions.append");
    };
    const turn = new TurnFields(running);
    return Object.assign(turn, {
      key,
      sessionId: state.sessionId,
      route: route && copyRoute(route),
      trigger: { source, background, messageId, sender: sender && { ...sender } },
      attempt,
      reset,
      context,
      data: unpackData<Data>(state.data),
      setData: (data: Partial<Data>) => {
        checkOpen();
        output.data = packData(data);
        Object.assign(turn, { data });
      },
      append: (...messages: readonly Message[]) => {
        checkOpen();
        output.append(messages.map(packMessage));
      },
      recordUsage: (usage: Usage) => {
        checkOpen();
        output.addUsage(usage);
      },
      flush: async () => {
        checkOpen();
        await this.#flush();
      },
      report: (text: string) => {
        checkOpen();
        if (!state.task && !state.parent) {
          throw invalidArgument("This turn has nobody to report to. Give its inbound a reportTo.");
        }
        output.report = readText(text, "A report");
      },
    });
  }

  /** One at a time, so that the output of one that fails is still stored in order. */
  #flush(): Promise<void> {
    const flush = async () => {
      const output = this.#output.take();
      try {
        await this.#running.writeOrThrow((draft) =>
          settleTurn(draft, this.#running.fence, output, "running"),
        );
      } catch (error) {
        this.#output.giveBack(output);
        throw error;
      }
    };
    const flushed = this.#flushes ? this.#flushes.then(flush) : flush();
    this.#flushes = flushed.catch(() => {});
    return flushed;
  }

  /** False if the turn has been fenced. `words` are what the handler returned or threw. */
  async #settle(outcome: "handled" | "failed", words: string | undefined): Promise<boolean> {
    const [running, output] = [this.#running, this.#output];
    this.#hasReturned = true;
    if (this.#flushes) await this.#flushes;
    running.release();
    const { messages, usage } = output.take();
    const isSilent = this.#job.schedule !== undefined && output.isSilent;
    const stored = { messages: isSilent ? [] : messages, usage, data: output.data };
    return running.write((draft) => {
      settleTurn(draft, running.fence, stored, outcome);
      if (this.#notices && outcome === "handled" && !isSilent) consumeNotices(draft, this.#notices);
      if (draft.state.task) this.#report(draft, outcome, words);
    });
  }

  /** A turn with `reportTo` reports its answer unasked. A failure is reported to whoever waits. */
  #report(draft: SessionDraft, outcome: "handled" | "failed", words: string | undefined): void {
    const { report, reply } = this.#output;
    if (outcome === "failed") {
      if (draft.state.task?.expected) fileReport(draft, { status: "failed", text: words });
    } else if (report !== undefined) {
      fileReport(draft, { status: "done", text: report });
    } else if (this.#job.request.reportTo) {
      const text = words ?? reply;
      if (text?.trim() && isSilentReply(text)) draft.set({ task: undefined });
      else fileReport(draft, { status: "done", text });
    }
  }
}

/** The signal is a getter of a class, since one on each turn's own object would be slow to make. */
class TurnFields {
  readonly #running: RunningTurn;

  constructor(running: RunningTurn) {
    this.#running = running;
  }

  get signal(): AbortSignal {
    return this.#running.signal;
  }
}
