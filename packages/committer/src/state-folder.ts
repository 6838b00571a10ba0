// Where the store is. Hosts load this at start-up, so it opens no database.
import { readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** `PI_MULTIEDIT_STATE_DIR`, or else `pi-multiedit` in the user's folder for state. */
export const defaultStateFolder = (env = process.env): string =>
  resolve(env.PI_MULTIEDIT_STATE_DIR || join(env.XDG_STATE_HOME || join(homedir(), ".local/state"), "pi-multiedit"));

/** Holds an empty file for each unfinished commit. */
export const markerFolder = (stateFolder: string): string => join(stateFolder, "pending");

/** Whether recovery may have work. Cheap enough for a host's start-up: it loads and opens nothing. */
export function mayNeedRecovery(stateFolder: string): boolean {
  try {
    return readdirSync(markerFolder(stateFolder)).length > 0;
  } catch {
    // With no folder, or one that cannot be read, there is no journal to recover from either.
    return false;
  }
}
