import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

export const FILE_MODE = 0o600;
export const FOLDER_MODE = 0o700;

const RENAME_ATTEMPTS = 7;

/** Whether a failed system call has one of these codes. */
export function hasCode(error: unknown, ...codes: string[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException | undefined)?.code ?? "");
}

/** The result of a file operation, or `undefined` if its path does not exist. */
export function ifPresent<T>(operation: () => T): T | undefined {
  try {
    return operation();
  } catch (error) {
    if (hasCode(error, "ENOENT", "ENOTDIR")) return undefined;
    throw error;
  }
}

/** The names in a folder that may not exist. */
export function namesIn(folder: string): string[] {
  return ifPresent(() => fs.readdirSync(folder)) ?? [];
}

/** The size of a file that may not exist. */
export function sizeOf(path: string): number {
  return ifPresent(() => fs.statSync(path, { throwIfNoEntry: false }))?.size ?? 0;
}

/** Removes a file that may not exist. */
export function removeFile(path: string): void {
  ifPresent(() => fs.unlinkSync(path));
}

/** Sixteen hex digits that no other process will pick. */
export function uniqueId(): string {
  const uuid = randomUUID();
  return uuid.slice(0, 8) + uuid.slice(-8);
}

/** Opens a file with flags that create it, making its folder if need be. */
export function createFile(path: string, flags: string | number): number {
  const open = () => fs.openSync(path, flags, FILE_MODE);
  const fd = ifPresent(open);
  if (fd !== undefined) return fd;
  makeFolder(dirname(path));
  return open();
}

/** Makes a private folder and its parents, all of which then survive a power cut. */
export function makeFolder(folder: string): void {
  const outermost = fs.mkdirSync(folder, { recursive: true, mode: FOLDER_MODE });
  if (outermost === undefined || process.platform === "win32") return;
  for (let made = folder; made.length >= outermost.length; made = dirname(made)) {
    const fd = fs.openSync(dirname(made), "r");
    try {
      fs.fsyncSync(fd);
    } finally {
      fs.closeSync(fd);
    }
  }
}

/** Up to `length` bytes from a position; fewer only at the end of the file. */
export function readAt(fd: number, position: number, length: number): Buffer {
  const buffer = Buffer.allocUnsafe(length);
  let filled = 0;
  while (filled < length) {
    const count = fs.readSync(fd, buffer, filled, length - filled, position + filled);
    if (count === 0) break;
    filled += count;
  }
  return buffer.subarray(0, filled);
}

/** Writes all of `bytes` at a position, and returns the position after them. */
export function writeAt(fd: number, position: number, bytes: Buffer): number {
  for (let done = 0; done < bytes.length; ) {
    done += fs.writeSync(fd, bytes, done, bytes.length - done, position + done);
  }
  return position + bytes.length;
}

/** Waits until a file's contents are on disk. */
export function syncFile(fd: number): Promise<void> {
  return promisify(fs.fdatasync)(fd);
}

/** Waits until a folder's names are on disk. Windows has no such call. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === "win32") return;
  const fd = fs.openSync(folder, "r");
  try {
    await promisify(fs.fsync)(fd);
  } finally {
    fs.closeSync(fd);
  }
}

/** Renames, waiting out a virus scanner or an editor that holds either path for a moment. */
export async function renamePatiently(from: string, to: string, beforeEach?: () => void): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    beforeEach?.();
    try {
      return fs.renameSync(from, to);
    } catch (error) {
      if (attempt === RENAME_ATTEMPTS || !hasCode(error, "EPERM", "EACCES", "EBUSY")) throw error;
      await sleep(5 * 2 ** attempt);
    }
  }
}
