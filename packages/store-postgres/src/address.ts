import { SessionError } from "@sessionkeep/core";
import pg from "pg";

/** A database, as messages may speak of it. */
export interface Address {
  /** The server, the database and the schema, without a password. */
  readonly location: string;
  /** Takes the password out of a text that came from the driver or the server. */
  redact(text: string): string;
}

/**
 * Refuses a URL in which a part of the password would be read as a host, a port or a database, since
 * those are shown. No message quotes the URL.
 */
export function checkUrl(url: unknown): asserts url is string {
  const [, path, query = ""] =
    (typeof url === "string" && /^postgres(?:ql)?:\/\/[^/?#]*([^?#]*)(?:\?([^#]*))?$/.exec(url)) || [];
  const names = [...new URLSearchParams(query).keys()];
  if (path === undefined || [path, ...names].some((part) => part.includes("@"))) throw malformed();
}

/** Reads a pool's settings as the driver does, with the PG* variables for what they leave out. */
export function describeAddress(config: pg.PoolConfig, schema: string): Address {
  const { user = "", host, port, database = "", password } = parse(config);
  if ([user, host, database].some((part) => /password=/i.test(part))) throw malformed();
  const server = host.includes(":") && !host.startsWith("[") ? `[${host}]` : host;
  return {
    location: `postgres://${server}:${port}/${database} (schema ${schema})`,
    redact: (text) => (typeof password === "string" && password ? text.replaceAll(password, "***") : text),
  };
}

function parse(config: pg.PoolConfig): pg.Client {
  try {
    return new pg.Client(config);
  } catch (error) {
    // The parser's error holds its input, so it cannot be the cause.
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (!syscall) throw malformed();
    throw new SessionError(
      "INVALID_CONFIG",
      `A certificate or key file in store.url cannot be read (${code}). Check sslcert, sslkey and sslrootcert.`,
    );
  }
}

function malformed(): SessionError {
  return new SessionError(
    "INVALID_CONFIG",
    "store.url is not a Postgres URL. Write it as postgres://USER@HOST:PORT/DATABASE, with the password " +
      "after USER and a colon, and percent-encode characters such as / ? # @ in it.",
  );
}
