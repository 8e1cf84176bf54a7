import { describeError, SessionError } from "@sessionkeep/runtime";
import { createParser } from "eventsource-parser";
import { readToken } from "../protocol/token.js";
import type { Answer, LiveEvent } from "../protocol/types.js";
import { fromWire, toWire } from "../protocol/wire.js";

/** A gateway writes every 15 seconds, so a stream that is silent for this long has broken. */
const LONGEST_SILENCE = 45_000;

/** Which gateway to ask. */
export interface ClientOptions {
  /** Such as `http://127.0.0.1:7377`, or `https://bot.example.com/admin`. */
  readonly url: string | URL;
  readonly token: string;
  /** In place of the global `fetch`. A gateway's own handler works too. */
  readonly fetch?: (request: Request) => Promise<Response>;
}

/** The HTTP side of a client. Every failure is a `SessionError`. */
export class Connection {
  readonly #url: string;
  readonly #token: string;
  readonly #fetch: (request: Request) => Promise<Response>;

  constructor({ url, token, fetch: send = fetch }: ClientOptions) {
    this.#url = readUrl(String(url));
    this.#token = readToken(token);
    // A browser's fetch refuses to be called as another object's method.
    this.#fetch = (request) => send(request);
  }

  async call(name: string, args: unknown[]): Promise<unknown> {
    const body = toWire(args);
    try {
      return await readAnswer(await this.#send(name, { method: "POST", body }));
    } catch (error) {
      throw this.#failure(error);
    }
  }

  /** The events of one stream, until it ends or falls silent, or `signal` fires. */
  async *events(signal?: AbortSignal): AsyncGenerator<LiveEvent> {
    const events: LiveEvent[] = [];
    const parser = createParser({ onEvent: ({ data }) => events.push(fromWire(data) as LiveEvent) });
    let reader: ReadableStreamDefaultReader<string> | undefined;
    const hangUp = () => void reader?.cancel().catch(() => {});
    signal?.addEventListener("abort", hangUp);
    try {
      const response = await this.#send("events", { signal });
      if (!response.body || !response.headers.get("content-type")?.startsWith("text/event-stream")) {
        await readAnswer(response);
        throw new Error("the answer was no event stream");
      }
      reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      while (!signal?.aborted) {
        const silence = setTimeout(hangUp, LONGEST_SILENCE);
        const { done, value } = await reader.read().finally(() => clearTimeout(silence));
        if (done) return;
        parser.feed(value);
        yield* events.splice(0);
      }
    } catch (error) {
      if (!signal?.aborted) throw this.#failure(error);
    } finally {
      signal?.removeEventListener("abort", hangUp);
      hangUp();
    }
  }

  /** A redirect is never followed, so the token goes only where it was meant to. */
  #send(name: string, init: RequestInit): Promise<Response> {
    const headers = { authorization: `Bearer ${this.#token}`, "content-type": "application/json" };
    return this.#fetch(new Request(`${this.#url}/api/${name}`, { ...init, headers, redirect: "manual" }));
  }

  #failure(error: unknown): SessionError {
    if (error instanceof SessionError) return error;
    const reason = describeError((error instanceof Error && error.cause) || error);
    const message = `No gateway answered at ${this.#url} (${reason}). Check the URL, and that it is running.`;
    return new SessionError("STORE_UNAVAILABLE", message, { cause: error });
  }
}

async function readAnswer(response: Response): Promise<unknown> {
  const text = await response.text();
  const isJson = response.headers.get("content-type")?.startsWith("application/json");
  const answer = isJson ? (fromWire(text) as Answer | null) : undefined;
  if (answer?.error?.code) throw new SessionError(answer.error.code, answer.error.message);
  const isAnswer = response.ok && answer && Object.keys(answer).every((field) => field === "result");
  if (!isAnswer) throw new Error(`something else answered, with HTTP ${response.status}`);
  return answer.result;
}

/** The error does not quote the URL, which may hold a secret. */
function readUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password && !url.search) {
    return url.origin + url.pathname.replace(/\/+$/, "");
  }
  throw new SessionError(
    "INVALID_ARGUMENT",
    "A gateway's URL must look like http://127.0.0.1:7377, without a password or a query string.",
  );
}
