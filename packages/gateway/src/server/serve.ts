import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import { describeError, type SessionData, SessionError, type Sessions } from "@sessionkeep/runtime";
import { createGateway, type Gateway, type GatewayOptions } from "./gateway.js";

/** The port that `serveGateway` takes unless told otherwise. */
export const DEFAULT_PORT = 7377;

const LOOPBACK = "127.0.0.1";

/** How long closing waits for calls under way. */
const GRACE = 5000;

/** Where to listen. */
export interface ServeOptions<Data = SessionData> extends GatewayOptions<Data> {
  /** The default is 7377. With 0, the system picks a free one. */
  readonly port?: number;
  /** The default is 127.0.0.1, which only this machine can reach. */
  readonly host?: string;
}

/** A gateway that is listening. */
export interface RunningGateway extends Pick<Gateway, "token" | "tokenIsGenerated"> {
  /** The address of the console, and the `url` for a client. */
  readonly url: string;
  /** Stops listening, and gives calls under way five seconds to finish. The sessions stay open. */
  close(): Promise<void>;
}

/** Runs a gateway on a server of its own. */
export async function serveGateway<Data>(
  sessions: Sessions<Data>,
  options: ServeOptions<Data> = {},
): Promise<RunningGateway> {
  const { port = DEFAULT_PORT, basePath = "" } = options;
  // Node reads an empty host as every interface.
  const host = options.host || LOOPBACK;
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw new SessionError("INVALID_ARGUMENT", "port must be a whole number from 0 to 65535.");
  }
  const gateway = createGateway(sessions, options);
  const server = createServer(getRequestListener(gateway, { overrideGlobalObjects: false }));
  const answering = new Set<ServerResponse>();
  server.on("request", (_, response) => {
    answering.add(response);
    response.once("close", () => answering.delete(response));
  });
  await once(server.listen(port, host), "listening").catch((cause) => {
    const message = `The gateway cannot start (${describeError(cause)}). Choose another port or host.`;
    throw new SessionError("INVALID_ARGUMENT", message, { cause });
  });

  async function close(): Promise<void> {
    gateway.close();
    const closed = new Promise((resolve) => server.close(resolve));
    const answered = Promise.allSettled(Array.from(answering, (response) => once(response, "close")));
    await Promise.race([answered, sleep(GRACE, undefined, { ref: false })]);
    server.closeAllConnections();
    await closed;
  }

  const { token, tokenIsGenerated } = gateway;
  const origin = `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  return { url: origin + basePath.replace(/\/$/, ""), token, tokenIsGenerated, close };
}
