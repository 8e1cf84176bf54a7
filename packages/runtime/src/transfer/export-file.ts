import { randomUUID } from "node:crypto";
import { createReadStream, createWriteStream, existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { createInterface } from "node:readline";
import { pipeline as pipe } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { describeError, isParcel, type Parcel, SessionError } from "@sessionkeep/core";
import { Checksum } from "../store/transcripts.js";

// An export is gzipped JSON lines: a header, the parcels, and a trailer with the count and SHA-256 of the rest.

const FORMAT = "sessionkeep-export";
const VERSION = 1;

const invalid = (file: string, fault: string, cause?: unknown) =>
  cause instanceof SessionError ? cause : new SessionError("INVALID_FILE", `${file} ${fault}.`, { cause });

const trailerOf = ({ length, value }: Checksum) =>
  JSON.stringify({ type: "end", lines: length, sha256: value });

/** Writes an export. The file appears whole and synced, or not at all. */
export async function writeExport(
  file: string,
  parcels: AsyncIterable<Parcel>,
  overwrite: boolean,
): Promise<void> {
  if (!overwrite && existsSync(file)) {
    throw new SessionError("CONFLICT", `${file} exists. Choose another name, or ask to overwrite it.`);
  }
  const checksum = new Checksum();
  const toLine = (value: object) => {
    // Newer versions of readline end a line at these two.
    const line = JSON.stringify(value).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
    checksum.add([line]);
    return `${line}\n`;
  };
  async function* text() {
    let block = toLine({ format: FORMAT, version: VERSION });
    for await (const parcel of parcels) {
      block += toLine(parcel);
      if (block.length < 2 ** 18) continue;
      yield block;
      block = "";
    }
    yield `${block}${trailerOf(checksum)}\n`;
  }
  const partial = `${file}.${randomUUID()}.partial`;
  try {
    const output = createWriteStream(partial, { mode: 0o600, flush: true });
    await pipeline(text, createGzip({ level: 3, chunkSize: 2 ** 18 }), output);
    await rename(partial, file);
  } catch (cause) {
    await rm(partial, { force: true }).catch(() => {});
    throw invalid(file, `could not be written: ${describeError(cause)}`, cause);
  }
}

/** The parcels of an export. All of the file is checked before the first is given. */
export async function* readExport(file: string): AsyncGenerator<Parcel> {
  for await (const parcel of readParcels(file)) {
    if (!isParcel(parcel)) throw invalid(file, "holds something that is not a session, an archive or a note");
  }
  yield* readParcels(file) as AsyncGenerator<Parcel>;
}

async function* readParcels(file: string): AsyncGenerator<unknown> {
  const input = pipe(createReadStream(file), createGunzip({ chunkSize: 2 ** 18 }), () => {});
  const checksum = new Checksum();
  let isWhole = false;
  try {
    for await (const line of createInterface({ input })) {
      const value = JSON.parse(line);
      if (checksum.length === 0) checkHeader(file, value);
      isWhole = value?.type === "end" && line === trailerOf(checksum);
      if (checksum.length > 0 && value?.type !== "end") yield value;
      checksum.add([line]);
    }
  } catch (cause) {
    throw invalid(file, `is not a whole sessionkeep export: ${describeError(cause)}`, cause);
  } finally {
    input.destroy();
  }
  if (!isWhole)
    throw invalid(file, "is cut short or damaged: it does not match its checksum. Nothing was imported");
}

function checkHeader(file: string, header: { format?: string; version?: number } | null): void {
  if (header?.format !== FORMAT) throw invalid(file, "is not a sessionkeep export");
  if (header.version === VERSION) return;
  const message = `${file} has format ${header.version}; this release reads up to ${VERSION}. Upgrade sessionkeep.`;
  throw new SessionError("SCHEMA_TOO_NEW", message);
}
