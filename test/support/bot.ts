import { fork } from "node:child_process";
import { on, once } from "node:events";
import { openSessions } from "@sessionkeep/runtime";
import { describe, onTestFinished, test, vi } from "vitest";
import { durableStores } from "./stores.js";

export const adapters = {
  json: () => import("@sessionkeep/store-json"),
  sqlite: () => import("@sessionkeep/store-sqlite"),
  postgres: () => import("@sessionkeep/store-postgres"),
};

export const MAIN = "agent:main:main";
export const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];
export const dmKey = (id, channel = "telegram") => `agent:main:${channel}:default:dm:${id}`;
export const roomKey = (id) => `agent:main:telegram:group:${id}`;

export const dm = (id, text, extra = {}) => ({
  channel: "telegram",
  peer: { kind: "direct", id },
  text,
  ...extra,
});
export const room = (id, text, extra = {}) => ({
  channel: "telegram",
  peer: { kind: "group", id },
  text,
  ...extra,
});

/** The contents of messages. */
export const texts = (messages) => messages.map(({ content }) => content);

/** A handler that answers, and returns its context. */
export const reply =
  (content = "ok") =>
  (turn) => {
    turn.append({ role: "assistant", content });
    return turn.context;
  };

/** A promise that a test resolves. */
export function gate() {
  let open;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

/** Starts a turn, and resolves once its handler is running. It answers when `finish` is called. */
export async function hold(sessions, inbound, options?) {
  const [started, finishing] = [gate(), gate()];
  const handler = async (turn) => {
    started.open(turn);
    await finishing.opened;
    return reply("held")(turn);
  };
  const result = sessions.turn(inbound, handler, options);
  const finish = () => {
    finishing.open();
    return result;
  };
  onTestFinished(() => finishing.open());
  return { turn: await started.opened, finish };
}

/** Waits for a condition. The limit only ends a test that hangs. */
export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

/**
 * A fresh store, and `open` for any number of instances on it. They share a clock that the test sets, run
 * no timers unless asked, and are closed when the test ends.
 */
export async function setUp(store, baseConfig = {}) {
  const { config: storeConfig, destroy } = await store.create();
  onTestFinished(destroy);
  const clock = { now: Date.UTC(2026, 2, 1, 12) };
  const logged = [];
  const logger = { warn: (line) => logged.push(line), error: (line) => logged.push(line) };
  const configWith = (config = baseConfig) => ({
    store: { ...storeConfig, durability: "process" },
    ...config,
  });

  async function open(config = baseConfig, options = {}) {
    const defaults = { adapters, logger, background: false, now: () => clock.now };
    const sessions = await openSessions(configWith(config), { ...defaults, ...options });
    onTestFinished(() => sessions.close());
    return sessions;
  }

  /** The adapter itself, for a test that watches or breaks its calls. */
  async function openAdapter() {
    const adapter = await (await adapters[store.name]()).default({ ...storeConfig, durability: "process" });
    onTestFinished(() => adapter.close());
    return adapter;
  }

  return {
    open,
    openAdapter,
    clock,
    logged,
    storeConfig,
    start: (script, config?) => startProcess(script, configWith(config)),
  };
}

/**
 * Runs `script` in a real process, on the built package. It is given `{ sessions, send, next, sleep, dm }`,
 * and may use nothing from the test's own scope.
 */
export function startProcess(script, config) {
  const child = fork(new URL("bot-process.mjs", import.meta.url), [String(script), JSON.stringify(config)], {
    execArgv: [],
  });
  const messages = on(child, "message", { close: ["disconnect"] });
  const exited = once(child, "exit").then(([code, signal]) => code ?? signal);
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await exited;
  });
  return {
    exited,
    send: (message) => child.send(message),
    next: async () => (await messages.next()).value?.[0],
    kill: (signal = "SIGKILL") => child.kill(signal),
  };
}

/** Runs the same tests on JSON, SQLite and Postgres. `processTest` is for those with several connections. */
export function onEveryStore(define) {
  describe.each(durableStores)("$name", (store) => define(store, test.skipIf(!store.multiProcess)));
}
