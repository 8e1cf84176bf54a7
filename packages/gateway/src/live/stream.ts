import type { Handler } from "hono";
import type { LiveEvent } from "../protocol/types.js";
import { toWire } from "../protocol/wire.js";
import type { Feed } from "./feed.js";
import { Mailbox } from "./mailbox.js";

/** A comment at this interval keeps proxies from closing a quiet stream. */
const KEEP_ALIVE = 15_000;
/** A client that takes nothing for this long is dropped. */
const LONGEST_STALL = 60_000;
/** Even a client that vanished without a trace is let go after this. A live one connects again. */
const LONGEST_STREAM = 60 * 60_000;

const format = (event: LiveEvent) => `event: ${event.type}\ndata: ${toWire(event)}\n\n`;

/** Server-sent events. Nothing is written until the client has taken what came before. */
export const eventStream =
  (feed: Feed): Handler =>
  (c) => {
    feed.requireRoom();
    const mailbox = new Mailbox();
    const endsAt = performance.now() + LONGEST_STREAM;
    let stall: NodeJS.Timeout | undefined;
    const leave = () => {
      clearTimeout(stall);
      feed.leave(mailbox);
    };

    async function pull(controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
      // Joining waits for the first read, since the body of a HEAD request is neither read nor cancelled.
      if (!stall) feed.join(mailbox);
      clearTimeout(stall);
      const events = stall ? await mailbox.take(KEEP_ALIVE) : [];
      if (performance.now() > endsAt) leave();
      if (mailbox.isClosed) return controller.close();
      stall = setTimeout(leave, LONGEST_STALL).unref();
      controller.enqueue(Buffer.from(events.map(format).join("") || ":\n\n"));
    }

    return c.body(new ReadableStream({ pull, cancel: leave }, { highWaterMark: 0 }), 200, {
      "content-type": "text/event-stream",
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
    });
  };
