import { createHash, timingSafeEqual } from "node:crypto";
import { SessionError } from "@sessionkeep/runtime";
import type { MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { failure } from "./failures.js";

/** Digests have one length, so a comparison gives away neither the token's text nor its length. */
const digest = (text: string) => createHash("sha256").update(text).digest();

/** Refuses a request without the bearer token. No cookie or query string can stand in for the header. */
export function requireToken(token: string): MiddlewareHandler {
  const expected = digest(token);
  return async (c, next) => {
    const [, given = ""] = /^Bearer +(\S+)$/i.exec(c.req.header("authorization") ?? "") ?? [];
    if (timingSafeEqual(digest(given), expected)) return next();
    c.header("www-authenticate", "Bearer");
    throw new SessionError(
      "UNAUTHORIZED",
      "The token is missing or wrong. Use the gateway's SESSIONKEEP_TOKEN, or the one that it showed at start.",
    );
  };
}

/** Refuses another origin's page. `Sec-Fetch-Site` comes first, since a proxy may rewrite `Host`. */
export const requireSameOrigin: MiddlewareHandler = async (c, next) => {
  const { "sec-fetch-site": site, origin } = c.req.header();
  const isOwn = site
    ? site === "same-origin" || site === "none"
    : !origin || (URL.canParse(origin) && new URL(origin).host === new URL(c.req.url).host);
  if (isOwn) return next();
  const message = "The gateway answers no page of another origin. Call it from a server, or use its console.";
  return failure(c, new SessionError("UNAUTHORIZED", message), 403);
};

/** A page may run the console's own files and nothing else, and may never turn a string into markup. */
export const protectPages = secureHeaders({
  // That is for whoever ends TLS to decide: it binds the whole domain.
  strictTransportSecurity: false,
  xFrameOptions: "DENY",
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    scriptSrc: ["'self'"],
    styleSrc: ["'self'"],
    connectSrc: ["'self'"],
    imgSrc: ["'self'", "blob:"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
    requireTrustedTypesFor: ["'script'"],
  },
});
