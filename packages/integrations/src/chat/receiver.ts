import {
  deriveSessionKey,
  isSilentReply,
  type Message,
  type Routed,
  SessionError,
  type Sessions,
  type Turn,
} from "@sessionkeep/runtime";
import { isAddressed } from "./addressed.js";
import type { Arrival, ChatHandler, ChatOptions } from "./types.js";

/** Takes a platform's messages. It resolves to false for one that was only recorded. */
export function createReceiver<Event, Data>(
  sessions: Sessions<Data>,
  handler: ChatHandler<Event, Data>,
  { system, shouldAnswer, prepare }: ChatOptions<Event>,
): (arrival: Arrival, event: Event) => Promise<boolean> {
  if (typeof sessions?.turn !== "function" || typeof handler !== "function") {
    throw new SessionError(
      "INVALID_ARGUMENT",
      "An integration needs open sessions and a handler. Pass the result of `await openSessions()`, then a function.",
    );
  }
  const inOrder = createOrdering();

  async function read(arrival: Arrival, event: Event) {
    const addressed = await isAddressed(sessions, arrival);
    const answers = shouldAnswer ? await shouldAnswer(event, addressed) : addressed;
    const inbound = { ...((!answers && arrival.unanswered) || arrival.chat), content: arrival.text };
    return { answers, inbound: prepare ? await prepare(inbound, event) : inbound };
  }

  return async (arrival, event) => {
    const { key } = deriveSessionKey(sessions.config, arrival.chat);
    const { answers, inbound } = await inOrder(key, () => read(arrival, event));
    if (!answers) {
      await sessions.record(inbound);
      return false;
    }
    try {
      const result = await sessions.turn(inbound, (turn) => answer(turn, handler, arrival, event), {
        system,
      });
      if (result.status === "command") await arrival.send(result.reply);
    } catch (error) {
      // Each attempt has thrown its own error. One more would only make the platform deliver it again.
      if (!(error instanceof SessionError && error.code === "TOO_MANY_ATTEMPTS")) throw error;
    }
    return true;
  };
}

/** Sends inside the turn, so that a reply that did not get through leaves the message to be run again. */
async function answer<Event, Data>(
  turn: Routed<Turn<Data>>,
  handler: ChatHandler<Event, Data>,
  arrival: Arrival,
  event: Event,
): Promise<void> {
  const { append } = turn;
  let hasReply = false;
  Object.assign(turn, {
    append(...messages: Message[]) {
      append(...messages);
      hasReply ||= messages.some(({ role }) => role === "assistant");
    },
  });
  const text: unknown = (await handler(turn, event)) ?? "";
  if (typeof text !== "string") {
    throw new SessionError(
      "INVALID_ARGUMENT",
      `The handler returned a value of type ${typeof text}. Return the reply's text, or nothing if you have sent it.`,
    );
  }
  if (isSilentReply(text)) return;
  if (!hasReply) append({ role: "assistant", content: text });
  await arrival.send(text, turn.signal);
}

/** Runs one key's work in the order of the calls, so that a quick message never overtakes a slow download. */
function createOrdering() {
  const latest = new Map<string, Promise<unknown>>();
  return async <Result>(key: string, work: () => Promise<Result>): Promise<Result> => {
    const result = (latest.get(key) ?? Promise.resolve()).then(work, work);
    latest.set(key, result);
    try {
      return await result;
    } finally {
      if (latest.get(key) === result) latest.delete(key);
    }
  };
}
