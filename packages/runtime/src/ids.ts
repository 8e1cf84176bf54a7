import { createHash, randomBytes } from "node:crypto";
import { DIGEST_LENGTH } from "@sessionkeep/core";

/** A SHA-256 in 43 characters that are safe in a key, a path or a URL. */
export const hash = (text: string): string => createHash("sha256").update(text).digest("base64url");

/** A short hash, by which a key recognises what it has already been given. */
export const digest = (text: string): string => hash(text).slice(0, DIGEST_LENGTH);

/** Names one open instance among all that will ever use a store. */
export const newInstanceId = (): string => randomBytes(9).toString("base64url");
