import { openSessions } from "sessionkeep";
import { serveGateway } from "sessionkeep/gateway";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { eventually } from "../support/bot.js";
import { sqliteStore } from "../support/stores.js";
import { browserPath, DESKTOP, launchBrowser, signIn } from "./browser.mjs";
import { fillSample, sampleConfig, sampleOptions } from "./sample.mjs";

let browser;

/** A suite that runs in Chromium. Without one it is skipped aloud, unless REQUIRE_BROWSER is set. */
export function inBrowser(name, define) {
  if (!browserPath) {
    const missing = "Chromium is not installed, and TEST_BROWSER names no other.";
    if (process.env.REQUIRE_BROWSER) throw new Error(`REQUIRE_BROWSER is set, but ${missing}`);
    process.stderr.write(`Skipped the browser tests "${name}": ${missing}\n`);
  }
  describe.skipIf(!browserPath)(name, () => {
    beforeAll(async () => {
      browser = await launchBrowser();
    });
    afterAll(() => browser?.close());
    define();
  });
}

/** The built console on the sample store. A test fails if its page throws or breaks the security policy. */
export async function opened({ viewport = DESKTOP, signedIn = true, fill = fillSample, ...options } = {}) {
  const { config: store, destroy } = await sqliteStore.create();
  onTestFinished(destroy);
  const config = { ...sampleConfig, store: { ...store, durability: "process" } };
  const clock = { now: Date.now() };
  const sessions = await openSessions(config, { ...sampleOptions, now: () => clock.now, background: false });
  onTestFinished(() => sessions.close());
  await fill(sessions, clock);

  async function serve(overrides = {}) {
    const chat = (turn) => turn.append({ role: "assistant", content: "At your service." });
    const logger = { warn() {}, error() {} };
    const gateway = await serveGateway(sessions, {
      port: 0,
      pollEvery: 20,
      chat,
      logger,
      ...options,
      ...overrides,
    });
    onTestFinished(gateway.close);
    return gateway;
  }
  const gateway = await serve();

  const page = await browser.newPage({ viewport });
  page.setDefaultTimeout(60_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => /Content Security|Trusted/.test(line.text()) && faults.push(line.text()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  if (signedIn) await signIn(page, gateway);

  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const follow = (name) => page.getByRole("link", { name }).first().click();
  const shows = (selector, text) =>
    eventually(async () => expect((await page.locator(selector).allTextContents()).join("\n")).toMatch(text));
  return { sessions, config, clock, gateway, serve, page, faults, press, follow, shows };
}
