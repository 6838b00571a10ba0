// Validates a repaired step, and turns it into an operation.
import * as z from "zod";
import { ACTIONS } from "./arguments/actions.ts";
import { type Field, fieldsOf, LINE_SELECTORS, SELECTORS, type SelectorDefinition } from "./arguments/selectors.ts";
import type { StepArguments } from "./arguments/types.ts";
import type { Operation, Selector, Target } from "./operation.ts";

const MAX_LEVELS = 100;

// Half a surrogate pair has no UTF-8 form, and would be written as U+FFFD.
const text = z.string().refine((value) => value.isWellFormed(), "holds half of a surrogate pair");
const name = text.min(1).refine((value) => !value.includes("\0"), "holds a NUL character");

const schemaOf = ({ check }: Field) =>
  text.min(1).superRefine((value, context) => {
    const message = check?.(value);
    if (message) context.addIssue({ code: "custom", message });
  });
const shapeOf = (selectors: readonly SelectorDefinition[]): object =>
  Object.fromEntries(Array.from(fieldsOf(selectors), ([key, field]) => [key, schemaOf(field)]));

const hunk = z.strictObject({
  newLine: z.int().nonnegative().optional(),
  blanks: z.string().optional(),
  lines: z.array(z.string().regex(/^[ +-][^\n]*$/)).min(1),
  line: z.int().nonnegative().optional(),
  after: z.array(text).optional(),
  follows: z.boolean().optional(),
  atEnd: z.boolean().optional(),
  oldLacksNewline: z.boolean().optional(),
  newLacksNewline: z.boolean().optional(),
});

// Strict, because a selector that was dropped silently would leave an overwrite.
const schema = z
  .strictObject({
    ...shapeOf(SELECTORS),
    path: name,
    glob: name,
    exclude: z.array(name),
    action: z.enum(ACTIONS),
    count: z.union([z.int().positive(), z.enum(["all", "any"])]),
    indent: z.int().min(-MAX_LEVELS).max(MAX_LEVELS),
    new: z.unknown(),
    source: z.strictObject({ ...shapeOf(LINE_SELECTORS), path: name, move: z.boolean() }).partial(),
    createOnly: z.boolean(),
    needsRepeat: z.boolean(),
    matchOriginal: z.boolean(),
    asOf: z.int(),
    hunks: z.array(hunk),
    printed: z.strictObject({ before: z.string(), after: z.string() }).partial(),
    prunes: z.boolean(),
    executable: z.boolean(),
    eol: z.enum(["lf", "crlf"]),
  })
  .partial();

type Fields = z.infer<typeof schema>;

/** The selector that `given` has, if any, and the one that narrows it; or what is wrong, with `prefix` before each field. */
function choose(given: object, prefix = ""): Pick<Target, "selector" | "within"> | string {
  const fields = given as Record<string, string>;
  const present = SELECTORS.filter((selector) => fields[selector.name] !== undefined);
  const searcher = present.find(({ selects }) => selects === "text");
  const narrower = searcher && present.find(({ selects }) => selects !== "text");
  if (present.length > (narrower ? 2 : 1))
    return `a step takes one selector, not ${present.map((selector) => prefix + selector.name).join(" and ")}`;
  for (const selector of SELECTORS) {
    const stray = !present.includes(selector) && Object.keys(selector.options).find((key) => fields[key] !== undefined);
    if (stray) return `\`${prefix}${stray}\` needs \`${prefix}${selector.name}\``;
  }
  const selector = searcher ?? present[0];
  return { selector: selector && { ...selector, fields }, within: narrower && { ...narrower, fields } };
}

