// Times the console on 50,000 sessions and a 10,000-message conversation. Build first, and run with --expose-gc.
import { mkdtemp, rm } from "node:fs/promises";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deriveSessionKey, openSessions } from "sessionkeep";
import { serveGateway } from "sessionkeep/gateway";
import { DESKTOP, launchBrowser } from "./browser.mjs";

const [SESSIONS, MESSAGES, BATCH] = [50_000, 10_000, 500];
const MAIN = "agent:main:main";

const folder = await mkdtemp(join(tmpdir(), "sessionkeep-"));
const store = { adapter: "sqlite", path: join(folder, "sessions.db"), durability: "process" };
const open = () => openSessions({ store }, { background: false });
const sessions = await open();
const chatOf = (id) => ({ channel: "telegram", peer: { kind: id % 5 ? "direct" : "group", id } });

async function forEveryChat(change) {
  for (let from = 0; from < SESSIONS; from += BATCH) {
    await Promise.all(Array.from({ length: BATCH }, (_, index) => change(chatOf(from + index))));
  }
}

await forEveryChat((chat) => sessions.record({ ...chat, text: "hello" }));
const messageOf = (_, index) => ({
  role: index % 2 ? "assistant" : "user",
  content: `Message ${index + 1} of many.`,
});
await sessions.append(MAIN, Array.from({ length: MESSAGES }, messageOf));
await sessions.tick();

const gateway = await serveGateway(sessions, { port: 0 });
const browser = await launchBrowser();
const page = await browser.newPage({ viewport: DESKTOP });
const follow = (text) => page.locator("a", { hasText: text }).first().click();
const press = (text) => page.locator("button", { hasText: text }).click();

async function time(name, act, selector) {
  const start = performance.now();
  await act();
  await page.waitForFunction((wanted) => document.querySelector(wanted), selector);
  console.log(`${name}: ${Math.round(performance.now() - start)} ms`);
}

await page.goto(gateway.url);
await page.getByLabel("Token").fill(gateway.token);
await time("Sign in, until Home shows", () => press("Sign in"), `[data-seq="${MESSAGES}"]`);
await time("Then, until live", () => {}, '[data-state="live"]');
await time("Earlier messages", () => press("Earlier messages"), `[data-seq="${MESSAGES - 50}"]`);
const other = await open();
const append = () => other.append(MAIN, { role: "user", content: "new" });
await time("Another process's message", append, `[data-seq="${MESSAGES + 1}"]`);
await other.close();
await time("The list", () => follow("All sessions"), "td");
await time("Its next page", () => follow("Older"), ".pager a + a");
await follow("Search");
await page.getByRole("searchbox").fill("message 5000");
await time("Search", () => page.keyboard.press("Enter"), ".hits a");
await time("Opening the hit", () => page.locator(".hits a").first().click(), '[data-seq="5000"]');
await time("Storage and the audit", () => follow("Storage"), "[aria-label=Audit] li");
await time("Cleanup preview", () => press("Preview"), "[aria-label=Cleanup] li");
await browser.close();

const headers = { authorization: `Bearer ${gateway.token}` };
const stalled = await new Promise((resolve) => get(`${gateway.url}/api/events`, { headers }, resolve));
for (const round of [1, 2, 3]) {
  await forEveryChat((chat) =>
    sessions.patch(deriveSessionKey(sessions.config, chat).key, { label: `${round}` }),
  );
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  const megabytes = Math.round((heapUsed + arrayBuffers) / 2 ** 20);
  console.log(`Memory after ${round * SESSIONS} changes that a client has not read: ${megabytes} MB`);
}
stalled.destroy();

await gateway.close();
await sessions.close();
await rm(folder, { recursive: true });
