// What a shell command has shown the model.
import { displayPath } from "@multiedit/files";
import { numberedLines, pureView, type Section } from "@multiedit/shell-view";
import { few } from "@multiedit/text";
import type { Call } from "./call.ts";
import { labelled } from "./report/label.ts";
import { lineNumbers } from "./report/text.ts";
import type { Activity } from "./types.ts";

/** A command that has run. */
export interface ShellRun {
  readonly command: string;
  readonly output: string;
  /** False after an error or truncation. Such output is never replaced. */
  readonly complete: boolean;
}

/** What became of its output. */
export interface ShellOutcome {
  /** What to show the model in place of the output, if anything. */
  readonly text?: string;
  readonly activity: readonly Activity[];
}

/** Records the lines that a command showed. With `bashView`, if it did nothing else, also gives them back with anchors. */
export async function observeShell(call: Call, { command, output, complete }: ShellRun): Promise<ShellOutcome> {
  const { cwd, files, settings } = call;
  const limits = { maxFiles: settings.bashViewMaxFiles, maxRows: settings.bashViewMaxRows };
  const view = complete ? await pureView(command, output, cwd, files, limits) : undefined;
  if (!view || !settings.bashView) {
    // A dump spells the lines otherwise than they are.
    const plain = view?.before === "" ? view.files : [];
    return { activity: await call.recordShown(await numberedLines(command, output, cwd, files), plain) };
  }
  const rows = view.sections.flatMap((section, n) => [
    ...(n > 0 && section.by === "viewer" ? [""] : []),
    ...rowsOf(call, section),
  ]);
  const parts = [view.before.replace(/\n$/, ""), rows.join("\n"), view.after];
  return { text: parts.filter(Boolean).join("\n\n"), activity: await call.recordShown(view.files) };
}

/** A search's rows stand under the bare path, as short as the search printed them. */
function rowsOf({ cwd, settings }: Call, { path, doc, lines, by }: Section): string[] {
  const name = displayPath(cwd, path);
  const rows = [by === "viewer" ? `[${name} (lines ${few(lines.map(lineNumbers))} of ${doc.lineCount} total)]` : name];
  for (const [n, { from, to }] of lines.entries()) {
    if (n > 0 && by !== "search") rows.push("…");
    for (let line = from; line < to; line++) rows.push(labelled(settings, doc, line));
  }
  return rows;
}
