// Draws the calls and results of `edit` and undo, from their arguments and `details`.
import type { AgentToolResult, Theme, ToolDefinition, ToolRenderResultOptions } from "@earendil-works/pi-coding-agent";
import type { Component } from "@earendil-works/pi-tui";
import type { EditDetails, FailureDetails, Outcome, Warning } from "@multiedit/editor";
import { repairEdit } from "@multiedit/editor/tools";
import { diffRows } from "./diff.ts";
import { drawRows, type Expansion, expandHint, linkedPath, type Row, safe, textOf } from "./rows.ts";

const COLLAPSED_LINES = 16;
const MAX_TITLED = 3;
const MAX_WARNINGS = 8;

/** What pi tells a renderer of its row. */
export type RenderContext = Parameters<NonNullable<ToolDefinition["renderCall"]>>[2];

/** Kept by pi for each row. */
interface RowState {
  previewStarted?: boolean;
  preview?: EditDetails;
}

const limitOf = ({ expanded }: Expansion) => (expanded ? undefined : COLLAPSED_LINES);
const titled = (name: string, rest: string, theme: Theme): Row => ({
  gutter: `${theme.fg("toolTitle", theme.bold(name))} `,
  text: rest,
});

function scopes(args: unknown, cwd: string, theme: Theme): string {
  const { edits, patch, retry } = repairEdit(args);
  if (patch || retry) return theme.fg("muted", patch ? "by a patch" : "the last call again");
  const names = [
    ...new Map(edits.flatMap(({ path, glob }) => (path || glob ? [[path ?? glob ?? "", Boolean(glob)] as const] : []))),
  ];
  const shown = names
    .slice(0, MAX_TITLED)
    .map(([name, isGlob]) => (isGlob ? theme.fg("accent", safe(name)) : linkedPath(name, cwd, theme)));
  const more = names.length > MAX_TITLED ? ` and ${names.length - MAX_TITLED} more` : "";
  return (shown.join(", ") || "…") + theme.fg("muted", more + (edits.length > 1 ? ` (${edits.length} steps)` : ""));
}

/** The title and, from when the arguments are complete until the result is in, the diff that the call would make. */
export function renderEditCall(
  args: unknown,
  theme: Theme,
  context: RenderContext,
  preview: () => Promise<Pick<Outcome, "ok" | "details">>,
): Component {
  const state = context.state as RowState;
  const isPending = context.isPartial !== false;
  if (context.argsComplete && isPending && !state.previewStarted) {
    state.previewStarted = true;
    // No preview of a call that fails: its result will say why.
    void Promise.allSettled([
      preview().then(({ ok, details }) => {
        state.preview = ok ? details : undefined;
        context.invalidate();
      }),
    ]);
  }
  const shown = isPending ? state.preview : undefined;
  const body = shown
    ? [{ text: theme.fg("muted", "Preview; not written yet.") }, ...diffRows(shown, context.cwd, theme, context)]
    : [];
  return drawRows([titled("edit", scopes(args, context.cwd, theme), theme), ...body], theme, limitOf(context));
}

/** The title of an undo. */
export function renderUndoCall(args: unknown, theme: Theme, { cwd }: RenderContext): Component {
  const path = (args as { path?: unknown } | undefined)?.path;
  return drawRows(
    [
      titled(
        "undo",
        typeof path === "string" && path ? linkedPath(path, cwd, theme) : theme.fg("muted", "last edit"),
        theme,
      ),
    ],
    theme,
  );
}

const placeOf = ({ step, path }: { step: number; path: string }) =>
  step > 0 ? `step ${step}${path && ` (${path})`}: ` : path && `${path}: `;

/** Each failure with its rows. Collapsed, the rows go if they would push a failure out of sight. */
function failureRows(
  summary: string,
  failures: readonly FailureDetails[],
  theme: Theme,
  { expanded }: Expansion,
): Row[] {
  const below = failures.reduce((sum, { rows = [] }) => sum + rows.length + 1, 0);
  const isLong = !expanded && failures.length + below >= COLLAPSED_LINES;
  const rows = failures.flatMap(({ code, cause, message = cause, rows: excerpt = [], ...place }): Row[] => {
    const headline = safe(`${placeOf(place)}[${code}] ${message}`)
      .split("\n")
      .map((line) => ({ text: theme.fg("error", line) }));
    const numbered = excerpt.map(({ line, text }) => ({
      gutter: line ? theme.fg("dim", `${String(line).padStart(4)} `) : "",
      text: theme.fg("toolOutput", safe(text)),
    }));
    return isLong ? headline : [{ text: "" }, ...headline, ...numbered];
  });
  const hint = isLong ? [{ text: expandHint(below, theme) }] : [];
  return [{ text: "" }, { text: theme.fg("error", theme.bold(safe(summary))) }, ...rows, ...hint];
}

/** The user has been told of the store's troubles already. */
const warningRows = (warnings: readonly Warning[], theme: Theme): Row[] =>
  warnings
    .filter(({ code }) => code !== "W_STORE")
    .slice(0, MAX_WARNINGS)
    .map((warning) => ({ text: theme.fg("warning", safe(placeOf(warning) + warning.message)) }));

/** Drawn from the result alone, so that a resumed conversation looks the same. */
export function renderEditResult(
  result: AgentToolResult<EditDetails>,
  { expanded, isPartial }: ToolRenderResultOptions,
  theme: Theme,
  context: RenderContext,
): Component {
  const text = textOf(result);
  if (isPartial) return drawRows([{ text: theme.fg("muted", `${safe(text)}…`) }], theme);
  // A result of pi's own edit tool has only `diff`, and one that a guard blocked has only its text.
  const details = (result.details ?? {}) as Partial<EditDetails>;
  const { summary, diff = "", warnings = [], failures, omittedFiles } = details;
  const { files = diff ? [{ path: "", status: "modified" as const, diff }] : [] } = details;
  const lines = safe(text).split("\n");
  let rows: Row[];
  if (failures && summary) rows = failureRows(summary, failures, theme, { expanded });
  else if (failures || context.isError) rows = ["", ...lines].map((line) => ({ text: theme.fg("error", line) }));
  else {
    const headline = { text: theme.fg("muted", safe(summary ?? lines[0])) };
    rows = [
      headline,
      ...warningRows(warnings, theme),
      ...diffRows({ files, omittedFiles }, context.cwd, theme, { expanded }),
    ];
  }
  return drawRows(rows, theme, limitOf({ expanded }));
}
