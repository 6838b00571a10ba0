// Repair of what models send to `read`.
import type { ReadArguments, ReadItem, ReadWindow } from "./read.ts";
import { wouldNarrow } from "./unknown-keys.ts";
import { type Fields, isFields, isFiller, isTrue, named, numeric, pathIn, unwrap } from "./values.ts";

const MAX_ITEMS = 30;
const MAX_WINDOWS = 16;
const LINE_RANGES = /^(?:-[1-9]\d*|[1-9]\d*(?:-(?:[1-9]\d*)?)?)$/;
const PATH_KEYS = ["path", "file_path", "file"];
/** The keys that only an item has. Beside `path`, one of them makes the call a list of one item. */
const ITEM_KEYS = ["find", "uses", "whole", "lines", "anchors"];
const KNOWN_KEYS = [...PATH_KEYS, ...ITEM_KEYS, "glob", "symbol", "outline", "offset", "limit", "windows", "raw"];

/** For each field, those that it would ignore. */
const EXCLUDES: readonly [keyof ReadItem, (keyof ReadItem)[]][] = [
  ["uses", ["find", "outline", "lines", "offset", "limit", "windows"]],
  ["find", ["outline", "lines", "offset", "limit", "windows"]],
  ["outline", ["lines", "offset", "limit", "windows", "raw"]],
  ["symbol", ["lines", "offset", "limit", "windows"]],
  ["lines", ["offset", "limit", "windows"]],
  ["anchors", ["raw"]],
];

const isUnused = (value: unknown) => isFiller(value) || value === false || (Array.isArray(value) && value.length === 0);

const usedKeys = (given: Fields) => Object.keys(given).filter((key) => !isUnused(given[key]));

const unknownKeys = (given: Fields) =>
  usedKeys(given).filter((key) => !KNOWN_KEYS.includes(key) && !(key === "mode" && given.mode === "verbatim"));

/** The arguments of `read` in the declared syntax, or what is wrong with them. Repairing twice changes nothing. */
export function repairRead(sent: unknown): ReadArguments | string {
  const fields = unwrap(sent);
  if (!isFields(fields)) return "`items` is missing";
  const { items, ignored: earlier, ...given } = fields;
  const unknown = unknownKeys(given);
  const narrowing = unknown.filter((key) => /^(around|radius)/.test(key) || wouldNarrow(key, given[key]));
  if (narrowing.length > 0) return `${named(narrowing)} is not known here. Read a part by \`lines\` or \`symbol\``;

  const request = isUnused(items) ? repairSingle(given) : repairList(unwrap(items), given);
  if (typeof request === "string") return request;
  const ignored = [...(Array.isArray(earlier) ? earlier.map(String) : []), ...unknown];
  return ignored.length > 0 ? { ...request, ignored } : request;
}

/** A call with no `items`. */
function repairSingle(given: Fields): ReadArguments | string {
  const keys = usedKeys(given);
  if (!keys.some((key) => KNOWN_KEYS.includes(key))) return "`items` is missing";
  const item = itemIn(given, ".");
  if (typeof item === "string") return item;
  const namesFiles = pathIn(given) !== undefined || item.glob !== undefined;
  if (!namesFiles || keys.some((key) => ITEM_KEYS.includes(key))) return { path: item.path, items: [item] };
  return item.glob && !item.symbol && !item.outline ? "`glob` needs `symbol` or `outline`" : item;
}

function repairList(items: unknown, beside: Fields): ReadArguments | string {
  if (!Array.isArray(items) && !isFields(items)) return "`items` must be a list";
  const list = [items].flat();
  if (list.length > MAX_ITEMS) return `\`items\` takes at most ${MAX_ITEMS}, not ${list.length}`;
  const misplaced = usedKeys(beside).filter(
    (key) => KNOWN_KEYS.includes(key) && !PATH_KEYS.includes(key) && beside[key] !== 0,
  );
  if (misplaced.length > 0) return `${named(misplaced)} belongs inside an item`;

  const repaired = list.map((item) => repairItem(item, pathIn(beside) ?? "."));
  const paths = new Set(repaired.map(({ path }) => path));
  return { path: paths.size === 1 ? repaired[0].path : ".", items: repaired };
}

