import { promisify } from "node:util";
import { brotliCompress, brotliDecompress, constants } from "node:zlib";
import { parseStored } from "../session/stored.js";
import { type Lines, paginate } from "../store/transcripts.js";

/** One event of an archive's log. The pieces up to one without `more` are one Brotli stream. */
interface Chunk {
  readonly brotli: string;
  readonly more?: true;
}

/** A single message can be too large for one event once it is base64. */
const PIECE_BYTES = 4 * 2 ** 20;

const [compress, decompress] = [promisify(brotliCompress), promisify(brotliDecompress)];

/** The events that hold these lines. */
export async function toChunks(lines: readonly string[]): Promise<string[]> {
  const chunks: string[] = [];
  for (const page of paginate(lines)) {
    const text = Buffer.from(page.join("\n"));
    const params = { [constants.BROTLI_PARAM_QUALITY]: 4, [constants.BROTLI_PARAM_SIZE_HINT]: text.length };
    const bytes = await compress(text, { params });
    for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
      const end = start + PIECE_BYTES;
      const chunk: Chunk = {
        brotli: bytes.toString("base64", start, end),
        more: end < bytes.length || undefined,
      };
      chunks.push(JSON.stringify(chunk));
    }
  }
  return chunks;
}

/** The lines that the events of archive `id` hold. */
export async function* fromChunks(id: string, chunks: Lines): AsyncGenerator<string[]> {
  const pieces: Buffer[] = [];
  for await (const page of chunks) {
    for (const event of page) {
      const { brotli, more } = parseStored<Chunk>(event, id);
      pieces.push(Buffer.from(brotli, "base64"));
      if (more) continue;
      // What cannot be decompressed is left out, and so fails the archive's checksum.
      const text = await decompress(Buffer.concat(pieces.splice(0))).catch(() => undefined);
      if (text) yield text.toString().split("\n");
    }
  }
}
