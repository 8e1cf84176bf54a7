import { type MapFile, readMapFile } from "../catalog/map-file.js";
import { listMapFiles } from "../disk/layout.js";
import { installedMapFiles } from "../journal/folders.js";
import type { Replica } from "../replica.js";

/**
 * Takes in what a person has done to the map files. One that cannot be read throws and changes nothing,
 * so the store goes on from memory. Returns whether files must now be written again.
 */
export function adoptEdits(replica: Replica): boolean {
  const edits = [...new Set([...listMapFiles(replica.dir), ...replica.maps.keys()])]
    .filter((path) => !replica.knownVersion(path))
    .map((path) => readMapFile(replica.dir, path));
  if (edits.some(({ path, fold = Infinity }) => fold < latestFold(replica, path))) {
    for (const edit of edits) takeOnlyDeletions(replica, edit);
    return true;
  }
  if (edits.length > 0) replica.reload();
  return false;
}

function latestFold(replica: Replica, path: string): number {
  const { sealed } = replica;
  return sealed && installedMapFiles(sealed.folder).has(path) ? sealed.number : replica.historyOf(path).fold;
}

/** An editor that was opened before the latest fold saves old entries, and lacks the new ones. */
function takeOnlyDeletions(replica: Replica, edit: MapFile): void {
  const { path, version, fold = latestFold(replica, path) } = edit;
  const kept = new Set(edit.entries.map(({ key }) => key));
  const deleted = [...replica.catalog.entries.values()]
    .filter(({ key, mapFile, born }) => mapFile === path && born <= fold && !kept.has(key))
    .map(({ key }) => key);
  replica.submit({ type: "outdated", path, version, fold, deleted });
  replica.catchUp();
}
