import { clearOutbox, markSeen, type OutboxItem, receiveReport, TAGS } from "@sessionkeep/core";
import type { Engine } from "../engine.js";
import { digest } from "../ids.js";
import type { Cell } from "./cell.js";
import { scanStates } from "./stored.js";

/** Does the work that a key's commits have promised. What fails is logged, and stays for another try. */
export async function deliverOutbox(engine: Engine, cell: Cell): Promise<void> {
  const done = new Set<string>();
  const logFailure = (error: unknown) => engine.logFailure(`work promised by "${cell.key}"`, error);
  const deliver = (item: OutboxItem) => perform(engine, cell, item).then(() => done.add(item.id), logFailure);
  const items = cell.state?.outbox ?? [];
  await Promise.all(items.filter(({ type }) => type === "seen").map(deliver));
  for (const item of items) if (item.type !== "seen") await deliver(item);
  if (done.size > 0) await cell.update((draft) => clearOutbox(draft, done)).catch(logFailure);
}

/** Finishes what a process promised before it died. */
export async function deliverLeftovers(engine: Engine, signal: AbortSignal): Promise<void> {
  for await (const page of scanStates(engine.records, { tag: TAGS.outbox })) {
    for (const { key } of page) {
      if (signal.aborted) return;
      await engine.cells.use(key, (cell) => cell.update(() => {}).then(() => deliverOutbox(engine, cell)));
    }
  }
}

async function perform(engine: Engine, source: Cell, item: OutboxItem): Promise<void> {
  if (item.type === "tail") return engine.memory.saveTail(source, item);
  if (item.type === "seen") return engine.cells.update(item.room, (draft) => markSeen(draft, item.count));
  const { to: key, report } = item;
  const isNew = await engine.cells.update(key, (draft) => {
    // A parent that has been deleted is not brought back by its subagent.
    const isWanted = draft.current !== undefined || source.parts.kind !== "subagent";
    return isWanted && receiveReport(draft, digest(item.id), report);
  });
  if (isNew) engine.events.emit("report", () => ({ key, report: { ...report } }));
}
