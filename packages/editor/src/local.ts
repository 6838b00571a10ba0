import { Committer, commitThrough, defaultStateFolder, type RolledBack, Store } from "@multiedit/committer";
import { mayNeedRecovery } from "@multiedit/committer/state-folder";
import { displayPath, errorMessage, nodeFiles, type WritableFiles } from "@multiedit/files";
import { few } from "./report/text.ts";
import type { EditorOptions } from "./types.ts";

export interface LocalDiskOptions {
  /** `defaultStateFolder()` by default. */
  readonly stateFolder?: string;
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
  { stateFolder = defaultStateFolder(), onRecovered }: LocalDiskOptions = {},
): Promise<LocalDisk> {
  const cwd = await nodeFiles.realPath(folder);
  const opened = await Store.open(stateFolder).catch(errorMessage);
  const store = typeof opened === "string" ? undefined : opened;
  const committer = new Committer({
    workspace: cwd,
    store,
    onRecovered: (recovered) => onRecovered?.(describeRecovery(cwd, recovered)),
  });
  await committer.recover({ sweep: store !== undefined && mayNeedRecovery(stateFolder) });
  return {
    cwd,
    files: nodeFiles,
    commit: committer.exclusively,
    store,
    history: store && committer,
    notices: store ? [] : [`Undo and crash recovery are off: the state folder cannot be opened (${opened}).`],
  };
}

/** The options that put an editor on any other file system. Commits there roll back on failure, but not after a kill. */
export function onFiles(files: WritableFiles): Pick<EditorOptions, "files" | "commit"> {
  const commit = commitThrough(files);
  return { files, commit: (work) => work(commit) };
}

function describeRecovery(cwd: string, { restored, leftAlone, unrestored, copies }: RolledBack): string {
  const list = (label: string, paths: readonly string[]) =>
    paths.length > 0
      ? ` ${label}: ${few(
          paths.map((path) => displayPath(cwd, path)),
          10,
        )}.`
      : "";
  return [
    `pi-multiedit rolled back an interrupted edit: ${restored.length} file(s) restored.`,
    list("Left alone, because they have changed since", leftAlone),
    list("Could not be restored", unrestored),
    list("What half-written files held is kept in", copies),
  ].join("");
}
