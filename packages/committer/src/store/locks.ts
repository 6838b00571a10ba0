// Locks that processes share, and that a kill frees at once.
//
// An owner holds SQLite's exclusive lock on an empty database, `OWNER.lock`, for as long as it lives. Each of its
// claims is a file `OWNER.N.keys` that lists what it claims. An owner publishes its claim first and looks for rivals
// second, so of two that overlap at least one sees the other, and steps back. No file outlives its owner for long, so
// a damaged one harms no later commit.
import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isMissing } from "@multiedit/files";
import { type Database, isBusy, openDatabase, type Waiting, whenFree } from "./database.ts";

/** The key that overlaps every other. */
export const EVERYTHING = "*";
/** A lock file that is free and this old was left by a kill. A younger one may be about to be locked. */
const ORPHANED_MS = 60_000;

/** One process's claims in a folder. */
export class Locks {
  private readonly folder: string;
  private owner?: { readonly id: string; readonly lock: Database };
  private claims = 0;

  constructor(folder: string) {
    this.folder = folder;
  }

  /** Waits until no live claim shares one of `keys`, and claims them. Gives the function that lets go. */
  claim(keys: readonly string[], waiting?: Waiting): Promise<() => void> {
    const wanted = new Set(keys);
    let isFirstAttempt = true;
    return whenFree(() => {
      const name = `${this.ownerId()}.${this.claims}.keys`;
      this.claims++;
      // While it waits, it publishes no claim that it would have to take back at once.
      if (!isFirstAttempt && this.hasRival(wanted, name)) return undefined;
      isFirstAttempt = false;
      const release = () => this.release(name);
      try {
        writeFileSync(join(this.folder, name), JSON.stringify(keys), { mode: 0o600 });
        if (!this.hasRival(wanted, name)) return release;
      } catch (error) {
        release();
        throw error;
      }
      release();
      return undefined;
    }, waiting);
  }

  /** Ends every claim. A later one starts a new owner. */
  close(): void {
    const { owner } = this;
    this.owner = undefined;
    owner?.lock.close();
    if (owner) remove(this.lockOf(owner.id));
  }

  /** A claim whose file will not go must not stay live. */
  private release(name: string): void {
    if (!remove(join(this.folder, name))) this.close();
  }

  private lockOf(owner: string): string {
    return join(this.folder, `${owner}.lock`);
  }

  /** Becomes an owner, or one again if the folder was removed. */
  private ownerId(): string {
    if (this.owner && existsSync(this.lockOf(this.owner.id))) return this.owner.id;
    this.close();
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    for (const path of readdirSync(this.folder).map((name) => join(this.folder, name))) {
      const made = path.endsWith(".lock") && statSync(path, { throwIfNoEntry: false })?.mtimeMs;
      if (made && Date.now() - made > ORPHANED_MS && !isHeld(path)) remove(path);
    }
    const id = randomBytes(8).toString("hex");
    writeFileSync(this.lockOf(id), "", { mode: 0o600 });
    try {
      this.owner = { id, lock: openDatabase(this.lockOf(id)) };
      this.owner.lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    } catch (error) {
      this.close();
      throw error;
    }
    return id;
  }

  /** Whether a live claim overlaps `wanted`. Removes the dead ones that it meets. */
  private hasRival(wanted: ReadonlySet<string>, ourClaim: string): boolean {
    const overlaps = (key: string) => key === EVERYTHING || wanted.has(EVERYTHING) || wanted.has(key);
    for (const name of readdirSync(this.folder)) {
      if (!name.endsWith(".keys") || name === ourClaim) continue;
      const path = join(this.folder, name);
      const lock = this.lockOf(name.split(".")[0]);
      if (isHeld(lock)) {
        if (keysIn(path).some(overlaps)) return true;
        continue;
      }
      // Keys exist only once the lock is held, so keys and a free lock prove a dead owner.
      remove(path);
      remove(lock);
    }
    return false;
  }
}

/** A claim's keys; none once it has ended. A half-written list counts as claiming everything. */
function keysIn(path: string): string[] {
  try {
    return [...JSON.parse(readFileSync(path, "utf8"))];
  } catch (error) {
    return isMissing(error) ? [] : [EVERYTHING];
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

/** Gives whether the file is gone. */
function remove(path: string): boolean {
  try {
    unlinkSync(path);
    return true;
  } catch (error) {
    return isMissing(error);
  }
}
