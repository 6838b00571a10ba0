// Turns globs into regular expressions over absolute paths, with micromatch. Such an expression can run away.
import { createRequire } from "node:module";
import { sep } from "node:path";
import { absolutePath, isInside } from "./paths.ts";
import { endsWithin } from "./patterns/time-limit.ts";

const MAX_RANGE = 10_000;
const MAX_LENGTH = 10_000;
const MAX_DEPTH = 20;
const TIME_LIMIT_MS = 1000;
const RANGE = /\\.|\{(?:(-?\d+)\.\.(-?\d+)|([a-zA-Z])\.\.([a-zA-Z]))(?:\.\.-?(\d+))?\}/g;
const ESCAPED = /\\([\\*?{}[\](),|+@! ])/g;

/** A parsed glob. Its paths are absolute. */
export interface Glob {
  /** The deepest folder that holds every match: the only one that needs listing. */
  readonly folder: string;
  /** Matches the glob's paths, written with forward slashes. Run it under a time limit. */
  readonly regex: RegExp;
  /** The same for the folders, with a final slash, under which a file could match. */
  readonly above: RegExp;
  /** Throws if it takes over a second. */
  matches(path: string): boolean;
}

const badGlob = (message: string) => Object.assign(new Error(message), { code: "ERR_BAD_GLOB" });

/** `path` with forward slashes, as a glob's expressions take it. */
export const withSlashes = (path: string): string => path.replaceAll(sep, "/");

function testWithin(regex: RegExp, path: string): boolean {
  const found: boolean[] = [];
  if (endsWithin(TIME_LIMIT_MS, () => found.push(regex.test(withSlashes(path))))) return found[0];
  throw badGlob("the glob takes too long to match");
}

/** The source of an expression for a glob below `folder`. micromatch is loaded on first use. */
function sourceOf(folder: string, parts: readonly string[]): string {
  const { makeRe } = createRequire(import.meta.url)("micromatch");
  const plain = withSlashes(folder)
    .replace(/\/$/, "")
    .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const typed = parts.join("/");
  const isBalanced = typed.split("{").length === typed.split("}").length;
  const special = isBalanced ? /\\[^a-z\d]|[()[\]!+@|"^$]/gi : /\\[^a-z\d]|[()[\]{}!+@|"^$]/gi;
  const glob = typed.replace(special, (found) => (found.length > 1 ? found : `\\${found}`));
  // `x` stands in for the folder, whose name may hold any character.
  const { source } = makeRe(`x/${glob}`, { dot: true, strictSlashes: true, fastpaths: false, windows: false });
  // A `?` is one character, also where that takes two code units.
  return source
    .slice(0, -1)
    .replace(/\[\^\/\](?!\*)/g, "(?:[\\ud800-\\udbff].|[^/])")
    .replace("x", () => plain);
}

/** `{1..3}` as `{1,2,3}`. */
function withoutRanges(pattern: string): string {
  let values = 0;
  return pattern.replace(RANGE, (range, first, last, firstLetter, lastLetter, step = "1") => {
    if (range[0] === "\\") return range;
    const from = firstLetter ? firstLetter.charCodeAt(0) : Number(first);
    const to = firstLetter ? lastLetter.charCodeAt(0) : Number(last);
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
  const regex = new RegExp(`${sourceOf(folder, rest)}$`, "s");
  // From a `**` on, or from braces that hold a slash, the parts no longer say how deep a match lies.
  const isOpen = (part: string, n: number) =>
    n >= MAX_DEPTH || part.includes("**") || part.split("{").length !== part.split("}").length;
  const open = rest.findIndex(isOpen);
  const closed = rest.slice(0, open).map((_, n) => `${sourceOf(folder, rest.slice(0, n + 1))}/$`);
  const above = new RegExp(
    [...closed, open < 0 ? "(?!)" : sourceOf(folder, [...rest.slice(0, open), "*"])].join("|"),
    "s",
  );
  return { folder, regex, above, matches: (path) => testWithin(regex, path) };
}

/** A glob that leaves paths out. As in `.gitignore`, it may name a folder, and without a slash it counts at any depth. */
export function parseExclusion(cwd: string, pattern: string): Pick<Glob, "regex"> & ((path: string) => boolean) {
  const plain = pattern.replace(/^!|(?<=.)\/$/g, "");
  const anchored = plain.startsWith("/") && !isInside(cwd, plain) ? `.${plain}` : plain;
  const glob = plain.includes("/") ? anchored.replace(/\/\*\*$/, "") : `**/${plain}`;
  const regex = new RegExp(`${parseGlob(cwd, glob).regex.source.slice(0, -1)}(?:/|$)`, "s");
  return Object.assign((path: string) => testWithin(regex, path), { regex });
}
