import { serveGateway } from "@sessionkeep/gateway";
import { createClient } from "@sessionkeep/gateway/client";
import { onTestFinished } from "vitest";
import { setUp } from "../support/bot.js";
import { sqliteStore } from "../support/stores.js";

export const TOKEN = "a-token-for-tests";

/** A fresh store behind a gateway on a free port, and a client of it. */
export async function served({ store = sqliteStore, config = {}, ...options } = {}) {
  const bot = await setUp(store, config);
  const sessions = await bot.open();
  const logger = { warn: (line) => bot.logged.push(line), error: (line) => bot.logged.push(line) };
  const gateway = await serveGateway(sessions, { port: 0, token: TOKEN, pollEvery: 10, logger, ...options });
  onTestFinished(gateway.close);
  const post = (name, body, headers = {}) =>
    fetch(`${gateway.url}/api/${name}`, {
      method: "POST",
      headers: { authorization: `Bearer ${TOKEN}`, ...headers },
      body,
      duplex: "half",
    });
  return { ...bot, sessions, gateway, post, client: createClient(gateway) };
}

/** What a call returned, or the code and message of what it threw. */
export const outcome = (call) =>
  call.then(
    (result) => ({ result }),
    ({ name, code, message }) => ({ name, code, message }),
  );
