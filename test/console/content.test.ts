import { expect, test } from "vitest";
import { eventually, MAIN, room } from "../support/bot.js";
import { inBrowser, opened } from "./opened.js";

const markup = (name) => `<img src=x onerror=alert(1)><i>${name}</i>`;
const numbered = (count) => Array.from({ length: count }, (_, index) => index + 1);

inBrowser("the console's content", () => {
  test("markup in a message, label, key or excerpt shows as text", async () => {
    const { page, sessions, shows, follow, press } = await opened({ fill() {} });
    const names = { label: markup("label"), senderName: markup("sender") };
    const { key } = await sessions.record(room(markup("key"), markup("message"), names));
    await sessions.append(key, {
      role: "assistant",
      content: [{ type: "tool-call", toolCallId: "1", toolName: markup("tool"), input: markup("input") }],
    });
    async function showsAsText(selector, ...expected) {
      for (const name of expected) await shows(selector, markup(name));
      expect(await page.locator("i, img[src=x]").count()).toBe(0);
    }

    await showsAsText(".sidebar", "label");
    await follow("label");
    await page.locator(".fold summary").click();
    await showsAsText("main", "label", "key", "message", "sender", "tool", "input");
    await press("Details");
    await showsAsText("dialog", "key", "label", "sender");
    await press("Cancel");
    await follow("All sessions");
    await showsAsText("table", "label", "key");
    await follow("Search");
    await page.getByRole("searchbox").fill("message (");
    await press("Search");
    await showsAsText(".hits", "message", "label", "key");
  });

  test("the policy stops a string from becoming markup, and inline styles", async () => {
    const { page, gateway, faults } = await opened({ fill() {} });
    const policy = (await fetch(gateway.url)).headers.get("content-security-policy");
    expect(policy).toMatch(/^default-src 'none'; script-src 'self'; style-src 'self';/);
    await page.evaluate(() => document.body.setAttribute("style", "color: red"));
    await expect(page.evaluate(() => document.body.insertAdjacentHTML("beforeend", "<i>"))).rejects.toThrow(
      /Trusted/,
    );
    await eventually(() => expect(faults).toHaveLength(2));
    faults.length = 0;
  });

  test("stored pictures show, URLs are not fetched, and odd parts break nothing", async () => {
    const { page, sessions, shows, press } = await opened({ fill() {} });
    const image = new Uint8Array(await page.screenshot({ clip: { x: 0, y: 0, width: 8, height: 8 } }));
    await sessions.append(MAIN, {
      role: "user",
      sender: { name: { odd: 1n } },
      content: [
        { type: "image", image },
        { type: "image", image: new URL("https://pictures.test/a.png") },
        { type: "file", data: Buffer.from("abc"), filename: "notes.txt" },
        { type: "text", text: { type: "script", props: {} } },
        { type: "tool-result", toolCallId: "lone", output: null },
        { type: "poll" },
        { type: "text", text: `${"long ".repeat(1000)}end` },
      ],
    });
    await shows(".fold bdi", "image\nnotes.txt\ntool\npoll");
    const widths = () =>
      page.locator(".message img").evaluateAll((all) => all.map((one) => one.naturalWidth));
    await eventually(async () => expect(await widths()).toEqual([8]));
    await press("Show all 5,003 characters");
    await shows(".message", /long end$/);
  });

  test("a 10,000-message conversation pages both ways in a bounded document, keeping its place", async () => {
    const messages = numbered(10_000).map((seq) => ({ role: "user", content: `message ${seq}` }));
    const { page, sessions, gateway, press } = await opened({
      fill: (sessions) => sessions.append(MAIN, messages),
    });
    const holds = (first, last) =>
      eventually(async () =>
        expect(await page.locator(".message .text").allTextContents()).toEqual(
          texts(messages.slice(first - 1, last)),
        ),
      );
    const texts = (slice) => slice.map(({ content }) => content);
    const topOf = async (seq) => (await page.locator(`[data-seq="${seq}"]`).boundingBox()).y;
    async function turnPage(button, anchor, first, last) {
      await page.getByRole("button", { name: button }).scrollIntoViewIfNeeded();
      const before = await topOf(anchor);
      await press(button);
      await holds(first, last);
      expect(Math.abs((await topOf(anchor)) - before)).toBeLessThan(2);
    }

    await holds(9951, 10_000);
    for (let first = 9901; first >= 9601; first -= 50) {
      await turnPage("Earlier messages", first + 50, first, Math.min(first + 299, 10_000));
    }
    await turnPage("Later messages", 9900, 9651, 9950);

    await page.goto(`${gateway.url}/#key=${MAIN}&seq=5000`);
    await holds(4951, 5050);
    expect(await topOf(5000)).toSatisfy((top) => top > 100 && top < 700);
    await press("Jump to the latest");
    messages.push({ role: "user", content: "the newest" });
    await sessions.append(MAIN, messages.at(-1));
    await holds(9951, 10_001);
    expect(await topOf(10_001)).toSatisfy((top) => top > 100 && top < 750);
  });

  test("the sidebar shows a few sessions, and the list pages through them all", async () => {
    async function fill(sessions, clock) {
      for (const id of numbered(60)) {
        clock.now++;
        await sessions.record(room(id, "hello"));
      }
    }
    const { shows, follow } = await opened({ fill });
    await shows("[aria-label=Groups] bdi", /^60\n59\n58\n57\n56$/);
    await follow("See all");
    await shows("td bdi", /^60\n(\d+\n){48}11$/);
    await follow("Older");
    await shows("td bdi", /^10\n(\d\n){8}1$/);
    await follow("Webhooks");
    await shows("main", "No sessions here");
  });
});
