import type { AgentToolResult, Theme, ToolDefinition, ToolRenderResultOptions } from "@earendil-works/pi-coding-agent";
import type { Component } from "@earendil-works/pi-tui";
import type { EditDetails, Outcome } from "@multiedit/editor";
import { repairEdit } from "@multiedit/planner/arguments";
import { diffRows } from "./diff.ts";
import { drawRows, expandHint, linkedPath, type Row, safe, textOf } from "./rows.ts";

const COLLAPSED_LINES = 16;
const MAX_TITLED = 3;

export type RenderContext = Parameters<NonNullable<ToolDefinition["renderCall"]>>[2];

/** Kept by pi for each row. */
interface RowState {
  previewStarted?: boolean;
  preview?: EditDetails;
}

const limitOf = (expanded: boolean) => (expanded ? undefined : COLLAPSED_LINES);
const titled = (name: string, rest: string, theme: Theme): Row => ({
  gutter: `${theme.fg("toolTitle", theme.bold(name))} `,
  text: rest,
});

function scopes(args: unknown, cwd: string, theme: Theme): string {
  const { edits } = repairEdit(args);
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
    ? [
        { text: theme.fg("muted", "Preview; not written yet.") },
        ...diffRows(shown, context.cwd, theme, context.expanded),
      ]
    : [];
  return drawRows([titled("edit", scopes(args, context.cwd, theme), theme), ...body], theme, limitOf(context.expanded));
}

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

/** A refusal's lines, with line numbers for its anchors. Collapsed, the failed steps come before any rows. */
function failureRows(text: string, theme: Theme, expanded: boolean): Row[] {
  const lines = safe(text).split("\n");
  const isHeadline = (line: string, n: number) => n === 0 || /^(step \d+.*: |\S+: )?\[E_[A-Z_]+\]/.test(line);
  const isLong = !expanded && lines.length > COLLAPSED_LINES;
  const rows = lines.flatMap((line, n): Row[] => {
    if (isHeadline(line, n)) return [{ text: theme.fg("error", n === 0 ? theme.bold(line) : line) }];
    const [, number, code] = /^(\d+)#[A-Z]{2}:(.*)$/s.exec(line) ?? [];
    if (isLong) return [];
    return [
      number
        ? { gutter: theme.fg("dim", `${number.padStart(4)} `), text: theme.fg("toolOutput", code) }
        : { text: theme.fg("toolOutput", line) },
    ];
  });
  return [{ text: "" }, ...rows, ...(isLong ? [{ text: expandHint(lines.length - rows.length, theme) }] : [])];
}

/** What the first lines of a result say beyond its diff. */
function summaryRows(text: string, theme: Theme): Row[] {
  const [headline, ...rest] = safe(text).split("\n");
  const warnings = rest.filter((line) =>
    /^(step [\d, ]+[^:]*: (?!\d+ match)|skipped \(|`exclude`|ignored unknown|Temporary files|A file changed while|▲)/.test(
      line,
    ),
  );
  return [{ text: theme.fg("muted", headline) }, ...warnings.map((line) => ({ text: theme.fg("warning", line) }))];
}

/** Drawn from the result alone, so that a resumed conversation looks the same. */
export function renderEditResult(
  result: AgentToolResult<EditDetails>,
  { expanded, isPartial }: ToolRenderResultOptions,
  theme: Theme,
  context: RenderContext,
): Component {
  const text = textOf(result);
  if (isPartial) return drawRows([{ text: theme.fg("muted", `${safe(text)}…`) }], theme);
  // A result of pi's own edit tool has only `diff`.
  const {
    diff = "",
    files = diff ? [{ path: "", status: "modified" as const, diff }] : [],
    omittedFiles,
    failures,
  } = (result.details ?? {}) as Partial<EditDetails>;
  const rows =
    context.isError || failures
      ? failureRows(text, theme, expanded)
      : [...summaryRows(text, theme), ...diffRows({ files, omittedFiles }, context.cwd, theme, expanded)];
  return drawRows(rows, theme, limitOf(expanded));
}
