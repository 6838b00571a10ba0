// Rows of styled text that fit any width of terminal.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { keyText, type Theme } from "@earendil-works/pi-coding-agent";
import {
  type Component,
  getCapabilities,
  hyperlink,
  truncateToWidth,
  visibleWidth,
  wrapTextWithAnsi,
} from "@earendil-works/pi-tui";
import { printable } from "@multiedit/text/printable";

/** A styled line. When it wraps, the rest hangs beside the gutter. */
export interface Row {
  readonly gutter?: string;
  readonly text: string;
}

/** Whether the user has opened a tool's row. */
export interface Expansion {
  readonly expanded: boolean;
}

/** Text from a file or a model, made safe to draw. */
export const safe = (text: string): string => printable(text).replaceAll("\t", "   ");

/** The text parts of a tool's result. */
export const textOf = ({ content }: { content: readonly { type: string; text?: string }[] }): string =>
  content.flatMap((part) => part.text ?? []).join("\n");

/** A path in the accent colour, as a link where the terminal has them. */
export function linkedPath(path: string, cwd: string, theme: Theme): string {
  const styled = theme.fg("accent", safe(path).replaceAll("\n", " "));
  return getCapabilities().hyperlinks ? hyperlink(styled, pathToFileURL(resolve(cwd, path)).href) : styled;
}

/** The line that says how many more there are, and which key shows them. */
export const expandHint = (hidden: number, theme: Theme): string =>
  theme.fg("muted", `… ${hidden} more line(s), ${keyText("app.tools.expand") || "ctrl+o"} to expand`);

/** Draws rows at any width. With a `limit`, it draws that many lines and says how many rows are left. */
export function drawRows(
  rows: readonly Row[],
  theme: Theme,
  limit = Number.POSITIVE_INFINITY,
  total = rows.length,
): Component {
  let drawn: { width: number; lines: string[] } | undefined;
  const draw = (width: number) => {
    const lines: string[] = [];
    for (const [index, { gutter = "", text }] of rows.entries()) {
      const margin = visibleWidth(gutter);
      const wrapped = wrapTextWithAnsi(text, Math.max(1, width - margin));
      const room = limit - lines.length;
      for (const [n, line] of wrapped.slice(0, room).entries())
        lines.push((n === 0 ? gutter : " ".repeat(margin)) + line);
      const left = total - index - Number(wrapped.length <= room);
      if (lines.length >= limit && left > 0) {
        lines.push(expandHint(left, theme));
        break;
      }
    }
    return lines.map((line) => (visibleWidth(line) > width ? truncateToWidth(line, width) : line));
  };
  return {
    render(width) {
      if (drawn?.width !== width) drawn = { width, lines: draw(width) };
      return drawn.lines;
    },
    invalidate() {
      drawn = undefined;
    },
  };
}
