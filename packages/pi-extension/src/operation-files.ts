import { dirname, resolve } from "node:path";
import type { Commit } from "@multiedit/committer";
import { type EditorOptions, onFiles } from "@multiedit/editor";
import { errorCode, errorMessage, isInside, isMissing, type WritableFiles } from "@multiedit/files";
import type { ReadAccess } from "./sdk.ts";

/** With a code, the planner takes an error for the file system's and not for a bug. */
const systemError = (error: unknown) =>
  Object.assign(new Error(errorMessage(error)), { code: errorCode(error) ?? "EIO" });
const lacking = (name: string, purpose: string) =>
  systemError(`these operations have no \`${name}\`, which ${purpose}`);

function filesOf(operations: ReadAccess): WritableFiles {
  return {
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
      if (!operations.remove) throw lacking("remove", "deleting a file needs");
      await operations.remove(path);
    },
  };
}

/** The options that put an editor on an SDK user's operations. */
export function onOperations(operations: ReadAccess): Pick<EditorOptions, "files" | "commit"> {
  const { files, commit: exclusively } = onFiles(filesOf(operations));
  // Refused before the first write: without `remove`, a file created by the same call could not be taken back.
  const checked =
    (commit: Commit): Commit =>
    async (changes, options) => {
      const deleted = operations.remove ? undefined : changes.find(({ after }) => !after);
      const { message } = lacking("remove", "deleting a file needs");
      return deleted
        ? { status: "failed", path: deleted.path, cause: message, leftAlone: [], unrestored: [] }
        : commit(changes, options);
    };
  return { files, commit: (work) => exclusively((commit) => work(checked(commit))) };
}
