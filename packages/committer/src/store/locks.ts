// Locks that processes share, and that a kill frees at once.
//
// A claim is two files: `ID.lock`, an empty database on which its owner holds SQLite's exclusive lock, and `ID.keys`,
// the list of what it claims. An owner publishes its claim first and looks for rivals second, so of two that overlap
// at least one sees the other, and steps back. No file outlives its claim, so a damaged one harms no later commit.
import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isMissing } from "@multiedit/files";
import { type Database, isBusy, openDatabase, type Waiting, whenFree } from "./database.ts";

/** The key that overlaps every other. */
export const EVERYTHING = "*";
/** A lock file that has had no keys for this long was left by a kill. */
const ORPHANED_MS = 60_000;

/** Waits until no live claim in `folder` shares one of `keys`, and claims them. Gives the function that lets go. */
export function claim(folder: string, keys: readonly string[], waiting?: Waiting): Promise<() => void> {
  const wanted = new Set(keys);
  let attempts = 0;
  return whenFree(() => {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (attempts++ > 0 && hasRival(folder, wanted)) return undefined;
    const id = randomBytes(8).toString("hex");
    let lock: Database | undefined;
    const release = () => {
      lock?.close();
      remove(join(folder, id));
    };
    try {
      writeFileSync(join(folder, `${id}.lock`), "", { mode: 0o600 });
      lock = openDatabase(join(folder, `${id}.lock`));
      lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
      writeFileSync(join(folder, `${id}.keys`), JSON.stringify(keys), { mode: 0o600 });
      if (!hasRival(folder, wanted, id)) return release;
    } catch (error) {
      release();
      throw error;
    }
    release();
    return undefined;
  }, waiting);
}

/** Whether a live claim overlaps `wanted`. Removes the dead ones that it meets. */
function hasRival(folder: string, wanted: ReadonlySet<string>, own?: string): boolean {
  const others = readdirSync(folder).filter((name) => name.endsWith(".lock") && name !== `${own}.lock`);
  return others.some((name) => {
    const stem = join(folder, name.slice(0, -".lock".length));
    // Keys before lock: keys exist only once the lock is held, so keys and a free lock prove a dead owner.
    const keys = keysOf(stem);
    if (isHeld(`${stem}.lock`))
      return keys?.some((key) => key === EVERYTHING || wanted.has(EVERYTHING) || wanted.has(key));
    const made = statSync(`${stem}.lock`, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (keys || Date.now() - made > ORPHANED_MS) remove(stem);
    return false;
  });
}

/** A claim's keys, or undefined until they are published. A half-written list counts as claiming everything. */
function keysOf(stem: string): string[] | undefined {
  try {
    return [...JSON.parse(readFileSync(`${stem}.keys`, "utf8"))];
  } catch (error) {
    return isMissing(error) ? undefined : [EVERYTHING];
  }
}

function isHeld(path: string): boolean {
  let lock: Database | undefined;
  try {
    lock = openDatabase(path, { readOnly: true });
    lock.exec("PRAGMA user_version");
    return false;
  } catch (error) {
    return isBusy(error);
  } finally {
    lock?.close();
  }
}

function remove(stem: string): void {
  try {
    for (const ending of [".keys", ".lock"]) rmSync(stem + ending, { force: true });
  } catch {
    // A claim whose lock is free stops no one, even if its files stay.
  }
}
