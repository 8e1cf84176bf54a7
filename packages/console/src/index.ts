import { readFile } from "node:fs/promises";

/** The text of one of the built console's files, such as `index.html`. */
export const readConsoleFile = (name: string): Promise<string> =>
  readFile(new URL(`app/${name}`, import.meta.url), "utf8");
