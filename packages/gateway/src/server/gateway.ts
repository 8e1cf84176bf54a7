import { randomBytes } from "node:crypto";
import { type Logger, type SessionData, SessionError, type Sessions } from "@sessionkeep/runtime";
import { Hono } from "hono";
import { Feed } from "../live/feed.js";
import { eventStream } from "../live/stream.js";
import { METHODS } from "../protocol/methods.js";
import { readToken } from "../protocol/token.js";
import { callRoute } from "./calls.js";
import { serveConsole } from "./console.js";
import { answerErrors, failure } from "./failures.js";
import { protectPages, requireSameOrigin, requireToken } from "./guards.js";
import { type ChatSettings, ownMethods } from "./own-methods.js";

/** How to make a gateway. */
export interface GatewayOptions<Data = SessionData> extends ChatSettings<Data> {
  /** The default is `SESSIONKEEP_TOKEN`, or else a random one. */
  readonly token?: string;
  /** Where it is mounted, such as `"/admin"`, if your server leaves that in the URL. */
  readonly basePath?: string;
  /** `false` serves only the API. */
  readonly console?: boolean;
  /** Milliseconds between looks for other processes' changes, while a client listens. The default is 1,000. */
  readonly pollEvery?: number;
  /** The default is `console`. */
  readonly logger?: Logger;
}

/** A standard fetch handler. */
export interface Gateway {
  (request: Request): Promise<Response>;
  /** What every call must bear. */
  readonly token: string;
  /** The token was made up here, so nobody has it until you show it. */
  readonly tokenIsGenerated: boolean;
  /** Every route that it answers, such as `POST /api/list`. */
  readonly routes: readonly string[];
  /** Ends the event streams. The sessions stay open. */
  close(): void;
}

/** The HTTP API over `sessions`, to mount in your own server. Whoever has the token can read and erase all. */
export function createGateway<Data>(sessions: Sessions<Data>, options: GatewayOptions<Data> = {}): Gateway {
  const { basePath = "", pollEvery = 1000, logger = console } = options;
  if (!/^(\/[\w.~-]+)*\/?$/.test(basePath)) throw invalidOption('basePath must be a path such as "/admin".');
  if (!(pollEvery >= 1 && pollEvery < 2 ** 31))
    throw invalidOption("pollEvery must be milliseconds, from 1.");
  const given = options.token ?? (process.env.SESSIONKEEP_TOKEN || undefined);
  const token = readToken(given ?? randomBytes(32).toString("base64url"));
  const base = basePath.replace(/\/$/, "");
  const api = { ...sessions, ...ownMethods(sessions, options) };
  const feed = new Feed(sessions as Sessions, { pollEvery, logger });

  const app = new Hono();
  app.use(protectPages);
  app.use(`${base}/api/*`, requireToken(token), requireSameOrigin, (c, next) => {
    c.header("cache-control", "no-store");
    return next();
  });
  for (const [name, schema] of Object.entries(METHODS)) {
    app.post(`${base}/api/${name}`, callRoute(api, name, schema));
  }
  app.get(`${base}/api/events`, eventStream(feed));
  if (options.console !== false) serveConsole(app, base);
  app.onError(answerErrors(logger));
  app.notFound((c) => {
    const message = "The gateway has no such route. Check the URL, and that it is as new as its client.";
    return failure(c, new SessionError("NOT_FOUND", message));
  });

  return Object.assign(async (request: Request) => app.fetch(request), {
    token,
    tokenIsGenerated: given === undefined,
    routes: [
      ...new Set(
        app.routes.filter(({ method }) => method !== "ALL").map(({ method, path }) => `${method} ${path}`),
      ),
    ],
    close: () => feed.close(),
  });
}

const invalidOption = (message: string) => new SessionError("INVALID_ARGUMENT", message);
