// The folders among a commit's changes. They have no content, so they are made and removed around its files.
import type { Content, FileChange } from "./types.ts";

const isFolder = (content: Content | undefined) => content?.kind === "folder";

/** A commit's changes, parted into those of files and links and those of folders. Folders come parents first. */
export interface Parted {
  readonly files: readonly FileChange[];
  readonly made: readonly FileChange[];
  readonly removed: readonly string[];
  /** Folders whose name another has taken. They stay, and get that one's mode. */
  readonly displaced: readonly { readonly path: string; readonly mode: number }[];
}

/** Parts changes by kind. One that turns a file into a folder, or a folder into a file, is in two of the lists. */
export function partFolders(changes: readonly FileChange[]): Parted {
  const files = changes.flatMap((change) => {
    const before = isFolder(change.before) ? undefined : change.before;
    const after = isFolder(change.after) ? undefined : change.after;
    return before || after ? { ...change, before, after } : [];
  });
  const folders = changes
    .filter(({ before, after }) => isFolder(before) !== isFolder(after))
    .sort((a, b) => a.path.length - b.path.length);
  return {
    files,
    displaced: changes.flatMap(({ path, before, after, traits: { mode } = {} }) =>
      isFolder(before) && isFolder(after) && mode !== undefined ? { path, mode: mode | 0o700 } : [],
    ),
    made: folders.filter(({ after }) => isFolder(after)),
    removed: folders.filter(({ before }) => isFolder(before)).map(({ path }) => path),
  };
}
