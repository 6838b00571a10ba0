// The store's files on disk: opening them for their owner alone, and setting damaged ones aside.
import * as fs from "node:fs";
import { join } from "node:path";
import { errorCode, shield } from "@multiedit/files";
import { markerFolder } from "../state-folder.ts";
import { type Database, openDatabase } from "./database.ts";
import { migrate } from "./schema.ts";

/** The database comes last, so that no process finds an old log beside a new database. */
const FILES = ["store.db-wal", "store.db-shm", "store.db-journal", "store.db"];
/** `lock.db` is format 1's lock. */
const OTHER_ENTRIES = ["lock.db", "locks", "pending", "recovered", "damaged"];
/** Linux's numbers for NFS, SMB in three versions, 9P, AFS in two, Ceph, Lustre, GPFS, VirtualBox's shares and FUSE. */
const NETWORK_DISKS = new Set([
  0x6969, 0x517b, 0xff534d42, 0xfe534d42, 0x01021997, 0x5346414f, 0x6b414653, 0x00c36400, 0x0bd00bd0, 0x47504653,
  0x786f4256, 0x65735546,
]);

/** An open database, and the file that it was opened on. */
export interface StoreFile {
  readonly database: Database;
  readonly inode: number;
}

/** Of the file that now has the database's name. Another process may have removed or replaced the one that is open. */
export function presentInode(folder: string): number | undefined {
  return fs.statSync(join(folder, "store.db"), { throwIfNoEntry: false })?.ino;
}

/** Opens the database in `folder`, creating both if need be, and reads nothing of it yet. */
export function openStoreFile(folder: string): StoreFile {
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  const real = fs.realpathSync.native(folder);
  shield([...FILES, ...OTHER_ENTRIES].map((name) => join(real, name)));
  makePrivate(folder);
  fs.mkdirSync(markerFolder(folder), { recursive: true, mode: 0o700 });
  const path = join(folder, "store.db");
  try {
    // SQLite would create it for all to read. Its log gets the database's mode.
    fs.writeFileSync(path, "", { flag: "wx", mode: 0o600 });
  } catch (error) {
    if (errorCode(error) !== "EEXIST") throw error;
  }
  for (const name of [...FILES, "lock.db", "pending"]) makePrivate(join(folder, name));
  return { inode: fs.statSync(path).ino, database: openDatabase(path) };
}

/** Takes other people's rights to `path` away, if it exists. Throws unless it is ours and we can write to it. */
function makePrivate(path: string): void {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (!stats) return;
  // Root could write there, and would leave files that the owner cannot.
  if (process.getuid && stats.uid !== process.getuid()) throw new Error("it belongs to another user");
  if (!(stats.mode & 0o200)) throw new Error("it is read-only");
  if (stats.mode & 0o077) fs.chmodSync(path, stats.mode & 0o700);
}

/** Sets the connection up, and brings the database to this release's format. */
export function prepareDatabase(database: Database, folder: string): void {
  // Reads are not repeated, so they wait in SQLite for the moment that another process locks them out.
  database.exec("PRAGMA busy_timeout = 250; PRAGMA secure_delete = ON");
  migrate(database, () => {
    // A write-ahead log needs memory that all its users share, which two machines cannot have.
    if (NETWORK_DISKS.has(fs.statfsSync(folder).type >>> 0)) return database.exec("PRAGMA journal_mode = TRUNCATE");
    // The store checkpoints between calls. SQLite steps in only when the log has reached 32 MiB.
    database.exec("PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 33554432; PRAGMA wal_autocheckpoint = 8192");
  });
}

/** Holds a folder for each store that was set aside. */
export const damagedFolder = (folder: string): string => join(folder, "damaged");

/** Moves the database's files into a new folder, and gives its path. */
export function setAside(folder: string): string {
  const damaged = damagedFolder(folder);
  fs.mkdirSync(damaged, { recursive: true, mode: 0o700 });
  const place = fs.mkdtempSync(join(damaged, `${new Date().toISOString().slice(0, 10)}-`));
  for (const name of FILES) if (fs.existsSync(join(folder, name))) fs.renameSync(join(folder, name), join(place, name));
  return place;
}
