// Validation: from a step in the declared syntax to one that can run.
import * as z from "zod";
import { ACTIONS, type Action } from "./arguments/actions.ts";
import { type Field, fieldsOf, LINE_SELECTORS, SELECTORS, type Selector } from "./arguments/selectors.ts";
import type { StepArguments } from "./arguments/types.ts";
import { badRequest, type StepFailure } from "./failures.ts";

/** A selector, and the values that a step gives its fields. */
export interface Chosen {
  readonly selector: Selector;
  readonly fields: Readonly<Record<string, string>>;
}

/** A valid step. */
export interface Step extends Pick<StepArguments, "createOnly" | "needsRepeat" | "matchOriginal"> {
  readonly scope: { readonly path: string } | { readonly glob: string; readonly exclude: readonly string[] };
  /** Absent for the whole file. */
  readonly chosen?: Chosen;
  readonly action: Action;
  readonly count: number | "all";
  /** `new` as it was given; empty for a deletion, a value or a source. */
  readonly text: string;
  readonly value: unknown;
  readonly source?: { readonly path: string; readonly chosen?: Chosen; readonly move: boolean };
}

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

// Strict, because a selector that was dropped silently would leave an overwrite.
const schema = z
  .strictObject({
    ...shapeOf(SELECTORS),
    path: name,
    glob: name,
    exclude: z.array(name),
    action: z.enum(ACTIONS),
    count: z.union([z.int().positive(), z.literal("all")]),
    new: z.unknown(),
    source: z.strictObject({ ...shapeOf(LINE_SELECTORS), path: name, move: z.boolean() }).partial(),
    createOnly: z.boolean(),
    needsRepeat: z.boolean(),
    matchOriginal: z.boolean(),
  })
  .partial();

type Fields = z.infer<typeof schema>;

/** The one selector that `given` has, if any; or what is wrong, with `prefix` before each field's name. */
function choose(given: object, prefix = ""): Chosen | string | undefined {
  const fields = given as Record<string, string>;
  const present = SELECTORS.filter((selector) => fields[selector.name] !== undefined);
  if (present.length > 1)
    return `a step takes one selector, not ${present.map((selector) => prefix + selector.name).join(" and ")}`;
  for (const selector of SELECTORS) {
    const stray = selector !== present[0] && Object.keys(selector.options).find((key) => fields[key] !== undefined);
    if (stray) return `\`${prefix}${stray}\` needs \`${prefix}${selector.name}\``;
  }
  return present[0] && { selector: present[0], fields };
}

/** The first rule that the fields break together. */
function conflictIn(step: Fields, selector: Selector | undefined): string | undefined {
  const hasNew = step.new !== undefined;
  if (!step.path === !step.glob) return "a step takes either `path` or `glob`";
  if (step.exclude && !step.glob) return "`exclude` needs `glob`";
  if (step.glob && !selector) return "`glob` needs a selector; whole files are named by `path`";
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
  const chosen = choose(step);
  if (typeof chosen === "string") return badRequest(chosen);
  const taken = choose(step.source ?? {}, "source.");
  if (typeof taken === "string") return badRequest(taken);
  const conflict = conflictIn(step, chosen?.selector);
  if (conflict) return badRequest(conflict);
  const { path = "", glob, exclude = [], source, createOnly, needsRepeat, matchOriginal } = step;
  return {
    scope: glob ? { glob, exclude } : { path },
    chosen,
    action: step.action ?? "replace",
    count: step.count ?? 1,
    text: typeof step.new === "string" && chosen?.selector.takes !== "value" ? step.new : "",
    value: step.new,
    source: source && { path: source.path ?? path, chosen: taken, move: source.move ?? false },
    createOnly,
    needsRepeat,
    matchOriginal,
  };
}
