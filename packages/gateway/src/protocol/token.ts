import { SessionError } from "@sessionkeep/runtime";

/** A token that a header can carry. The error never quotes it. */
export function readToken(token: unknown): string {
  const trimmed = typeof token === "string" ? token.trim() : "";
  if (/^[!-~]{1,1024}$/.test(trimmed)) return trimmed;
  throw new SessionError(
    "INVALID_ARGUMENT",
    "A gateway's token must be 1 to 1,024 ASCII characters, without spaces. `openssl rand -hex 32` makes one.",
  );
}
