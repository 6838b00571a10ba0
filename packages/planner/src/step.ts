import * as z from "zod";
import type { Action, SourceArguments, StepArguments } from "./arguments/index.ts";
import { badRequest, type Problem } from "./failures.ts";

type Selector =
  | { readonly kind: "whole"; readonly createOnly: boolean; readonly needsRepeat: boolean }
  | { readonly kind: "old"; readonly text: string; readonly matchOriginal: boolean }
  | { readonly kind: "from"; readonly from: string; readonly to?: string }
  | { readonly kind: "regex"; readonly pattern: string; readonly flags: string }
  | { readonly kind: "ast"; readonly pattern: string }
  | { readonly kind: "json"; readonly pointer: string; readonly value: unknown };

export interface Step {
  readonly scope: { readonly path: string } | { readonly glob: string; readonly exclude: readonly string[] };
  readonly selector: Selector;
  readonly action: Action;
  readonly count: number | "all";
  /** `new` as it was given; empty for a deletion, a JSON value or a source. */
  readonly text: string;
  readonly source?: SourceArguments;
}

// Half a surrogate pair has no UTF-8 form, and would be written as U+FFFD.
const text = z.string().refine((value) => value.isWellFormed(), "holds half of a surrogate pair");
const name = text.min(1).refine((value) => !value.includes("\0"), "holds a NUL character");

// Strict, because a selector that was dropped silently would leave an overwrite.
const fields = z
  .strictObject({
    path: name,
    glob: name,
    exclude: z.array(name),
    old: text.min(1),
    from: text.min(1),
    to: text.min(1),
    regex: z.string().min(1),
    flags: z.string().regex(/^[dgimsuv]*$/, "takes only the letters i, m, s, u and v"),
    ast: text.min(1),
    json: text.startsWith("/", "must be a pointer that starts with /"),
    action: z.enum(["replace", "before", "after", "delete"]),
    count: z.union([z.int().positive(), z.literal("all")]),
    new: z.unknown(),
    source: z.strictObject({ path: name, from: text.min(1), to: text.min(1), move: z.boolean() }).partial(),
    createOnly: z.boolean(),
    needsRepeat: z.boolean(),
    matchOriginal: z.boolean(),
  })
  .partial();

type Fields = z.infer<typeof fields>;

/** The first rule that the fields break together. */
function conflictIn(step: Fields): string | undefined {
  const selectors = (["old", "from", "regex", "ast", "json"] as const).filter((key) => step[key] !== undefined);
  const hasNew = step.new !== undefined;
  if (selectors.length > 1) return `a step takes one selector, not ${selectors.join(" and ")}`;
  if (!step.path === !step.glob) return "a step takes either `path` or `glob`";
  if (step.exclude && !step.glob) return "`exclude` needs `glob`";
  if (step.to && !step.from) return "`to` needs `from`";
  if (step.source?.to && !step.source.from) return "`source.to` needs `source.from`";
  if (step.flags && !step.regex) return "`flags` needs `regex`";
  if (step.glob && selectors.length === 0) return "`glob` needs a selector; whole files are named by `path`";
  if (step.glob && step.source && !step.source.path) return "with `glob`, `source` needs its own `path`";
  if (step.action === "delete") return hasNew || step.source ? "`delete` takes no `new` or `source`" : undefined;
  if (hasNew === Boolean(step.source)) return 'a step takes either `new` or `source`, unless its action is "delete"';
  if (step.json) return step.source ? "`json` takes its value in `new`, not `source`" : undefined;
  if (hasNew && typeof step.new !== "string") return "`new` must be text, except with `json`";
  return hasNew && !text.safeParse(step.new).success ? "`new` holds half of a surrogate pair" : undefined;
}

function selectorOf(step: Fields): Selector {
  if (step.old) return { kind: "old", text: step.old, matchOriginal: step.matchOriginal === true };
  if (step.from) return { kind: "from", from: step.from, to: step.to };
  if (step.regex) return { kind: "regex", pattern: step.regex, flags: step.flags ?? "" };
  if (step.ast) return { kind: "ast", pattern: step.ast };
  if (step.json) return { kind: "json", pointer: step.json, value: step.new };
  return { kind: "whole", createOnly: step.createOnly === true, needsRepeat: step.needsRepeat === true };
}

export function parseStep(given: StepArguments): Step | Problem {
  if (given.invalid) return badRequest(given.invalid);
  const { data: step, error } = fields.safeParse(given);
  if (!step) return badRequest(error.issues.map(({ path, message }) => `\`${path.join(".")}\` ${message}`).join("; "));
  const conflict = conflictIn(step);
  if (conflict) return badRequest(conflict);
  return {
    scope: step.glob ? { glob: step.glob, exclude: step.exclude ?? [] } : { path: step.path as string },
    selector: selectorOf(step),
    action: step.action ?? "replace",
    count: step.count ?? 1,
    text: typeof step.new === "string" && !step.json ? step.new : "",
    source: step.source,
  };
}
