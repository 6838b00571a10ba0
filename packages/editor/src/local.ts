// The parts that put an editor on the local disk, or on another file system.
import { Committer, commitThrough, defaultStateFolder, Store } from "@multiedit/committer";
import { nodeFiles, type WritableFiles } from "@multiedit/files";
import { describeRecovery } from "./report/recovery.ts";
import type { EditorOptions } from "./types.ts";

/** Options of `localDisk`. */
export interface LocalDiskOptions {
  /** `defaultStateFolder()` by default. */
  readonly stateFolder?: string;
  /** Told in words of each commit that was rolled back after a kill. */
  readonly onRecovered?: (message: string) => void;
}

/** The editor's options for the local disk, and the store behind them. */
export interface LocalDisk extends Pick<EditorOptions, "cwd" | "files" | "commit" | "history" | "notices"> {
  /** Absent if the state folder cannot be opened. Edits then still work, and say what is off. */
  readonly store?: Store;
}

/** The store in `folder`, or the notice that says why there is none. */
export const openStore = (folder: string): Promise<Store | string> =>
  Store.open(folder).catch((error) => Store.noticeOfFailure(folder, error));

/** The options that put an editor on the local disk. Rolls back whatever a killed process left in `folder`. */
export async function localDisk(
  folder: string,
  { stateFolder = defaultStateFolder(), onRecovered }: LocalDiskOptions = {},
): Promise<LocalDisk> {
  return onStore(folder, await openStore(stateFolder), onRecovered);
}

/** As `localDisk`, with what `openStore` gave. */
export async function onStore(
  folder: string,
  opened: Store | string,
  onRecovered?: (message: string) => void,
): Promise<LocalDisk> {
  const cwd = await nodeFiles.realPath(folder);
  const store = typeof opened === "string" ? undefined : opened;
  const notices = typeof opened === "string" ? [opened] : opened.notices;
  const committer = new Committer({
    workspace: cwd,
    store,
    onRecovered: (recovered) => onRecovered?.(describeRecovery(cwd, recovered)),
  });
  await committer.recover();
  return { cwd, files: nodeFiles, commit: committer.exclusively, store, history: store && committer, notices };
}

/** The options that put an editor on any other file system. Commits there roll back on failure, but not after a kill. */
export function onFiles(files: WritableFiles): Pick<EditorOptions, "files" | "commit"> {
  const commit = commitThrough(files);
  return { files, commit: (work) => work(commit) };
}
