import fs from "node:fs";
import { Backlog } from "../catalog/backlog.js";
import { damaged } from "../disk/failures.js";
import { ifPresent, readAt, syncFile } from "../disk/files.js";
import { framesFile, journalFolder } from "./folders.js";
import { decodeFrame, END, encodeFrame, type Frame, START } from "./frame.js";

const CHUNK_BYTES = 4 * 1024 * 1024;
const probe = Buffer.alloc(1);

/**
 * One journal file. Every process appends to it without a lock: the system orders whole appends, and
 * all who replay the frames in that order reach the same outcomes.
 */
export class Journal {
  readonly number: number;
  readonly folder: string;
  readonly backlog = new Backlog();
  /** How much of the file has been replayed. */
  offset = 0;
  readonly #fd: number;
  #synced = 0;
  #syncs = 0;
  #closed = false;
  #torn = false;

  private constructor(number: number, folder: string, fd: number) {
    this.number = number;
    this.folder = folder;
    this.#fd = fd;
  }

  /** The journal with this number, or `undefined` if it has been retired. */
  static open(dir: string, number: number, readOnly: boolean): Journal | undefined {
    const folder = journalFolder(dir, number);
    const { O_RDONLY, O_RDWR, O_APPEND } = fs.constants;
    const fd = ifPresent(() => fs.openSync(framesFile(folder), readOnly ? O_RDONLY : O_RDWR | O_APPEND));
    return fd === undefined ? undefined : new Journal(number, folder, fd);
  }

  /** Whether its changes are all in the other files and its folder is gone. */
  get retired(): boolean {
    return !fs.existsSync(this.folder);
  }

  /** Whether it holds any commit, even one that was refused or torn. */
  get holdsData(): boolean {
    return this.backlog.commits > 0 || this.#torn || this.hasNews;
  }

  /** Whether the file goes on past what has been replayed. */
  get hasNews(): boolean {
    return this.#extendsPast(this.offset);
  }

  /** Appends a frame. Returns its length. */
  append(frame: Frame): number {
    const bytes = encodeFrame(frame);
    if (fs.writeSync(this.#fd, bytes) < bytes.length) {
      throw Object.assign(new Error("the disk took only part of a write"), { code: "ENOSPC" });
    }
    return bytes.length;
  }

  /** Passes over a frame that this process has just appended, if it is the only news. */
  skipIfLast(length: number): boolean {
    if (this.#extendsPast(this.offset + length)) return false;
    this.offset += length;
    return true;
  }

  /** The whole frames that have not been replayed. */
  *news(): Generator<Frame> {
    const size = fs.fstatSync(this.#fd).size;
    for (let length = CHUNK_BYTES; this.offset < size; ) {
      const chunk = readAt(this.#fd, this.offset, Math.min(length, size - this.offset));
      let start = 0;
      for (let end = chunk.indexOf(END); end >= 0; end = chunk.indexOf(END, start)) {
        const frame = this.#decode(chunk.subarray(start, end));
        this.offset += end + 1 - start;
        start = end + 1;
        if (frame) yield frame;
      }
      if (chunk.length < length) return;
      if (start === 0) length *= 4;
    }
  }

  /** Waits until all that has been replayed is on disk. */
  async sync(): Promise<void> {
    const offset = this.offset;
    if (this.#closed || offset === this.#synced) return;
    this.#syncs++;
    try {
      await syncFile(this.#fd);
      this.#synced = Math.max(this.#synced, offset);
    } finally {
      if (--this.#syncs === 0 && this.#closed) this.#release();
    }
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    if (this.#syncs === 0) this.#release();
  }

  /** Off the event loop, since the last close of a removed file is what frees its blocks. */
  #release(): void {
    fs.close(this.#fd, () => {});
  }

  #extendsPast(offset: number): boolean {
    return fs.readSync(this.#fd, probe, 0, 1, offset) > 0;
  }

  /** Skips what was never acknowledged: part of a write, or the NULs that a power cut leaves. */
  #decode(line: Buffer): Frame | undefined {
    const start = line.lastIndexOf(START);
    if (start > 0) this.#torn = true;
    const frame = start < 0 ? undefined : decodeFrame(line.subarray(start));
    if (frame || (start < 0 && this.#torn) || line.includes(0, Math.max(start, 0))) return frame;
    throw damaged(
      framesFile(this.folder),
      `has a damaged line at byte ${this.offset}`,
      "Restore the store from a backup, or cut the file off at that byte to give up the later commits",
    );
  }
}
