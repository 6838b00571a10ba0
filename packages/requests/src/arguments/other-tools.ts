// The declarations and repair of `read`, undo and `apply_patch`.
import { boolean, integer, object, string } from "./schema.ts";
import { wouldNarrow } from "./unknown-keys.ts";
import { type Fields, isFields, isFiller, isTrue, named, numeric, pathIn, unwrap } from "./values.ts";

const MAX_WINDOWS = 16;

/** Lines to read: from `offset` on, or around an anchor. */
export interface ReadWindow {
  offset?: number;
  limit?: number;
  around?: string;
  radius?: number;
}

/** One call of `read`. */
export interface ReadArguments {
  /** With `glob`, the same text, for guards that look here. */
  path: string;
  glob?: string;
  /** One name, or several with commas. */
  symbol?: string;
  outline?: boolean;
  offset?: number;
  limit?: number;
  windows?: ReadWindow[];
  raw?: boolean;
}

/** The declaration of `read`. */
export const READ_TOOL = {
  name: "read",
  description:
    "Read a file or image. Lines come as N#HH:text, the anchor for edit. " +
    "For code, prefer outline (each declaration's first line) or symbol (a, B.c) to a whole read; with either, glob may replace path. " +
    "Page with offset, limit, or windows of those or {around: anchor, radius}. raw: no anchors.",
  parameters: object({
    path: string,
    offset: integer,
    limit: integer,
    windows: { type: "array", items: object({ offset: integer, limit: integer, around: string, radius: integer }) },
    raw: boolean,
    symbol: string,
    outline: boolean,
    glob: string,
  }),
};

/** The declaration of `undo_last_edit`. */
export const UNDO_TOOL = {
  name: "undo_last_edit",
  description: "Revert your latest edit call whole, or the latest that touched path. Repeat to go further back.",
  parameters: object({ path: string }),
};

/** The arguments of `undo_last_edit` in the declared syntax, or the text of its refusal. */
export function repairUndo(given: unknown): { path?: string } | string {
  const fields = isFields(given) ? given : {};
  const path = pathIn(fields);
  const isPath = (key: string) => ["path", "file_path", "file"].includes(key) && fields[key] === path;
  const unusable = Object.keys(fields).filter((key) => !isFiller(fields[key]) && !isPath(key));
  if (unusable.length > 0)
    return `Nothing was written: [E_BAD_REQUEST] undo takes only one \`path\`, as text, and cannot heed ${named(unusable)}.`;
  return path ? { path } : {};
}

/** A line number or count. Zero is a filler, except as a radius. */
function wholeNumbers(given: Fields, keys: readonly string[]): Fields | string {
  const numbers: Fields = {};
  for (const key of keys) {
    const value = numeric(given[key]);
    if (isFiller(value) || (value === 0 && key !== "radius")) continue;
    if (!Number.isSafeInteger(value) || (value as number) < 0) return `\`${key}\` must be a positive whole number`;
    numbers[key] = value;
  }
  return numbers;
}

function structureIn(given: Fields): Pick<ReadArguments, "glob" | "symbol" | "outline"> | string {
  const { glob } = given;
  const symbol = Array.isArray(given.symbol) ? given.symbol.join(",") : given.symbol;
  const outline = isTrue(given.outline);
  if (![symbol, glob].every((value) => isFiller(value) || typeof value === "string"))
    return "`symbol` and `glob` must be text";
  if (glob && !symbol && !outline) return "`glob` needs `symbol` or `outline`";
  if (glob && (pathIn(given) || glob) !== glob) return "give either `path` or `glob`";
  return {
    ...(glob ? { glob: glob as string } : {}),
    ...(symbol ? { symbol: symbol as string } : {}),
    ...(outline && { outline }),
  };
}

/** The arguments of `read` in the declared syntax, or what is wrong with them. */
export function repairRead(given: unknown): ReadArguments | string {
  if (!isFields(given)) return "`path` is missing";
  const structure = structureIn(given);
  if (typeof structure === "string") return structure;
  const path = pathIn(given) || structure.glob;
  if (!path) return "`path` is missing";
  const page = wholeNumbers(given, ["offset", "limit"]);
  if (typeof page === "string") return page;
  const sent = isFiller(given.windows) ? [] : [unwrap(given.windows)].flat();
  if (sent.length > MAX_WINDOWS) return `\`windows\` takes at most ${MAX_WINDOWS}, not ${sent.length}`;
  const windows: ReadWindow[] = [];
  for (const window of sent) {
    if (!isFields(window)) return "a window must be {offset, limit} or {around, radius}";
    const numbers = wholeNumbers(window, ["offset", "limit", "radius"]);
    if (typeof numbers === "string") return numbers;
    const around = [window.around, window.around_anchor].find((value) => !isFiller(value));
    const stray = Object.keys(numbers).find(
      (key) => (key === "radius") === (around === undefined) && numbers[key] !== 0,
    );
    if (stray) return `a window must be {offset, limit} or {around, radius}, so its \`${stray}\` would be ignored`;
    windows.push(around === undefined ? numbers : { ...numbers, around: String(around) });
  }
  const raw = isTrue(given.raw) || given.mode === "verbatim";
  const by = structure.outline ? "outline" : structure.symbol && "symbol";
  const ignored = [
    ...Object.keys(page),
    ...(windows.length > 0 ? ["windows"] : []),
    ...(raw && structure.outline ? ["raw"] : []),
  ];
  if (by && ignored.length > 0) return `${named(ignored)} would be ignored beside \`${by}\`; leave one of them out`;
  const unknown = Object.keys(given).filter(
    (key) =>
      !(key in READ_TOOL.parameters.properties) &&
      !isFiller(given[key]) &&
      (/^(around|radius)/.test(key) || wouldNarrow(key, given[key])),
  );
  if (unknown.length > 0)
    return `${named(unknown)} is not known here. Read a part by \`offset\` and \`limit\`, \`windows\` or \`symbol\``;
  return { path, ...structure, ...page, ...(windows.length > 0 && { windows }), ...(raw && { raw }) };
}

/** The declaration of `apply_patch`, for models that were trained on Codex's. */
export const APPLY_PATCH_TOOL = {
  name: "apply_patch",
  description:
    "Change files by a patch: all of it applies or none. `input` is *** Begin Patch, sections, *** End Patch. " +
    "A section is *** Add File: PATH with + lines, *** Delete File: PATH, or *** Update File: PATH with an optional " +
    "*** Move to: PATH and chunks. A chunk is @@ or @@ TEXT OF A LINE ABOVE, then lines that start with a space, - or +, without anchors.",
  parameters: object({ input: string }, ["input"]),
  /** The same in Lark, for providers that hold a model to a grammar. */
  grammar: [
    'start: "*** Begin Patch\\n" section+ "*** End Patch" "\\n"?',
    "section: added | deleted | updated",
    'added: "*** Add File: " REST ("+" line)*',
    'deleted: "*** Delete File: " REST',
    'updated: "*** Update File: " REST ("*** Move to: " REST)? (("@@" | " " | "-" | "+") line)* "*** End of File\\n"?',
    'line: REST | "\\n"',
    "REST: /[^\\n]+\\n/",
  ].join("\n"),
};

/** The arguments of `apply_patch` as those of `edit`. */
export function patchRequest(given: unknown): { patch: string } | { invalid: string } {
  const patch = isFields(given) ? (given.input ?? given.patch) : given;
  return typeof patch === "string" && patch !== "" ? { patch } : { invalid: "`input` must be the text of a patch" };
}
