import { grepToolLines } from "@multiedit/shell-view";
import { Doc } from "@multiedit/text";
import { proposeEdit } from "./edit.ts";
import { recordShown } from "./listing.ts";
import { type ReadOutcome, read } from "./read.ts";
import { detailsOf, patchOf } from "./report/details.ts";
import { refusal } from "./report/refusal.ts";
import { DEFAULT_SETTINGS } from "./settings.ts";
import { observeShell, type ShellOutcome, type ShellRun } from "./shell.ts";
import { type Propose, transact } from "./transact.ts";
import type { Activity, Call, CallOptions, EditorOptions, Outcome } from "./types.ts";
import { proposeUndo } from "./undo.ts";

/** `read`, `edit` and `undo` for one conversation. An expected failure is an outcome; only a bug rejects. */
export class Editor {
  readonly options: EditorOptions;

  constructor(options: EditorOptions) {
    this.options = options;
  }

  read(request: unknown, options?: CallOptions): Promise<ReadOutcome> {
    return this.run(options, (call) => read(call, request));
  }

  edit(request: unknown, options?: CallOptions): Promise<Outcome> {
    return this.run(options, (call) => transact(call, () => proposeEdit(call, request)));
  }

  /** What `edit` would do, with no effect on files or views. `patch` gives the whole patch, however large. */
  preview(request: unknown, options?: CallOptions): Promise<Omit<Outcome, "activity"> & { patch(): string }> {
    return this.run(options, async (call) => {
      const proposal = await proposeEdit(call, request);
      const gate = proposal.ok ? await proposal.gate : undefined;
      const verdict = gate?.objection ?? proposal;
      const files = verdict.ok ? verdict.files : [];
      const { text, details } = verdict.ok
        ? {
            text: `Would change ${files.length} file(s); syntax: ${gate?.summary}.`,
            details: detailsOf(call, files, { written: false }),
          }
        : refusal(verdict.summary, verdict.complaints);
      return { ok: verdict.ok, text, details, patch: () => patchOf(call, files) ?? "" };
    });
  }

  /** Reverts the latest edit that is not yet undone, or the latest that touched `path`. */
  undo(path?: string, options?: CallOptions): Promise<Outcome> {
    return this.run(options, (call) => transact(call, () => proposeUndo(call, path)));
  }

  /** Commits files that were worked out elsewhere, such as in a draft, like an edit of this conversation. */
  apply(propose: Propose, options?: CallOptions): Promise<Outcome> {
    return this.run(options, (call) => transact(call, propose));
  }

  /** Makes views of the lines that a shell command showed, and anchors the output of a pure view or search. */
  observeShell(run: ShellRun): Promise<ShellOutcome> {
    return this.run({}, (call) => observeShell(call, run));
  }

  /** Makes views of the rows that pi's grep tool found in `searched`. */
  observeGrep(searched: string, output: string): Promise<Activity[]> {
    return this.run({}, async (call) => recordShown(call, await grepToolLines(searched, output, call.cwd, call.files)));
  }

  /** Counts `text` as the whole of the file at the absolute `path`, shown with anchors by someone else. */
  observeFile(path: string, text: string): Promise<Activity[]> {
    const doc = Doc.of(text);
    const lines = [{ from: 0, to: doc.lineCount }];
    return this.run({}, async (call) => {
      // A path that the system rejects names no file that could be edited.
      const real = await call.files.realPath(path).catch(() => undefined);
      return real === undefined ? [] : recordShown(call, [{ path: real, doc, lines }]);
    });
  }

  private run<T>(options: CallOptions | undefined, work: (call: Call) => Promise<T>): Promise<T> {
    const { conversation, settings } = this.options;
    return conversation.inTurn(() =>
      work({
        ...this.options,
        ...options,
        settings: { ...DEFAULT_SETTINGS, ...settings?.() },
        views: options?.views ?? conversation.views(options?.script),
      }),
    );
  }
}
