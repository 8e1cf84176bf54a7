// What the workers and the checker agree on.

/** Cleanup never takes these, so their data and their memory of deliveries last the whole run. */
export const PINNED = ["pinned0", "pinned1", "pinned2", "pinned3"];
/** These are archived and restored all the time. */
export const PASSING = Array.from({ length: 24 }, (_, n) => `passing${n}`);
export const REPORT_TO = PINNED[0];

export const CONFIG = {
  session: { lease: "200ms", maintenance: { maxEntries: 14, pruneAfterByKind: { cron: "1s" } } },
};

export const keyOf = (peer) => `agent:main:telegram:default:dm:${peer}`;
export const dm = (id, text, messageId) => ({
  channel: "telegram",
  peer: { kind: "direct", id },
  text,
  messageId,
});

/** Stores a reply that names the turn before it, and the reports that it was shown. Returns its own report. */
export function answer(turn, id) {
  const shown = Array.from(turn.context.system.matchAll(/found ([\w-]+)/g), ([, from]) => from);
  turn.append({ role: "assistant", content: `reply ${id}`, after: turn.data.last, shown });
  turn.setData({ last: id });
  return `found ${id}`;
}
