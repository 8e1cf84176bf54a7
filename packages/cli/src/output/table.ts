import stringWidth from "string-width";
import { formatCount, oneLine, printable } from "./text.js";

/** A number is formatted and set to the right. */
export type TableCell = string | number | undefined;

const widthOf = (text: string) => (/^[ -~]*$/.test(text) ? text.length : stringWidth(text));

/** Rows in aligned columns. A cell is one line, so stored text cannot pose as another row. */
export function table(rows: readonly (readonly TableCell[])[]): string {
  const texts = rows.map((row) =>
    row.map((cell) => (typeof cell === "number" ? formatCount(cell) : printable(oneLine(cell ?? "")))),
  );
  const widths: number[] = [];
  for (const row of texts) {
    for (const [column, text] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, widthOf(text));
  }
  const pad = (text: string, column: number) => {
    const space = " ".repeat((widths[column] ?? 0) - widthOf(text));
    return typeof rows.at(-1)?.[column] === "number" && typeof rows[1]?.[column] === "number"
      ? space + text
      : text + space;
  };
  return texts.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

/** Names and their values, without those that have none. */
export const fields = (values: Readonly<Record<string, string | undefined>>): string =>
  table(Object.entries(values).filter(([, value]) => value !== undefined));