/** One item of a list. What cannot be repaired is marked `invalid`, so that the others are still read. */
function repairItem(sent: unknown, defaultPath: string): ReadItem {
  const given = typeof sent === "string" ? { path: sent } : sent;
  if (!isFields(given)) return { path: defaultPath, invalid: "an item must be an object" };
  const path = pathIn(given) ?? defaultPath;
  if (typeof given.invalid === "string") return { path, invalid: given.invalid };
  const unknown = unknownKeys(given);
  if (unknown.length > 0)
    return {
      path,
      invalid: `${named(unknown)} is not known. An item has path, symbol, outline, ${ITEM_KEYS.join(", ")}`,
    };
  const item = itemIn(given, defaultPath);
  return typeof item === "string" ? { path, invalid: item } : item;
}

/** The known fields of an item in their types, or what is wrong with them. */
function itemIn(given: Fields, defaultPath: string): ReadItem | string {
  const texts = textsIn(given);
  if (typeof texts === "string") return texts;
  const page = wholeNumbers(given, ["offset", "limit"]);
  if (typeof page === "string") return page;
  const windows = windowsIn(given);
  if (typeof windows === "string") return windows;

  const item: ReadItem = { path: pathIn(given) ?? texts.glob ?? defaultPath, ...texts, ...page };
  if (windows.length > 0) item.windows = windows;
  for (const key of ["uses", "whole", "outline", "anchors", "raw"] as const) if (isTrue(given[key])) item[key] = true;
  if (given.mode === "verbatim") item.raw = true;
  return conflictIn(item) ?? item;
}

function textsIn(given: Fields): Pick<ReadItem, "glob" | "symbol" | "find" | "lines"> | string {
  const sent = {
    glob: given.glob,
    symbol: Array.isArray(given.symbol) ? given.symbol.join(",") : given.symbol,
    find: given.find,
    lines: typeof given.lines === "number" ? String(given.lines) : given.lines,
  };
  const wrongPath = PATH_KEYS.find((key) => !isUnused(given[key]) && typeof given[key] !== "string");
  if (wrongPath) return `\`${wrongPath}\` must be text`;
  const texts: Record<string, string> = {};
  for (const [key, value] of Object.entries(sent)) {
    if (isUnused(value)) continue;
    if (typeof value !== "string") return `\`${key}\` must be text`;
    texts[key] = key === "lines" ? value.replace(/\s/g, "") : value;
  }
  return texts;
}

/** Why some fields cannot stand together, if so. */
function conflictIn(item: ReadItem): string | undefined {
  if (item.glob && item.glob !== item.path) return "give either `path` or `glob`";
  if (item.uses && !item.symbol) return "`uses` needs `symbol`";
  if (item.lines?.split(",").some((range) => !LINE_RANGES.test(range)))
    return '`lines` takes ranges from 1 on, such as "1-20,80-95", or "-30" for the last thirty';
  for (const [key, excluded] of EXCLUDES) {
    const ignored = excluded.filter((other) => item[other] !== undefined);
    if (item[key] && ignored.length > 0)
      return `${named(ignored)} would be ignored beside \`${key}\`; leave one of them out`;
  }
  return undefined;
}

/** Line numbers and counts. Zero is a filler, except as a radius. */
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

function windowsIn(given: Fields): ReadWindow[] | string {
  const sent = isFiller(given.windows) ? [] : [unwrap(given.windows)].flat();
  if (sent.length > MAX_WINDOWS) return `\`windows\` takes at most ${MAX_WINDOWS}, not ${sent.length}`;
  const forms = "a window must be {offset, limit} or {around, radius}";
  const windows: ReadWindow[] = [];
  for (const window of sent) {
    if (!isFields(window)) return forms;
    const numbers = wholeNumbers(window, ["offset", "limit", "radius"]);
    if (typeof numbers === "string") return numbers;
    const around = [window.around, window.around_anchor].find((value) => !isFiller(value));
    const ofOtherForm = around === undefined ? ["radius"] : ["offset", "limit"];
    const stray = ofOtherForm.find((key) => numbers[key]);
    if (stray) return `${forms}, so its \`${stray}\` would be ignored`;
    windows.push(around === undefined ? numbers : { ...numbers, around: String(around) });
  }
  return windows;
}
