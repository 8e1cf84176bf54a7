// Takes docs/console.png. Build first.
import { fileURLToPath } from "node:url";
import { openSessions } from "sessionkeep";
import { serveGateway } from "sessionkeep/gateway";
import { DESKTOP, launchBrowser, signIn } from "./browser.mjs";
import { fillSample, sampleConfig, sampleOptions } from "./sample.mjs";

const clock = { now: Date.now() };
const config = { ...sampleConfig, store: { adapter: "memory" } };
const sessions = await openSessions(config, { ...sampleOptions, now: () => clock.now, background: false });
await fillSample(sessions, clock);
const gateway = await serveGateway(sessions, { port: 0, chat() {} });

const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { ...DESKTOP, height: 860 }, deviceScaleFactor: 1.5 });
await signIn(page, gateway);
await page.getByText("Both are held").waitFor();
await page.getByText("Open the earlier generation").waitFor();
await page.screenshot({ path: fileURLToPath(new URL("../../docs/console.png", import.meta.url)) });

await browser.close();
await gateway.close();
await sessions.close();
