// Makes a scope smaller before its files are read, and puts them in the order in which they are searched.
import { displayPath } from "@multiedit/files";
import { isNotebookPath } from "@multiedit/text";
import type { Reading } from "../reading.ts";
import type { Scope } from "../scope.ts";

const TEST_PATH = /(^|[/_.-])(tests?|specs?)[/_.]/;

/** A scope without the files that its clues have ruled out. A notebook stays, since the disk has it only as JSON. */
export function narrowed(scope: Scope): Scope {
  return { ...scope, paths: scope.paths.filter((path) => !scope.ruledOut?.has(path) || isNotebookPath(path)) };
}

/** Tests are searched last, or their many matches would take all the rows. */
export function withTestsLast({ call }: Reading, scope: Scope): Scope {
  const isTest = (path: string) => TEST_PATH.test(displayPath(call.cwd, path));
  const { code = [], tests = [] } = Object.groupBy(scope.paths, (path) => (isTest(path) ? "tests" : "code"));
  return { ...scope, paths: [...code, ...tests] };
}
