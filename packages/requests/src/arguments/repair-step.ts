// Repair of one step: other tools' names, fillers, and values of the wrong type.
import { ACTIONS, type Action } from "./actions.ts";
import { fieldsOf, LINE_SELECTORS, SELECTOR_NAMES, SELECTORS, type SelectorDefinition } from "./selectors.ts";
import type { SourceArguments, StepArguments } from "./types.ts";
import { isDryRunKey, narrowingError, wouldNarrow } from "./unknown-keys.ts";
import { type Fields, isFields, isFiller, isTrue, named, numeric, unwrap } from "./values.ts";

const SELECTOR_FIELDS = fieldsOf(SELECTORS);
const SOURCE_FIELDS = ["path", ...fieldsOf(LINE_SELECTORS).keys()];
const TEXT_FIELDS = ["path", "glob", ...SELECTOR_FIELDS.keys()];
const DECLARED = [
  ...TEXT_FIELDS,
  "exclude",
  "action",
  "count",
  "indent",
  "eol",
  "hunks",
  "printed",
  "prunes",
  "executable",
  "new",
  "source",
];
const OTHER_OLD = SELECTOR_FIELDS.get("old")?.aliases ?? [];
const OTHER_NEW = ["newText", "new_string", "new_str", "newString"];
const REPLACE_ALL = ["replace_all", "change_all", "replaceAll"];

/** Other tools' names for our fields. */
const ALIASES = new Map([
  ...[...SELECTOR_FIELDS].flatMap(([name, { aliases = [] }]) => aliases.map((alias) => [alias, name] as const)),
  ...OTHER_NEW.map((name) => [name, "new"] as const),
  ...Object.entries({ file: "path", file_path: "path", at: "action", text_ref: "source" }),
]);
/** Keys such as `old2`, by which models squeeze another edit into a step. */
const SECOND_EDIT = new RegExp(
  `^(${[...SELECTOR_FIELDS.keys(), "new", "source"].join("|")})_?(text|str|string)?[_-]?\\d+$|^(old|new)_?(text|str|string)?_$|^edits$`,
  "i",
);

/** Whether a key belongs in a step, under our name or another tool's. */
export const isStepField = (key: string): boolean =>
  DECLARED.includes(key) || ALIASES.has(key) || REPLACE_ALL.includes(key);

/** Renames aliases. Returns a message instead when two names give one field different values. */
function withOurNames(given: Fields): Map<string, unknown> | string {
  const fields = new Map<string, unknown>();
  const anchored = !isFiller(given.anchor_from);
  for (const [key, value] of Object.entries(given)) {
    if (value === undefined) continue;
    // Alone, `text` could as well be what to look for.
    const name = key === "text" && anchored ? "new" : (ALIASES.get(key) ?? key);
    const earlier = fields.get(name);
    if (!isFiller(earlier) && !isFiller(value) && earlier !== value)
      return `\`${name}\` is given twice, once as ${named([key])}`;
    if (isFiller(earlier) && !(earlier === "" && value === null)) fields.set(name, value);
  }
  return fields;
}

const asText = (key: string, value: unknown) =>
  SELECTOR_FIELDS.get(key)?.takesNumber && Number.isInteger(value) ? String(value) : value;

/** A list may come as JSON text. Other text that starts with a bracket is a glob. */
const asList = (value: unknown) => [typeof value === "string" && value.startsWith('["') ? unwrap(value) : value].flat();

/**
 * The fields of `selectors` that are null where a value may have been meant. Some providers set every unused field
 * to null, so where all selectors are there, a null says nothing.
 */
function nullSelectors(fields: Map<string, unknown>, selectors: readonly SelectorDefinition[]): string[] {
  if (selectors.every(({ name }) => fields.has(name))) return [];
  return [...fieldsOf(selectors).keys()].filter((key) => fields.get(key) === null);
}

