// Draws a read in the terminal.
import {
  type AgentToolResult,
  getLanguageFromPath,
  highlightCode,
  type Theme,
  type ToolRenderResultOptions,
} from "@earendil-works/pi-coding-agent";
import type { Component } from "@earendil-works/pi-tui";
import type { RenderContext } from "./edit.ts";
import { drawRows, type Row, safe, textOf } from "./rows.ts";

const COLLAPSED_LINES = 5;
const LABELS: Record<string, RegExp> = { anchors: /^(\d+)#[A-Z]{2}:/, numbers: /^(\d+):/ };

/** Highlighted code beside its line numbers, without anchors. */
export function renderReadResult(
  result: AgentToolResult<unknown>,
  { expanded }: ToolRenderResultOptions,
  theme: Theme,
  context: RenderContext,
): Component {
  const all = textOf(result).replaceAll("\r\n", "\n").split("\n");
  const lines = (expanded ? all : all.slice(0, COLLAPSED_LINES)).map(safe);
  if (context.isError)
    return drawRows(
      lines.map((line) => ({ text: theme.fg("error", line) })),
      theme,
    );

  const label = LABELS[(result.details as { labels?: string } | undefined)?.labels ?? "anchors"];
  const labels = lines.map((line) => label?.exec(line));
  const width = Math.max(0, ...labels.map((found) => found?.[1].length ?? 0));
  const isNote = (n: number) => width > 0 && !labels[n];
  const code = lines.map((line, n) => (isNote(n) ? "" : line.slice(labels[n]?.[0].length ?? 0)));
  const { path, file } = (context.args ?? {}) as { path?: unknown; file?: unknown };
  const language = getLanguageFromPath(String(path ?? file));
  const coloured = language
    ? highlightCode(code.join("\n"), language)
    : code.map((line) => theme.fg("toolOutput", line));
  const rows = lines.map(
    (line, n): Row =>
      isNote(n)
        ? { text: theme.fg("muted", line) }
        : { gutter: width > 0 ? theme.fg("dim", `${labels[n]?.[1].padStart(width)} `) : "", text: coloured[n] ?? "" },
  );
  return drawRows([{ text: "" }, ...rows], theme, expanded ? undefined : COLLAPSED_LINES + 1, all.length + 1);
}
