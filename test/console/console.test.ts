import { expect, test } from "vitest";
import { eventually, gate, MAIN, startProcess, texts } from "../support/bot.js";
import { PHONE, signIn } from "./browser.mjs";
import { inBrowser, opened } from "./opened.js";
import { family } from "./sample.mjs";

const FAMILY = "agent:main:telegram:group:-400";

const say = async (page, text) => {
  await page.getByRole("textbox", { name: "Message" }).fill(text);
  await page.keyboard.press("Enter");
};

inBrowser("the console", () => {
  test("signs in under a base path, stays signed in on a reload, and signs out", async () => {
    const { page, gateway, shows, press } = await opened({ signedIn: false, basePath: "/admin" });
    const urls = [];
    page.on("request", (request) => urls.push(request.url()));
    await page.goto(gateway.url);
    await page.getByLabel("Token").fill("wrong");
    await press("Sign in");
    await shows("[role=alert]", "refused that token");

    await signIn(page, gateway);
    await page.reload();
    await shows(
      ".conversations :is(h2, [aria-current])",
      "Home\nThreads\nDirect\nGroups\nCoding\nAutomations",
    );
    await press("Sign out");
    await page.reload();
    await shows("form", "Sign in");
    expect(urls.filter((url) => url.includes(gateway.token) || !url.startsWith(gateway.url))).toEqual([]);
  });

  test("chats on Home, shows a command's reply, and retries a failed turn without a second copy", async () => {
    const thinking = gate();
    async function chat(turn) {
      if (turn.attempt === 1) await thinking.opened.then(() => Promise.reject(new Error("no model")));
      turn.append({ role: "assistant", content: "Second time lucky." });
    }
    const { page, sessions, shows, press } = await opened({ chat });
    await say(page, "/new");
    await shows(".transcript", /Reset by command.*No messages yet/);
    await say(page, "Are you there?");
    await shows("main", /Are you there\?.*The agent is answering/);
    thinking.open();
    await press("Try again");
    await shows(".transcript", "Second time lucky.");
    expect(texts(await sessions.history(MAIN))).toEqual(["Are you there?", "Second time lucky."]);
    await say(page, "/status");
    await shows(".reply", "Messages: 2");
  });

  test("shows a group's messages as they arrive, from this process and from another", async () => {
    const { sessions, config, shows, follow } = await opened();
    await follow(/^Family telegram/);
    await shows(".transcript", "Dinner is at seven");
    await sessions.record({ ...family, text: "Bring a salad." });
    await shows(".transcript", "Bring a salad.");

    startProcess(async ({ sessions }) => {
      const room = (id) => ({ channel: "telegram", peer: { kind: "group", id } });
      await sessions.record({ ...room(-400), text: "And bread." });
      await sessions.record({ ...room(-500), label: "Choir", text: "Hello." });
    }, config);
    await shows(".transcript", "And bread.");
    await shows("[aria-label=Groups] bdi", /^Choir\nFamily\n#releases$/);
    await sessions.delete(FAMILY);
    await shows("main", "No such conversation");
    await shows("[aria-label=Groups] bdi", /^Choir\n#releases$/);
  });

  test("searches by keyboard, and opens the hit in its earlier generation", async () => {
    const { page, shows } = await opened();
    await page.keyboard.press("/");
    await page.locator("input[type=search]:focus").waitFor();
    await page.keyboard.type("locker number");
    await page.keyboard.press("Enter");
    await shows(".hits a", /Earlier generation.*My locker number is 4417/);
    await page.locator(".hits a").press("Enter");
    await shows(".message[aria-current=true]", "My locker number is 4417.");
    await shows("main", "This generation has ended");
  });

  test("folds tool calls, marks compactions and resets, and opens and resumes an earlier generation", async () => {
    const { page, sessions, shows, follow, press } = await opened();
    await shows(".context", /\d+(\.\d)?K \/ 128K/);
    await shows(".fold", /^search_flights\nsessions_search$/);
    await page.getByText("search_flights").click();
    await shows(".fold[open]", /Input.*"LIS".*Result.*"departs"/s);
    await page.getByText("Compacted").click();
    await shows(".compaction[open]", "planning a trip");

    await follow("Open the earlier generation");
    await shows(".transcript", /locker 4417.*Reset by command/);
    await press("Resume");
    await page.getByRole("dialog").getByRole("button", { name: "Resume" }).click();
    await page.getByRole("textbox", { name: "Message" }).waitFor();
    expect(texts(await sessions.history(MAIN))).toContain("My locker number is 4417.");
  });

  test("previews a cleanup without changing anything, and runs it when told to", async () => {
    const { sessions, shows, follow, press } = await opened();
    const stale = "agent:main:discord:default:dm:700";
    await follow("Storage");
    await shows("[aria-label=Usage]", /of 2 MB.*Budget 2 MB/);
    await shows("[aria-label=Audit]", (await sessions.audit()).findings[0].title);
    await press("Preview");
    await shows(
      "[aria-label=Cleanup]",
      new RegExp(`1 step would leave 11 of 12 .*Archive the session.*${stale}`),
    );
    expect(await sessions.get(stale)).toBeDefined();
    await press("Run cleanup…");
    await press("Clean up");
    await shows("[aria-label=Cleanup]", "Done: 1 step taken");
    await shows("[aria-label=Direct] bdi", /^Colleague\nLandlord$/);
  });

  test("labels, pins, resets and deletes a conversation, and switches agents", async () => {
    const { page, sessions, shows, follow, press } = await opened();
    await follow(/^Family telegram/);
    await shows("h1", "Family");
    await press("Details");
    await page.getByLabel("Label").fill("Household");
    await press("Save");
    await shows("h1", "Household");
    await press("Pin");
    await page.getByRole("button", { name: "Pin", pressed: true }).waitFor();
    await press("Reset");
    await page.getByRole("dialog").getByRole("button", { name: "Reset" }).click();
    await shows(".transcript", "Reset through the API");
    await press("Delete");
    await page.keyboard.press("Escape");
    expect(await sessions.get(FAMILY)).toMatchObject({ label: "Household", pinned: true, length: 0 });
    await page.locator("dialog").waitFor({ state: "detached" });
    await press("Delete");
    await press("Delete for good");
    await shows("h1", "Home");
    expect(await sessions.get(FAMILY)).toBeUndefined();

    await page.getByLabel("Agent").selectOption("support");
    await shows(".conversations bdi", /^Customer$/);
    await say(page, "Hello");
    await shows(".transcript", "At your service.");
    expect(await sessions.history("agent:support:main")).toHaveLength(2);
  });

  test("says when the gateway is away, catches up afterwards, and signs out if the token has changed", async () => {
    const { page, sessions, gateway, serve, shows } = await opened({ chat: undefined });
    const port = Number(new URL(gateway.url).port);
    await shows(".foot", "give the gateway the bot's turn handler");
    await gateway.close();
    await shows(".banner", "not answering");
    await sessions.append(MAIN, { role: "assistant", content: "While you were away." });
    const again = await serve({ port, token: gateway.token });
    await shows(".transcript", "While you were away.");
    await page.locator(".banner").waitFor({ state: "detached" });
    await again.close();
    await serve({ port });
    await shows(".sign-in", "no longer accepts that token");
  });

  test("fits a phone, and switches its theme", async () => {
    const { page, sessions, shows, follow, press } = await opened({ viewport: PHONE });
    await sessions.record({ ...family, label: "W".repeat(300), text: "W".repeat(300) });
    const isWider = (element) => element.scrollWidth > element.clientWidth;
    for (const [link, text] of [
      [/^WWW/, "Dinner is at seven"],
      ["All sessions", FAMILY],
      ["Storage", "Cleanup target"],
    ]) {
      await press("Menu");
      await follow(link);
      await shows("main", text);
      await page.locator(".sidebar").waitFor({ state: "hidden" });
      expect(await page.locator("html").evaluate(isWider)).toBe(false);
      expect(await page.locator(".page, .transcript").evaluate(isWider)).toBe(false);
    }

    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await press("Menu");
    await press("Switch theme");
    await page.reload();
    await eventually(async () => expect(await background()).not.toBe(light));
  });
});