/** The first rule that the fields break together. */
function conflictIn(step: Fields, selector: Selector | undefined): string | undefined {
  const hasNew = step.new !== undefined;
  if (!step.path === !step.glob) return "a step takes either `path` or `glob`";
  if (step.exclude && !step.glob) return "`exclude` needs `glob`";
  if (step.action === "rename") {
    const isPlain = step.path && !step.source && !step.indent && !step.eol && name.safeParse(step.new).success;
    if (!isPlain || !["symbol", "old", "json", undefined].includes(selector?.name))
      return "`rename` takes `path`, the name in `new`, and `symbol`, `old`, `json` or no selector";
  }
  if (step.action === "rename" && !selector && typeof step.count === "number" && step.count !== 1)
    return "the `rename` of a file or a folder takes no `count`";
  if (step.action === "wrap" && (typeof step.new !== "string" || step.source || selector?.takes === "value"))
    return "`wrap` takes text in `new`, with one line that holds only $$$, and no `source` or `json`";
  const [soleField, ...others] = (["eol", "hunks", "executable"] as const).filter((key) => step[key] !== undefined);
  if (soleField) {
    const action = step.action ?? "replace";
    const isAlone = others.length === 0 && !selector && !hasNew && !step.source && !step.indent;
    const fits =
      soleField === "hunks" ? step.path && (action === "replace" || action === "delete") : action === "replace";
    return isAlone && fits ? undefined : `\`${soleField}\` is a step of its own, with only \`path\` or \`glob\``;
  }
  if (step.glob && !selector && step.action !== "before" && step.action !== "after")
    return "`glob` needs a selector, unless the action is before or after; whole files are named by `path`";
  if (step.indent && !step.source) {
    const isAlone = !hasNew && (step.action ?? "replace") === "replace" && selector?.takes !== "value";
    return isAlone
      ? undefined
      : "`indent` shifts the selected lines, or those of a `source`; it takes no `new`, `action` or `json`";
  }
  if (step.glob && step.source && !step.source.path) return "with `glob`, `source` needs its own `path`";
  if (step.action === "delete") return hasNew || step.source ? "`delete` takes no `new` or `source`" : undefined;
  if (hasNew === Boolean(step.source)) return 'a step takes either `new` or `source`, unless its action is "delete"';
  if (selector?.takes === "value")
    return step.source && `\`${selector.name}\` takes its value in \`new\`, not \`source\``;
  if (hasNew && typeof step.new !== "string") return "`new` must be text, except with `json`";
  return hasNew && !text.safeParse(step.new).success ? "`new` holds half of a surrogate pair" : undefined;
}

/** The operation that repaired arguments describe, or the first thing wrong with them. */
export function parseStep(given: StepArguments): Operation | string {
  if (given.invalid) return given.invalid;
  const { data: step, error } = schema.safeParse(given);
  if (!step) return error.issues.map(({ path, message }) => `\`${path.join(".")}\` ${message}`).join("; ");
  const choice = choose(step);
  const taken = choose(step.source ?? {}, "source.");
  if (typeof choice === "string") return choice;
  if (typeof taken === "string") return taken;
  // Lines that are given no place go to the end. Only an explicit `replace` puts them in place of a whole file.
  if (taken.selector && !choice.selector) step.action ??= "after";
  const conflict = conflictIn(step, choice.selector);
  if (conflict) return conflict;

  const { path = "", glob, exclude = [], count, createOnly, needsRepeat } = step;
  const scope = glob ? { glob, exclude } : { path };
  const target = {
    scope,
    ...choice,
    count,
    createOnly,
    needsRepeat,
    needsReplace: step.source !== undefined && step.action === undefined,
    matchOriginal: step.matchOriginal && !choice.within,
    quoted: step.hunks?.[0]?.lines.flatMap((line) => (line[0] === "+" ? [] : line.slice(1))).join("\n"),
  };
  const { action = "replace", source, indent = 0, hunks, printed, prunes, eol, executable, new: value } = step;
  if (hunks) return { kind: "hunks", target, hunks, printed, prunes, deletes: action === "delete" };
  if (eol || executable !== undefined) return { kind: "convert", target, eol, executable };
  if (action === "rename") return { kind: "rename", target, newName: String(value) };
  if (action === "wrap") return { kind: "wrap", target, text: String(value) };
  if (action === "delete") return { kind: "delete", target, prunes };
  if (source) {
    const from = { path: source.path ?? path, selector: taken.selector };
    return { kind: source.move ? "move" : "copy", target, action, source: from, indent, prunes };
  }
  if (indent) return { kind: "indent", target, levels: indent };
  return { kind: "write", target, action, value, text: choice.selector?.takes === "value" ? "" : String(value) };
}
