import { once } from "node:events";
import type { Command } from "commander";
import type { Invocation } from "../invocation.js";
import { wholeNumber } from "../values.js";

export function addServe(program: Command, cli: Invocation): void {
  program
    .command("serve")
    .description("run the gateway and the web console")
    .option("--port <n>", "by default 7377", wholeNumber)
    .option("--host <host>", "by default 127.0.0.1, which only this machine can reach")
    .action(({ port, host }) =>
      cli.withSessions("serve", async (sessions) => {
        const { serveGateway } = await import("@sessionkeep/gateway");
        const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
        const gateway = await serveGateway(sessions, { port, host, token: cli.options.token || undefined });
        const { url } = gateway;
        // A token that the operator chose is already theirs, and must not reach a log.
        const token = gateway.tokenIsGenerated ? gateway.token : undefined;
        cli.answer({
          json: { url, token },
          text: () => `The console is at ${url}${token ? `\nIts token is ${token}` : ""}`,
        });
        await stopped;
        await gateway.close();
      }),
    );
}
