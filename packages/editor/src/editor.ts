// The editor that hosts call.
import { grepToolLines } from "@multiedit/shell-view";
import { Doc } from "@multiedit/text";
import { Call } from "./call.ts";
import { proposeEdit } from "./edit.ts";
import { withoutFolders } from "./file-edit.ts";
import { wordUnwritten } from "./outcome.ts";
import type { ReadOutcome } from "./read/outcome.ts";
import { read } from "./read/read.ts";
import { patchOf } from "./report/details.ts";
import { layOutRefusal } from "./report/refusal.ts";
import { observeShell, type ShellOutcome, type ShellRun } from "./shell.ts";
import { type Propose, type StagedChange, stage } from "./staged-change.ts";
import { Transaction } from "./transact.ts";
import type { Activity, CallOptions, EditorOptions, Outcome } from "./types.ts";
import { proposeUndo } from "./undo.ts";

/** `read`, `edit` and `undo` for one conversation. An expected failure is an outcome; only a bug rejects. */
export class Editor {
  readonly options: EditorOptions;

  constructor(options: EditorOptions) {
    this.options = options;
  }

  /** Runs the arguments of a `read` call. */
  read(request: unknown, options?: CallOptions): Promise<ReadOutcome> {
    return this.inTurn(options, (call) => read(call, request));
  }

  /** Runs the arguments of an `edit` call. */
  edit(request: unknown, options?: CallOptions): Promise<Outcome> {
    return this.inTurn(options, async (call) => {
      const outcome = await new Transaction(call, this.options, options).run(() => proposeEdit(call, request));
      options?.onRequest?.(call.request);
      return outcome;
    });
  }

  /**
   * What `edit` would do, with no effect on files or views. `patch` gives the whole patch, however large. It may be
   * called from a hook of a running call.
   */
  preview(request: unknown, options?: CallOptions): Promise<Omit<Outcome, "activity"> & { patch(): string }> {
    return this.options.conversation.aside(async () => {
      const call = new Call(this.options, options);
      const change = await stage(call, () => proposeEdit(call, request));
      const { refusal, summary: syntax } = change.ok ? await change.checked : { refusal: change, summary: undefined };
      if (refusal) {
        const { text, details } = layOutRefusal(refusal);
        return { ok: false, text, details, patch: () => "" };
      }
      const files = withoutFolders((change as StagedChange).files);
      const summary = `Would change ${files.length} file(s); syntax: ${syntax}.`;
      const details = { ...(await wordUnwritten(call, change as StagedChange)).outcome.details, summary };
      return { ok: true, text: summary, details, patch: () => patchOf(call, files) ?? "" };
    });
  }

  /** Reverts the latest edit that is not yet undone, or the latest that touched `path`. */
  undo(path?: string, options?: CallOptions): Promise<Outcome> {
    return this.transact(options, (call) => proposeUndo(call, this.options, path));
  }

  /** Checks and commits files that were worked out elsewhere, such as in a draft, like an edit of this conversation. */
  apply(propose: Propose, options?: CallOptions): Promise<Outcome> {
    return this.transact(options, () => propose());
  }

  /** Makes views of the lines that a shell command showed, and anchors the output of a pure view or search. */
  observeShell(run: ShellRun): Promise<ShellOutcome> {
    return this.inTurn({}, (call) => observeShell(call, run));
  }

  /** Makes views of the rows that pi's grep tool found in `searched`. */
  observeGrep(searched: string, output: string): Promise<Activity[]> {
    return this.inTurn({}, async (call) =>
      call.recordShown(await grepToolLines(searched, output, call.cwd, call.files)),
    );
  }

  /** Counts `text` as the whole of the file at the absolute `path`, shown with anchors by someone else. */
  observeFile(path: string, text: string): Promise<Activity[]> {
    const doc = Doc.of(text);
    const lines = [{ from: 0, to: doc.lineCount }];
    return this.inTurn({}, async (call) => {
      // A path that the system rejects names no file that could be edited.
      const real = await call.files.realPath(path).catch(() => undefined);
      return real === undefined ? [] : call.recordShown([{ path: real, doc, lines }]);
    });
  }

  private transact(options: CallOptions | undefined, propose: (call: Call) => ReturnType<Propose>): Promise<Outcome> {
    return this.inTurn(options, (call) => new Transaction(call, this.options, options).run(() => propose(call)));
  }

  private inTurn<T>(options: CallOptions | undefined, work: (call: Call) => Promise<T>): Promise<T> {
    return this.options.conversation.inTurn(() => work(new Call(this.options, options)));
  }
}
