// What a shell command has shown the model.
import { displayPath } from "@multiedit/files";
import { numberedLines, pureView, type ShownFile } from "@multiedit/shell-view";
import type { Call } from "./call.ts";
import { labelled } from "./report/label.ts";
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

/** Records the lines that a command showed. If it did nothing else, also gives them back with anchors. */
export async function observeShell(call: Call, { command, output, complete }: ShellRun): Promise<ShellOutcome> {
  const { cwd, files, settings } = call;
  const limits = { maxFiles: settings.bashViewMaxFiles, maxRows: settings.bashViewMaxRows };
  const view = settings.bashView && complete ? await pureView(command, output, cwd, files, limits) : undefined;
  if (!view) return { activity: await call.recordShown(await numberedLines(command, output, cwd, files)) };
  const sections = [view.before.replace(/\n$/, ""), ...view.files.map((file) => section(call, file)), view.after];
  return { text: sections.filter(Boolean).join("\n\n"), activity: await call.recordShown(view.files) };
}

function section(call: Call, { path, doc, lines }: ShownFile): string {
  const rows = [
    `[Bash view: ${displayPath(call.cwd, path)} (lines ${lines[0].from + 1}-${lines[lines.length - 1].to} of ${doc.lineCount} total)]`,
  ];
  for (const { from, to } of lines)
    for (let line = from; line < to; line++) rows.push(labelled(call.settings, doc, line));
  return rows.join("\n");
}
