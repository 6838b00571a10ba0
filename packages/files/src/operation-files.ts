// Files behind a host's own operations.
import { dirname, resolve } from "node:path";
import { isInside } from "./paths.ts";
import { errorCode, errorMessage, isMissing, type WritableFiles } from "./port.ts";

/** File access as a few plain functions, such as those for another machine. Paths are absolute. */
export interface FileOperations {
  readFile(path: string): Promise<Uint8Array | string>;
  /** Rejects when the file is not there. */
  access(path: string): Promise<void>;
  /** Needed for edits. Should create parent folders, unless there is `mkdir`. */
  writeFile?(path: string, content: string): Promise<void>;
  /** Needed to delete or move a file, and to take back a created one. */
  remove?(path: string): Promise<void>;
  /** Needed for globs: every file under the folder that a glob may see, relative to it or absolute. */
  list?(folder: string): Promise<readonly string[]>;
  mkdir?(folder: string): Promise<void>;
}

/** With a code, the planner takes an error for the file system's and not for a bug. */
const systemError = (error: unknown) =>
  Object.assign(new Error(errorMessage(error)), { code: errorCode(error) ?? "EIO" });
const lacking = (name: string, purpose: string) =>
  systemError(`these operations have no \`${name}\`, which ${purpose}`);

/** The file system that `operations` give access to. */
export function operationFiles(operations: FileOperations): WritableFiles {
  const cannotRemove = operations.remove ? undefined : lacking("remove", "deleting a file needs");
  return {
    cannotRemove: cannotRemove?.message,
    isUtf8Only: true,
    realPath: async (path) => path,
    async stat(path) {
      try {
        await operations.access(path);
        // Operations do not tell a size or a mode.
        return { kind: "file", size: 0, mode: 0o644 };
      } catch (error) {
        // A remote `test -e` fails with no code.
        if (isMissing(error) || !errorCode(error)) return undefined;
        throw error;
      }
    },
    async read(path) {
      try {
        return Buffer.from(await operations.readFile(path));
      } catch (error) {
        throw systemError(error);
      }
    },
    async list(folder, workspace) {
      if (!operations.list) throw lacking("list", "a glob needs");
      return (await operations.list(workspace))
        .map((path) => resolve(workspace, path))
        .filter((path) => isInside(folder, path));
    },
    async write(path, bytes) {
      if (!operations.writeFile) throw lacking("writeFile", "an edit needs");
      await operations.mkdir?.(dirname(path));
      await operations.writeFile(path, Buffer.from(bytes).toString());
    },
    async remove(path) {
      if (!operations.remove) throw cannotRemove;
      await operations.remove(path);
    },
  };
}