function repairSource(given: unknown): SourceArguments | string {
  const fields = isFields(given)
    ? withOurNames(given)
    : `\`source\` must be an object {${SOURCE_FIELDS.join(", ")}, move}`;
  if (typeof fields === "string") return fields;
  const lost = nullSelectors(fields, LINE_SELECTORS);
  const hasSelector = LINE_SELECTORS.some(({ name }) => !isFiller(fields.get(name)));
  if (lost.length > 0 && !hasSelector)
    return `\`source\` has a null ${named(lost)}, so it would be the whole file; leave that out if it is meant`;
  const source: Fields = {};
  for (const [key, value] of fields) {
    if (value === null || (value === "" && !SELECTOR_NAMES.includes(key))) continue;
    if (key === "mode" && (value === "cut" || value === "copy")) source.move = value === "cut";
    else if (key === "move" && (isTrue(value) || value === false || value === "false")) source.move = isTrue(value);
    else if (SOURCE_FIELDS.includes(key) && value !== "" && typeof asText(key, value) === "string")
      source[key] = asText(key, value);
    // Dropping it could turn a few lines into the whole file.
    else
      return `\`source\` has an empty, mistyped or unknown field ${named([key])}; it takes ${SOURCE_FIELDS.join(", ")} and move`;
  }
  return source;
}

const isEmptySource = (value: unknown) =>
  isFields(value) && Object.values(value).every((part) => isFiller(part) || part === false);

/** A field's value in its declared type, where it came in another that says the same. */
function coerced(key: string, value: unknown): unknown {
  if (key === "count" || key === "indent") return numeric(value);
  return key === "exclude" ? asList(value) : asText(key, value);
}

const isCount = (value: unknown) =>
  value === "all" || value === "any" || (Number.isSafeInteger(value) && (value as number) > 0);

/** Checks each field's type, so that the host's own validation, which would echo the whole call, has nothing to say. */
function typed(fields: Map<string, unknown>): StepArguments | string {
  const step: Fields = {};
  for (const [key, given] of fields) {
    const value = coerced(key, given);
    if (TEXT_FIELDS.includes(key) && typeof value !== "string") return `\`${key}\` must be text`;
    if (key === "action" && !ACTIONS.includes(value as Action)) {
      return `\`action\` must be ${ACTIONS.slice(0, -1).join(", ")} or ${ACTIONS.at(-1)}`;
    }
    if (key === "count" && !isCount(value)) return '`count` must be a positive whole number, "all" or "any"';
    if (key === "indent" && !Number.isSafeInteger(value)) return "`indent` must be a whole number of levels";
    if (key === "exclude" && (value as unknown[]).some((glob) => typeof glob !== "string"))
      return "`exclude` must be a glob or a list of globs";
    step[key] = value;
  }
  if ("source" in step) {
    const source = repairSource(unwrap(step.source));
    if (typeof source === "string") return source;
    step.source = source;
  }
  return step;
}

/** Takes out the keys that are for the call or stand for `count`, and turns an empty `source` or `exclude` into a filler. */
function normalise(fields: Map<string, unknown>): void {
  for (const key of REPLACE_ALL) {
    if (isTrue(fields.get(key)) && isFiller(fields.get("count"))) fields.set("count", "all");
    fields.delete(key);
  }
  for (const key of fields.keys()) if (isDryRunKey(key)) fields.delete(key);
  if (numeric(fields.get("indent")) === 0) fields.delete("indent");
  if (typeof fields.get("eol") === "string") fields.set("eol", String(fields.get("eol")).toLowerCase());
  if (isEmptySource(fields.get("source"))) fields.set("source", "");
  const exclude = fields.get("exclude");
  if (Array.isArray(exclude))
    fields.set("exclude", exclude.every(isFiller) ? null : exclude.filter((glob) => !isFiller(glob)));
}

