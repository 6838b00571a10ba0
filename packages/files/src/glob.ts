// Globs, and the exclusions beside them.
import { matcherOf } from "./glob-matcher.ts";
import { absolutePath, displayPath, foldersAbove, isInside } from "./paths.ts";

const MAX_RANGE = 10_000;
const MAX_LENGTH = 10_000;
const RANGE = /\\.|\{(?:(-?\d+)\.\.(-?\d+)|([a-zA-Z])\.\.([a-zA-Z]))(?:\.\.-?(\d+))?\}/g;
const ESCAPED = /\\([\\*?{}[\](),|+@! ])/g;

/** A parsed glob. Its paths are absolute. */
export interface Glob {
  /** The deepest folder that holds every match: the only one that needs listing. */
  readonly folder: string;
  matches(path: string): boolean;
  /** Whether a file under this folder could match. */
  reachesInto(folder: string): boolean;
}

const badGlob = (message: string) => Object.assign(new Error(message), { code: "ERR_BAD_GLOB" });

/** `{1..3}` as `{1,2,3}`. */
function withoutRanges(pattern: string): string {
  let values = 0;
  return pattern.replace(RANGE, (range, first, last, firstLetter, lastLetter, step = "1") => {
    if (range[0] === "\\") return range;
    const [from, to] = firstLetter
      ? [firstLetter.charCodeAt(0), lastLetter.charCodeAt(0)]
      : [Number(first), Number(last)];
    const stride = Math.max(1, Number(step));
    const length = Math.floor(Math.abs(to - from) / stride) + 1;
    values += length;
    if (!(values <= MAX_RANGE)) throw badGlob(`the range ${range.slice(0, 40)} has over ${MAX_RANGE} values`);
    const width = /^0\d/.test(first) || /^0\d/.test(last) ? Math.max(first.length, last.length) : 0;
    const spell = (value: number) => (firstLetter ? String.fromCharCode(value) : String(value).padStart(width, "0"));
    const all = Array.from({ length }, (_, n) => spell(from + n * stride * Math.sign(to - from)));
    return length > 1 ? `{${all}}` : all[0];
  });
}

/**
 * `*`, `**`, `?`, `{a,b}` and `{1..12}` are special, unless after a backslash. Dotfiles match, and `()[]` are plain,
 * as route folders need. A glob or a range that is too long throws.
 */
export function parseGlob(cwd: string, pattern: string): Glob {
  if (pattern.length > MAX_LENGTH) throw badGlob(`a glob may have at most ${MAX_LENGTH} characters`);
  const parts = withoutRanges(pattern).split("/");
  const special = parts.findIndex((part) => /[*?{]/.test(part.replace(ESCAPED, "")));
  const fixed = special < 0 ? parts.length - 1 : special;
  const folder = absolutePath(cwd, fixed === 0 ? "." : parts.slice(0, fixed).join("/").replace(ESCAPED, "$1") || "/");
  const rest = parts.slice(fixed).filter((part) => part !== "." && part !== "");
  const matcher = matcherOf(rest.join("/"));
  const reachesInto = (inner: string) => {
    const names = displayPath(folder, inner).split("/").filter(Boolean);
    // From a `**` on, or from braces that hold a slash, the parts no longer say how deep a match lies.
    const open = rest.findIndex((part) => part.includes("**") || part.split("{").length !== part.split("}").length);
    if (open < 0 && names.length >= rest.length) return false;
    return names.slice(0, open < 0 ? undefined : open).every((name, n) => matcherOf(rest[n])(name));
  };
  return { folder, matches: (path) => isInside(folder, path) && matcher(displayPath(folder, path)), reachesInto };
}

/** A glob that leaves paths out. As in `.gitignore`, it may name a folder, and without a slash it counts at any depth. */
export function parseExclusion(cwd: string, pattern: string): (path: string) => boolean {
  const plain = pattern.replace(/^!|(?<=.)\/$/g, "");
  const anchored = plain.startsWith("/") && !isInside(cwd, plain) ? `.${plain}` : plain;
  const { matches } = parseGlob(cwd, plain.includes("/") ? anchored.replace(/\/\*\*$/, "") : `**/${plain}`);
  return (path) => [path, ...foldersAbove(path)].some((candidate) => matches(candidate));
}
