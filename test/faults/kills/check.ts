// Compares a store with what its callers were told. A call that got no answer may have happened or not.
import { familyOf } from "../support.js";

/** What an answer may be in the ordinary course of things. */
const REFUSALS = {
  turn: ["TOO_MANY_ATTEMPTS"],
  reset: ["NOT_FOUND"],
  compact: ["NOT_FOUND", "CONFLICT"],
  restore: ["NOT_FOUND", "CONFLICT"],
};

/** Every way in which the store breaks a promise, each as "kind: detail". */
export function findViolations({ calls, sessions }) {
  const byId = new Map(calls.map((call) => [call.id, call]));
  const transcripts = sessions.map((session) => ({
    ...session,
    generations: session.generations.map(toEvents),
  }));
  const generations = transcripts.flatMap(({ generations }) => generations);
  return [
    ...checkCalls(calls, sessions, generations.flat()),
    ...generations.flatMap((events) => [...checkNumbers(events), ...checkOrder(events, byId)]),
    ...transcripts.flatMap((session) => [
      ...(session.pinned ? checkChain(session, byId) : checkTurns(session, byId)),
    ]),
  ];
}

const toEvents = ({ sessionId, items }) =>
  items.map(({ seq, message, summary }) => {
    const text = message?.content ?? summary;
    const [role, id] = text.split(" ");
    return { ...message, text, role, id, seq, place: `${familyOf(sessionId)} ${seq}` };
  });

function* checkCalls(calls, sessions, events) {
  // Two branches of one session share their start, so it is a second place that makes a double.
  const places = new Map();
  for (const { text, shown = [], place } of events) {
    const texts = [text, ...shown.map((id) => `found ${id}`)];
    for (const [n, one] of texts.entries())
      places.set(one, (places.get(one) ?? new Set()).add(`${place} ${n}`));
  }
  const families = new Set(
    sessions.flatMap(({ generations }) => generations.map(({ sessionId }) => familyOf(sessionId))),
  );
  function* expectCount(text, least, most) {
    const count = places.get(text)?.size ?? 0;
    if (count < least) yield `lost: ${text}`;
    if (count > most) yield `${most === 0 ? "unacknowledged" : "doubled"}: ${text}`;
  }

  for (const { kind, id, deliveries, result, error } of calls) {
    if (error && !REFUSALS[kind]?.includes(error.code)) yield `failed: ${kind} ${id}: ${error.message}`;
    const status = result?.status;
    // A redelivery after a reset is stored in the new session too.
    yield* expectCount(`ask ${id}`, status ? 1 : 0, deliveries);
    yield* expectCount(`reply ${id}`, status === "handled" ? 1 : 0, status === "aborted" ? 0 : 1);
    yield* expectCount(`summary ${id}`, result?.outcome === "compacted" ? 1 : 0, 1);
    const reports = kind === "report" && places.has(`reply ${id}`) ? 1 : 0;
    yield* expectCount(`found ${id}`, reports, reports);
    for (const sessionId of kind === "reset" && result
      ? [result.sessionId, result.reset.previousSessionId]
      : []) {
      if (!families.has(familyOf(sessionId))) yield `lost: generation ${sessionId} of reset ${id}`;
    }
  }
}

function* checkNumbers(events) {
  const seen = new Set();
  for (const [index, { seq, text, place }] of events.entries()) {
    if (seq !== index + 1) yield `gap: before ${place}`;
    if (seen.has(text) && text !== "automatic") yield `doubled: ${text} in one transcript`;
    seen.add(text);
  }
}

/** A call that ended before another began comes before it. */
function* checkOrder(events, byId) {
  let latestBegin = 0;
  for (const { id, text } of events) {
    const { begin = 0, end } = byId.get(id) ?? {};
    if (end < latestBegin) yield `reordered: ${text}`;
    latestBegin = Math.max(latestBegin, begin);
  }
}

/** Each turn found the data that the one before it left. */
function* checkChain({ key, data, generations }, byId) {
  yield* checkOrder(generations.flat(), byId);
  let last;
  for (const { id, after } of generations.flat().filter(({ role }) => role === "reply")) {
    if (after !== last) yield `overlapped: ${id} followed ${after}, not ${last}`;
    last = id;
  }
  if (data.last !== last) yield `lost: the data of ${key}`;
}

/** Once a turn has begun, an earlier one writes nothing. What is only recorded may come between. */
function* checkTurns({ generations }, byId) {
  for (const events of generations) {
    let running;
    for (const { role, id, text } of events) {
      if (role === "ask" && byId.get(id).kind !== "record") running = id;
      else if (["step", "reply"].includes(role) && id !== running)
        yield `overlapped: ${text} during ${running}`;
    }
  }
}
