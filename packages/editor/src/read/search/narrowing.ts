// Makes a scope smaller before its files are read, and puts them in the order in which they are searched.
import { displayPath, foldersAbove, isInside } from "@multiedit/files";
import { isNotebookPath } from "@multiedit/text";
import type { Reading } from "../reading.ts";
import type { Scope } from "../scope.ts";

/** So many files are read in less time than git needs to start. */
const FEW_FILES = 200;
const TEST_PATH = /(^|[/_.-])(tests?|specs?)[/_.]/;

/** The deepest folder that holds all of some paths. */
export function commonFolder(paths: readonly string[]): string | undefined {
  if (paths.length === 0) return undefined;
  return foldersAbove(paths[0]).find((folder) => paths.every((path) => isInside(folder, path)));
}

/** A scope without the files that certainly hold none of some texts. */
export async function mayHold(
  { call: { files } }: Reading,
  scope: Scope,
  texts: readonly string[] | undefined,
  { ignoresCase = false } = {},
): Promise<Scope> {
  const isAscii = texts?.every((text) => /^[ -~]+$/.test(text));
  const folder = scope.paths.length > FEW_FILES && (scope.folder ?? commonFolder(scope.paths));
  if (!files.lacking || !texts || !isAscii || !folder) return scope;
  const lacking = await files.lacking(folder, texts, { ignoresCase });
  // The disk does not have a draft's text, and has a notebook's only as JSON.
  for (const path of files.held?.() ?? []) lacking.delete(path);
  return { ...scope, paths: scope.paths.filter((path) => !lacking.has(path) || isNotebookPath(path)) };
}

/** Tests are searched last, or their many matches would take all the rows. */
export function withTestsLast({ call }: Reading, scope: Scope): Scope {
  const isTest = (path: string) => TEST_PATH.test(displayPath(call.cwd, path));
  const { code = [], tests = [] } = Object.groupBy(scope.paths, (path) => (isTest(path) ? "tests" : "code"));
  return { ...scope, paths: [...code, ...tests] };
}