function repair(given: Fields, ignored: Set<string>): StepArguments | string {
  const { createOnly, needsRepeat, matchOriginal, asOf, step: _number, ...rest } = given;
  const fields = withOurNames(rest);
  if (typeof fields === "string") return fields;
  normalise(fields);
  const narrowing = [...fields].filter(([key, value]) => !DECLARED.includes(key) && wouldNarrow(key, value));
  if (narrowing.length > 0) return narrowingError(narrowing.map(([key]) => key));
  // Some models fill in every field that is declared.
  const fillsAll = SELECTOR_NAMES.filter((key) => fields.has(key) && isFiller(fields.get(key))).length >= 3;
  if (fillsAll && fields.get("count") === 0) fields.delete("count");

  const usesNew =
    fields.get("action") !== "delete" &&
    ["source", "indent", "eol", "hunks", "executable"].every((key) => isFiller(fields.get(key)));
  const empty = nullSelectors(fields, SELECTORS);
  const strays: string[] = [];
  for (const [key, value] of fields) {
    if (key === "new" && usesNew) continue;
    if (value === "") empty.push(key);
    if (!DECLARED.includes(key) && value !== null) strays.push(key);
    if (isFiller(value) || !DECLARED.includes(key)) fields.delete(key);
  }
  const second = strays.filter((key) => SECOND_EDIT.test(key) && !empty.includes(key));
  if (second.length > 0) return `${named(second)} looks like another edit; give each edit its own step`;

  const step = typed(fields);
  if (typeof step === "string") return step;
  if (!SELECTOR_NAMES.some((key) => key in step)) {
    const wholeFile = "so the step would act on the whole file";
    if (strays.length > 0)
      return `unknown field ${named(strays)} and no selector (${SELECTOR_NAMES.join(", ")}), ${wholeFile}`;
    if (empty.length > 0 && !fillsAll && (step.action ?? "replace") !== "replace")
      return `${named(empty)} is empty, ${wholeFile}; leave it out if that is meant`;
    // In other tools these names always come with an old text, so one has been lost.
    const lacksOld = OTHER_NEW.some((key) => typeof given[key] === "string");
    if ((empty.length > 0 && !fillsAll) || lacksOld || createOnly) step.createOnly = true;
    else if (empty.length > 0 || needsRepeat) step.needsRepeat = true;
  }
  if (matchOriginal || OTHER_OLD.some((key) => !isFiller(given[key]))) step.matchOriginal = true;
  if (Number.isSafeInteger(asOf)) step.asOf = asOf as number;
  for (const key of strays) ignored.add(key);
  return step;
}

/** One step in the declared syntax, or marked `invalid`. `scope` is for a step that has none. */
export function repairStep(
  sent: unknown,
  scope: Pick<StepArguments, "path" | "glob">,
  ignored: Set<string>,
): StepArguments {
  const given = unwrap(sent);
  if (!isFields(given))
    return {
      invalid: typeof given === "string" ? "the step is text that is not complete JSON" : "a step must be an object",
    };
  const isMarked = typeof given.invalid === "string";
  const step = isMarked ? (given.invalid as string) : repair(given, ignored);
  if (typeof step === "string") {
    const path = [given.path, given.file_path, given.file, given.glob, !isMarked && scope.path].find(
      (name) => typeof name === "string" && name,
    );
    return { ...(path ? { path: path as string } : {}), invalid: step };
  }
  if (step.path || step.glob) return step;
  return scope.path || scope.glob ? { ...scope, ...step } : { invalid: "the step needs `path` or `glob`" };
}

/** One step of a `retry`. With a number it needs no scope, and with nothing else it stays so. */
export const repairRetryStep: typeof repairStep = (sent, scope, ignored) => {
  const given = unwrap(sent);
  const number = isFields(given) ? numeric(given.step) : undefined;
  if (!isFields(given) || isFiller(number) || number === 0) return repairStep(given, scope, ignored);
  if (!Number.isSafeInteger(number) || (number as number) < 0) return { invalid: "`step` must be a step's number" };
  const isUnused = ([key, value]: [string, unknown]) =>
    key === "step" || isFiller(value) || value === false || value === 0 || isEmptySource(value) || String(value) === "";
  if (Object.entries(given).every(isUnused)) return { step: number as number };
  const namesFile = ["path", "glob", "file", "file_path"].some((key) => !isFiller(given[key]));
  const { path, ...step } = repairStep(given, { path: "?" }, ignored);
  return { ...(namesFile && path && { path }), ...step, step: number as number };
};
