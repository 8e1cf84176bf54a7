import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** Listens on a loopback port until the test ends, and returns the port. */
export async function listen(serve: (socket: Socket) => void) {
  const sockets: Socket[] = [];
  const server = createServer((socket) => {
    sockets.push(socket.on("error", () => {}));
    serve(socket);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(async () => {
    for (const socket of sockets) socket.destroy();
    await once(server.close(), "close");
  });
  return (server.address() as AddressInfo).port;
}

/** The message with which the server says that a statement's transaction has ended. */
const READY_FOR_QUERY = Buffer.from("Z\0\0\0\x05I");

/** A network in front of a throwaway cluster, which can break once as a request or its answer passes. */
export async function startRelay(cluster: { url: string; port: number }) {
  let losing: "request" | "answer" | undefined;
  const port = await listen((near) => {
    const far = connect(cluster.port, "127.0.0.1").on("error", () => {});
    near.on("close", () => far.destroy());
    far.on("close", () => near.destroy());
    const cut = () => {
      losing = undefined;
      near.destroy();
    };
    near.on("data", (data) => (losing === "request" ? cut() : far.write(data)));
    far.on("data", (data) => {
      if (losing !== "answer") near.write(data);
      else if (data.includes(READY_FOR_QUERY)) cut();
    });
  });
  return {
    url: Object.assign(new URL(cluster.url), { port }).href,
    loseNext(what: "request" | "answer") {
      losing = what;
    },
  };
}
