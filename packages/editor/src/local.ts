import { Committer, commitThrough, defaultStateFolder, Store } from "@multiedit/committer";
import { nodeFiles, type WritableFiles } from "@multiedit/files";
import { describeRecovery } from "./report/recovery.ts";
import type { EditorOptions } from "./types.ts";

export interface LocalDiskOptions {
  /** `defaultStateFolder()` by default. */
  readonly stateFolder?: string;
  /** A store that is open already, in place of the one in `stateFolder`. */
  readonly store?: Store;
  /** Told in words of each commit that was rolled back after a kill. */
  readonly onRecovered?: (message: string) => void;
}

export interface LocalDisk extends Pick<EditorOptions, "cwd" | "files" | "commit" | "history" | "notices"> {
  /** Absent if the state folder cannot be opened. Edits then still work, and say what is off. */
  readonly store?: Store;
}

/** The options that put an editor on the local disk. Rolls back whatever a killed process left in `folder`. */
export async function localDisk(
  folder: string,
  { stateFolder = defaultStateFolder(), store: shared, onRecovered }: LocalDiskOptions = {},
): Promise<LocalDisk> {
  const cwd = await nodeFiles.realPath(folder);
  const opened = shared ?? (await Store.open(stateFolder).catch((error) => Store.noticeOfFailure(stateFolder, error)));
  const store = typeof opened === "string" ? undefined : opened;
  const committer = new Committer({
    workspace: cwd,
    store,
    onRecovered: (recovered) => onRecovered?.(describeRecovery(cwd, recovered)),
  });
  await committer.recover();
  return {
    cwd,
    files: nodeFiles,
    commit: committer.exclusively,
    store,
    history: store && committer,
    notices: typeof opened === "string" ? [opened] : opened.notices,
  };
}

/** The options that put an editor on any other file system. Commits there roll back on failure, but not after a kill. */
export function onFiles(files: WritableFiles): Pick<EditorOptions, "files" | "commit"> {
  const commit = commitThrough(files);
  return { files, commit: (work) => work(commit) };
}
