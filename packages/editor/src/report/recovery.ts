// What people are told of a rollback after a kill, and of files that a commit could not clear away.
import type { RolledBack } from "@multiedit/committer";
import { displayPath, isInside } from "@multiedit/files";
import { few } from "@multiedit/text";

/** As a word of a POSIX shell. */
const quoted = (path: string) => (/^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`);

/** A sentence that names `paths`, or none if there are none. */
function naming(cwd: string, label: string, paths: readonly string[] = []): string[] {
  const names = paths.map((path) => displayPath(cwd, path));
  return names.length > 0 ? [`${label}: ${few(names, 10)}.`] : [];
}

/** A sentence that names the temporary files that are left, if there are any. */
export const describeStrays = (cwd: string, strays: readonly string[] | undefined): string[] =>
  naming(cwd, "Temporary files that could not be removed, and are safe to delete", strays);

/** What a recovery did, and how to get back what it replaced. */
export function describeRecovery(cwd: string, recovered: RolledBack): string {
  const { restored, leftAlone, unrestored, strays, copies, originals = [], finished } = recovered;
  const { workspace = cwd, replacedIn, originalsIn } = recovered;
  const elsewhere = (kept: readonly string[], shelf?: string) =>
    kept.filter((copy) => !shelf || !isInside(shelf, copy));
  return [
    finished
      ? "pi-multiedit found an interrupted edit that someone has finished since, and left its files as they are."
      : `pi-multiedit rolled back an interrupted edit: ${restored.length} file(s) restored.`,
    replacedIn ? `To get back what they held: cp -R ${quoted(`${replacedIn}/.`)} ${quoted(workspace)}` : [],
    naming(cwd, "What it replaced outside the workspace is kept in", elsewhere(copies, replacedIn)),
    naming(cwd, "Left alone, because someone else has changed them", leftAlone),
    naming(cwd, "Could not be restored", unrestored),
    originalsIn ? `The originals of files that were not restored are in ${originalsIn}` : [],
    naming(cwd, "Originals from outside the workspace are kept in", elsewhere(originals, originalsIn)),
    describeStrays(cwd, strays),
  ]
    .flat()
    .join("\n");
}
