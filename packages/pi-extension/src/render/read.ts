// Draws a read in the terminal.
import {
  type AgentToolResult,
  createReadToolDefinition,
  getLanguageFromPath,
  highlightCode,
  type Theme,
  type ToolRenderResultOptions,
} from "@earendil-works/pi-coding-agent";
import type { Component } from "@earendil-works/pi-tui";
import type { ReadBlock } from "@multiedit/editor";
import { type ReadItem, repairRead } from "@multiedit/editor/tools";
import type { RenderContext } from "./edit.ts";
import { drawRows, linkedPath, type Row, safe, textOf } from "./rows.ts";

const COLLAPSED_LINES = 5;
const LABEL = /^(\d+)(?:#[A-Z]{2})?:/;

/** One line for each item. A read of one file is drawn as pi draws its own. */
export function renderReadCall(args: unknown, theme: Theme, context: RenderContext): Component {
  const request = repairRead(args);
  const title = theme.fg("toolTitle", theme.bold("read"));
  if (typeof request === "string") return drawRows([{ text: title }], theme);
  const { renderCall } = createReadToolDefinition(context.cwd);
  if (renderCall && !request.items && !request.symbol && !request.outline) {
    // pi would take the last component for one of its own.
    return renderCall(request, theme, { ...context, args: request, lastComponent: undefined });
  }
  const rows = (request.items ?? [request]).map((item, n) => ({
    gutter: n === 0 ? `${title} ` : "     ",
    text: describeItem(item, theme, context.cwd),
  }));
  return drawRows(rows, theme);
}

function describeItem({ path, symbol, find, uses, outline, lines }: ReadItem, theme: Theme, cwd: string): string {
  const words = [
    find && `/${find}/`,
    uses && "uses of",
    outline && "outline",
    symbol,
    lines && `lines ${lines}`,
  ].filter(Boolean);
  const what = theme.fg("toolOutput", safe(words.join(" ")).replaceAll("\n", " "));
  if (words.length === 0) return linkedPath(path, cwd, theme);
  return path === "." ? what : `${linkedPath(path, cwd, theme)} ${what}`;
}

/** Each file's code in its own colours, beside its line numbers and without anchors. */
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

  // pi's own read gives no blocks, and neither does a session that was saved by an earlier release.
  const name = String((context.args as { path?: unknown } | undefined)?.path);
  const whole: ReadBlock = { lineCount: lines.length, code: { name, labels: "anchors" } };
  const { blocks = [whole] } = (result.details ?? {}) as { blocks?: readonly ReadBlock[] };
  const rows: Row[] = [{ text: "" }];
  let start = 0;
  for (const { lineCount, code } of blocks) {
    if (start >= lines.length) break;
    const ofBlock = lines.slice(start, start + lineCount);
    rows.push(...(code ? codeRows(ofBlock, code, theme) : ofBlock.map((line) => ({ text: theme.fg("muted", line) }))));
    start += lineCount;
  }
  for (const line of lines.slice(start)) rows.push({ text: theme.fg("muted", line) });
  return drawRows(rows, theme, expanded ? undefined : COLLAPSED_LINES + 1, all.length + 1);
}

function codeRows(lines: readonly string[], { name, labels }: NonNullable<ReadBlock["code"]>, theme: Theme): Row[] {
  const found = lines.map((line) => (labels === "none" ? null : LABEL.exec(line)));
  const width = Math.max(0, ...found.map((label) => label?.[1].length ?? 0));
  const code = lines.map((line, n) => line.slice(found[n]?.[0].length ?? 0));
  const language = getLanguageFromPath(name);
  const coloured = language
    ? highlightCode(code.join("\n"), language)
    : code.map((line) => theme.fg("toolOutput", line));
  return lines.map((line, n) => {
    const number = found[n]?.[1];
    if (number) return { gutter: theme.fg("dim", `${number.padStart(width)} `), text: coloured[n] ?? "" };
    return { text: width > 0 ? theme.fg("muted", line) : (coloured[n] ?? "") };
  });
}
