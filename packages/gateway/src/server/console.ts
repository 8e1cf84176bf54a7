import type { Hono } from "hono";
import { etag } from "hono/etag";

const FILES = {
  "index.html": "text/html",
  "app.js": "text/javascript",
  "style.css": "text/css",
  "icon.svg": "image/svg+xml",
};

/** Serves the console's files, which hold no data and need no token. None is loaded until it is asked for. */
export function serveConsole(app: Hono, base: string): void {
  // The page's links are relative, so its address must end in a slash.
  if (base) app.get(base, (c) => c.redirect(`./${base.split("/").pop()}/`));
  for (const [name, type] of Object.entries(FILES)) {
    app.get(`${base}/${name === "index.html" ? "" : name}`, etag(), async (c) => {
      const { readConsoleFile } = await import("@sessionkeep/console");
      const headers = { "content-type": `${type}; charset=utf-8`, "cache-control": "no-cache" };
      return c.body(await readConsoleFile(name), 200, headers);
    });
  }
}
