// Proof that a file is the one that a commit put there. Equal content proves nothing: someone may have made the same
// change since. What a proof cannot show is that a file is missing because of the commit, so a deleted file is
// renamed to its temporary name until the commit point, and is its own proof.
import type { Stats } from "node:fs";
import type { Disk } from "./disk.ts";
import type { Content, JournalEntry, JournalFile } from "./types.ts";

/** How long after it was announced a write in place may have ended. */
const WRITE_MS = 2000;
/** How long after its entry was stored a commit of format 1 may have been staging files. */
const STAGING_MS = 60_000;

/** Outlives a rename and a chmod, but no write. The inode alone would not do: a freed one is given out again at once. */
export const identityOf = ({ ino, mtimeMs }: Stats): string => `${ino}:${mtimeMs}`;

/** Stands in for a file's identity while it is written in place, and so may be torn. */
export const writingTo = ({ ino }: Stats): string => `writing:${ino}:${Date.now()}`;

/** Says only that the commit got as far as it may delete. */
export const DELETING = "deleting";

/** A file as a rollback finds it. */
export interface Found extends Content {
  readonly stats: Stats;
}

/** Whether the commit wrote what was found at a file's path or, if nothing was found, removed the file. */
export type Prover = (file: JournalFile, found: Found | undefined) => boolean;

/** The test of ownership for the files of one journal entry. */
export function proverFor(entry: JournalEntry, disk: Disk, contentOf: (digest: string) => Content | undefined): Prover {
  if (entry.format === 1) return proverByTimes(entry, disk);
  return (file, found) => {
    const proof = entry.proofs?.get(file.path);
    if (!found) return !file.after && disk.stat(file.temporary) !== undefined;
    if (proof === undefined) return false;
    const [kind, inode, since] = proof.split(":");
    if (kind !== "writing") return proof === identityOf(found.stats) && found.digest === file.after;
    if (inode !== String(found.stats.ino)) return false;
    if (found.digest === file.after) return found.stats.mtimeMs <= Number(since) + WRITE_MS;
    const before = file.before ? contentOf(file.before) : undefined;
    const after = file.after ? contentOf(file.after) : undefined;
    return before !== undefined && after !== undefined && isBlend(found.bytes, before.bytes, after.bytes);
  };
}

/** Whether `bytes` can be one text partly written over the other. A power cut may leave zeros. */
function isBlend(bytes: Uint8Array, a: Uint8Array, b: Uint8Array): boolean {
  if (bytes.length < Math.min(a.length, b.length) || bytes.length > Math.max(a.length, b.length)) return false;
  return bytes.every((byte, at) => byte === a[at] || byte === b[at] || byte === 0);
}

/**
 * Format 1 recorded no identities. It wrote all its files before it renamed the first, so none of its own is younger
 * than a temporary file that is still there, or than the first rename.
 */
function proverByTimes({ files, inProgress, time = 0 }: JournalEntry, disk: Disk): Prover {
  const staged = files.flatMap(({ temporary }) => disk.stat(temporary) ?? []);
  const written = files.flatMap(({ path, after }) => (after ? (disk.stat(path) ?? []) : []));
  const renamed = written.filter(({ nlink, ctimeMs }) => nlink === 1 && ctimeMs >= time);
  const latest = time + STAGING_MS;
  const stagingEnd =
    staged.length > 0
      ? staged.reduce((last, { mtimeMs }) => Math.max(last, mtimeMs), 0)
      : renamed.reduce((first, { ctimeMs }) => Math.min(first, ctimeMs), latest);
  return (file, found) => {
    // Deletions came after every rename.
    if (!found) return !file.after && staged.length === 0;
    const { nlink, mtimeMs } = found.stats;
    if (inProgress.includes(file.path)) return mtimeMs <= latest;
    if (found.digest !== file.after || disk.stat(file.temporary)) return false;
    return mtimeMs <= (nlink > 1 ? latest : stagingEnd);
  };
}
