// `[ab]` in a glob. Brackets are common in the names of route folders, so they are a set only where no file has them.
import { displayPath, isWithin, parseGlob } from "@multiedit/files";
import type { OpenFiles } from "./open-files.ts";

const SET = /(?<!\\)\[((?:[a-z]-[a-z]|[A-Z]-[A-Z]|\d-\d|[\w.-])+)\]/g;

/** `[a-cx]` as `{a,b,c,x}`. */
function asBraces(members: string): string {
  const characters = new Set<string>();
  for (const [, first, last = first] of members.matchAll(/(.)(?:-(.))?/g)) {
    for (let code = first.charCodeAt(0); code <= last.charCodeAt(0); code++) characters.add(String.fromCharCode(code));
  }
  return characters.size === 1 ? [...characters][0] : `{${[...characters]}}`;
}

/** `pattern` with braces in place of each set of characters, unless a file's name has one of those very brackets. */
export async function withSetsAsBraces(open: OpenFiles, pattern: string): Promise<string> {
  const sets = pattern.match(SET);
  if (!sets) return pattern;
  const { folder } = parseGlob(open.cwd, pattern.replace(SET, "?"));
  if (!isWithin([open.cwd], folder)) return pattern;
  const paths = [...(await open.list(folder)), ...[...open.opened].map(({ path }) => path)];
  const isSomeName = paths.some((path) => sets.some((set) => displayPath(open.cwd, path).includes(set)));
  return isSomeName ? pattern : pattern.replace(SET, (_, members) => asBraces(members));
}
