// Validation: from a step in the declared syntax to one that can run.
import * as z from "zod";
import { ACTIONS, type Action, type Count } from "./arguments/actions.ts";
import { type Field, fieldsOf, LINE_SELECTORS, SELECTORS, type Selector } from "./arguments/selectors.ts";
import type { StepArguments } from "./arguments/types.ts";
import { badRequest, type StepFailure } from "./failures.ts";

/** A selector, and the values that a step gives its fields. */
export interface Chosen {
  readonly selector: Selector;
  readonly fields: Readonly<Record<string, string>>;
}

/** A valid step. */
export interface Step
  extends Pick<
    StepArguments,
    "createOnly" | "needsRepeat" | "matchOriginal" | "asOf" | "eol" | "hunks" | "printed" | "prunes" | "executable"
  > {
  readonly scope: { readonly path: string } | { readonly glob: string; readonly exclude: readonly string[] };
  /** Absent for the whole file. */
  readonly chosen?: Chosen;
  /** The lines to which `chosen` is narrowed. */
  readonly within?: Chosen;
  readonly action: Action;
  /** Whether `text` is a new name for what is selected. `action` is then `replace`. */
  readonly isRename: boolean;
  readonly count: Count;
  /** Whether `count` was given. */
  readonly isCounted: boolean;
  /** Levels by which to shift the source's text, or else the selected lines. */
  readonly indent: number;
  /** `new` as it was given; empty for a deletion, a value or a source. */
  readonly text: string;
  readonly value: unknown;
  readonly source?: { readonly path: string; readonly chosen?: Chosen; readonly move: boolean };
}

const MAX_LEVELS = 100;

// Half a surrogate pair has no UTF-8 form, and would be written as U+FFFD.
const text = z.string().refine((value) => value.isWellFormed(), "holds half of a surrogate pair");
const name = text.min(1).refine((value) => !value.includes("\0"), "holds a NUL character");

const schemaOf = ({ check }: Field) =>
  text.min(1).superRefine((value, context) => {
    const message = check?.(value);
    if (message) context.addIssue({ code: "custom", message });
  });
const shapeOf = (selectors: readonly Selector[]): object =>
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
function choose(given: object, prefix = ""): { chosen?: Chosen; within?: Chosen } | string {
  const fields = given as Record<string, string>;
  const present = SELECTORS.filter((selector) => fields[selector.name] !== undefined);
  const searcher = present.find((selector) => !selector.selectsLines && selector.searches);
  const narrower = searcher && present.find((selector) => selector.selectsLines);
  if (present.length > (narrower ? 2 : 1))
    return `a step takes one selector, not ${present.map((selector) => prefix + selector.name).join(" and ")}`;
  for (const selector of SELECTORS) {
    const stray = !present.includes(selector) && Object.keys(selector.options).find((key) => fields[key] !== undefined);
    if (stray) return `\`${prefix}${stray}\` needs \`${prefix}${selector.name}\``;
  }
  const [chosen, within] = [searcher ?? present[0], narrower].map((selector) => selector && { selector, fields });
  return { chosen, within };
}

/** The first rule that the fields break together. */
function conflictIn(step: Fields, selector: Selector | undefined): string | undefined {
  const hasNew = step.new !== undefined;
  if (!step.path === !step.glob) return "a step takes either `path` or `glob`";
  if (step.exclude && !step.glob) return "`exclude` needs `glob`";
  if (step.action === "rename") {
    const isPlain = step.path && !step.source && !step.indent && !step.eol && name.safeParse(step.new).success;
    if (!isPlain || !["symbol", "old", undefined].includes(selector?.name))
      return "`rename` takes `path`, the name in `new`, and `symbol`, `old` or no selector";
  }
  if (step.action === "rename" && !selector && typeof step.count === "number" && step.count !== 1)
    return "the `rename` of a file or a folder takes no `count`";
  const [own, ...others] = (["eol", "hunks", "executable"] as const).filter((key) => step[key] !== undefined);
  if (own) {
    const action = step.action ?? "replace";
    const isAlone = others.length === 0 && !selector && !hasNew && !step.source && !step.indent;
    const fits = own === "hunks" ? step.path && (action === "replace" || action === "delete") : action === "replace";
    return isAlone && fits ? undefined : `\`${own}\` is a step of its own, with only \`path\` or \`glob\``;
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

/** The step that repaired arguments describe, or the first thing wrong with them. */
export function parseStep(given: StepArguments): Step | StepFailure {
  if (given.invalid) return badRequest(given.invalid);
  const { data: step, error } = schema.safeParse(given);
  if (!step) return badRequest(error.issues.map(({ path, message }) => `\`${path.join(".")}\` ${message}`).join("; "));
  const choice = choose(step);
  if (typeof choice === "string") return badRequest(choice);
  const { chosen, within } = choice;
  const taken = choose(step.source ?? {}, "source.");
  if (typeof taken === "string") return badRequest(taken);
  // Lines that are given no place go to the end. Only an explicit `replace` puts them in place of a whole file.
  if (taken.chosen && !chosen) step.action ??= "after";
  const conflict = conflictIn(step, chosen?.selector);
  if (conflict) return badRequest(conflict);
  const { path = "", glob, exclude = [], source, createOnly, needsRepeat, matchOriginal } = step;
  return {
    scope: glob ? { glob, exclude } : { path },
    chosen,
    within,
    indent: step.indent ?? 0,
    action: step.action === "rename" ? "replace" : (step.action ?? "replace"),
    isRename: step.action === "rename",
    count: step.count ?? 1,
    isCounted: step.count !== undefined,
    text: typeof step.new === "string" && chosen?.selector.takes !== "value" ? step.new : "",
    value: step.new,
    source: source && { path: source.path ?? path, chosen: taken.chosen, move: source.move ?? false },
    createOnly,
    needsRepeat,
    asOf: step.asOf,
    eol: step.eol,
    hunks: step.hunks,
    printed: step.printed,
    prunes: step.prunes,
    executable: step.executable,
    matchOriginal: matchOriginal && !within,
  };
}

/** Whether a step speaks of carriage returns. It may then be trying to change line endings. */
export const mentionsCr = ({ old = "", regex = "", new: text }: StepArguments): boolean =>
  /\r|\\r|\\x0d/i.test(regex) || /^\r\n?$/.test(old) || text === "\r\n";
