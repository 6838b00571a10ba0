// A draft: the editor over an overlay, with the calls that made it, so that they can be replayed.
import { join } from "node:path";
import {
  type CallOptions,
  Conversation,
  displayDiff,
  Editor,
  type EditorOptions,
  type EditorSettings,
  editBetween,
  type FileStatus,
  lineCounts,
  type Outcome,
  openWorkspace,
  type ProjectTools,
  type Proposal,
  type ReadOutcome,
  type Refusal,
  statusOf,
  withoutFolders,
} from "@multiedit/editor";
import { repairEdit } from "@multiedit/editor/tools";
import { displayPath, type Files, markProject, nodeFiles, Queue } from "@multiedit/files";
import type { History, ViewEvent } from "@multiedit/hashline";
import { digestOf, mergeSpans, type Span } from "@multiedit/text";
import { materialize } from "./materialize.ts";
import { type Held, Overlay } from "./overlay.ts";
import { Pins } from "./pins.ts";

/** Options of `Draft.open`. */
export interface DraftOptions extends Pick<EditorOptions, "syntax" | "settings">, ProjectTools {
  /** The local disk by default. */
  readonly files?: Files;
  /** What a conversation has been shown of a file, for anchors that the draft has not shown itself. */
  readonly fallback?: (path: string) => History | undefined;
}

/** What applying a draft would change. */
export interface DraftSummary {
  readonly files: readonly { readonly path: string; readonly status: FileStatus; readonly diff: string }[];
  readonly insertions: number;
  readonly deletions: number;
}

/** A file's text as it is on disk, or null where it does not exist. That of a binary file or a link is empty. */
export interface DraftChange {
  readonly abs: string;
  readonly before: string | null;
  readonly after: string | null;
}

interface DraftedCall {
  readonly request: unknown;
  readonly pins: Pins;
  /** The files that it wrote whole, and the digest that each had then. */
  readonly overwrote: ReadonlyMap<string, string | undefined>;
}

const withoutNumbers = (event: ViewEvent): ViewEvent => (event.kind === "shown" ? { ...event, how: "text" } : event);

/** Edits held in memory over a folder. Its operations run in the order of their calls. */
export class Draft {
  readonly cwd: string;
  /** The zero-based lines that the draft's latest rows showed of each file. */
  readonly shown = new Map<string, readonly Span[]>();
  private readonly options: DraftOptions;
  private readonly files: Files;
  private readonly overlay: Overlay;
  private readonly conversation = new Conversation();
  private readonly editor: Editor;
  private readonly calls: DraftedCall[] = [];
  private readonly operations = new Queue();
  private ended = false;

  private constructor(cwd: string, files: Files, options: DraftOptions) {
    this.cwd = cwd;
    this.files = files;
    this.options = options;
    this.overlay = new Overlay(files);
    this.editor = this.editorOver(this.overlay, this.conversation, "allow");
  }

  /** Opens an empty draft over the absolute `folder`. */
  static async open(folder: string, options: DraftOptions = {}): Promise<Draft> {
    const { files = nodeFiles } = options;
    const cwd = await files.realPath(folder);
    if (files === nodeFiles) markProject(cwd);
    return new Draft(cwd, files, options);
  }

  /** The requests that succeeded, in order. */
  get requests(): unknown[] {
    return this.calls.map(({ request }) => request);
  }

  /** Each changed file's text before and after, by its path. */
  get changes(): Map<string, DraftChange> {
    const entries = withoutFolders(this.overlay.changes).map(({ path, before, after }) => ({
      abs: path,
      before: before?.raw ?? null,
      after: after?.raw ?? null,
    }));
    return new Map(entries.map((change) => [change.abs, change]));
  }

  /** Runs the arguments of an `edit` call in the draft. A refusal leaves it as it was. */
  edit(sent: unknown): Promise<Outcome> {
    // A copy, because the caller may reuse its object before a replay.
    let request = structuredClone(sent);
    return this.inTurn(async () => {
      const pins = new Pins((path) => this.historiesOf(path));
      const onRequest = (whole: unknown) => {
        if (repairEdit(request).retry) request = whole;
      };
      const outcome = this.noteShown(await this.editor.edit(request, { views: pins, onRequest }));
      const written = outcome.activity.filter(({ change }) => change?.kind === "write");
      const overwrote = new Map(written.map(({ path }) => [path, this.overlay.lastReplaced.get(path)]));
      if (outcome.ok && !outcome.details.dryRun) this.calls.push({ request, pins, overwrote });
      return outcome;
    });
  }

  /** Reads a file as the draft has it. */
  read(request: unknown): Promise<ReadOutcome> {
    return this.inTurn(async () => {
      const outcome = await this.editor.read(request);
      return outcome.ok ? this.noteShown(outcome) : outcome;
    });
  }

  /** The diffs, as of the operations that have finished. */
  summary(): DraftSummary {
    const edits = withoutFolders(this.overlay.changes).map((change) => editBetween(this.cwd, change));
    const counts = edits.map(lineCounts);
    return {
      files: edits.map((edit) => ({ path: edit.name, status: statusOf(edit), diff: displayDiff(edit) })),
      insertions: counts.reduce((sum, { added }) => sum + added, 0),
      deletions: counts.reduce((sum, { removed }) => sum + removed, 0),
    };
  }

  /** Writes and deletes the same relative paths in `folder`. Rejects before writing if one is outside `cwd`. */
  materialize(folder: string): Promise<void> {
    return this.inTurn(() => materialize(this.overlay.changes, this.cwd, folder));
  }

  /** Commits through `target`, or straight to the local disk. That ends the draft; a refusal leaves it as it was. */
  apply(target?: Editor, options?: CallOptions): Promise<Outcome> {
    return this.inTurn(async () => {
      const { settings } = this.options;
      const workspace = target
        ? undefined
        : await openWorkspace(this.cwd, { conversation: "in-memory", env: {}, settings });
      try {
        const outcome = await (workspace?.editor ?? (target as Editor)).apply(() => this.propose(), options);
        this.ended ||= outcome.ok;
        return outcome;
      } finally {
        await workspace?.close();
      }
    });
  }

  /** Ends the draft once the operations before this one have finished. */
  discard(): Promise<void> {
    return this.inTurn(async () => {
      this.ended = true;
    });
  }

  /** Runs `operation` after those already called. Rejects if one of them has ended the draft. */
  inTurn<T>(operation: () => Promise<T> | T): Promise<T> {
    return this.operations.run(() => {
      if (this.ended) throw new Error("This draft has been applied or discarded.");
      return operation();
    });
  }

  private editorOver(overlay: Overlay, conversation: Conversation, unseen: EditorSettings["unseen"]): Editor {
    const { syntax, settings, serverFor, formatterFor, checkerFor } = this.options;
    const commit: EditorOptions["commit"] = (work) => work(overlay.commit);
    return new Editor({
      cwd: this.cwd,
      files: overlay,
      commit,
      conversation,
      syntax,
      serverFor,
      formatterFor,
      checkerFor,
      drafted: true,
      settings: () => ({ ...settings?.(), unseen }),
    });
  }

  private historiesOf(path: string): History[] {
    const drafted = this.conversation.history(path);
    const outer = this.options.fallback?.(path);
    if (!outer) return [drafted];
    // The conversation's anchors are carried to the disk, and from there through the draft's own changes.
    const events = [...outer.events, ...drafted.events.map(withoutNumbers)];
    return [
      drafted,
      {
        ...outer,
        events,
        positionOf: undefined,
        snapshots: { get: (...name) => drafted.snapshots.get(...name) ?? outer.snapshots.get(...name) },
      },
    ];
  }

  private noteShown<T extends Pick<Outcome, "activity">>(outcome: T): T {
    for (const { path, change, shown } of outcome.activity) {
      const earlier = change ? [] : (this.shown.get(path) ?? []);
      this.shown.set(path, mergeSpans([...earlier, ...shown]));
    }
    return outcome;
  }

  private async propose(): Promise<Proposal | Refusal> {
    const moved: string[] = [];
    for (const { path, before } of this.overlay.changes) {
      if (!(await this.stillHolds(path, before))) moved.push(displayPath(this.cwd, path));
    }
    const changes = moved.length === 0 ? this.overlay.changes : await this.replay();
    if (typeof changes === "string") {
      const failures = moved.map((path) => ({
        step: 0,
        path,
        code: "E_CONFLICT" as const,
        cause: "changed-since",
        message: "changed on disk since the draft touched it.",
      }));
      return { ok: false, summary: `the draft no longer applies. ${changes}`, failures };
    }
    const files = changes.map((change) => editBetween(this.cwd, change));
    const notes =
      moved.length > 0 ? [`${moved.length} file(s) had changed on disk, so the draft's calls were replayed.`] : [];
    const allowSyntaxErrors = this.calls.some(({ request }) => repairEdit(request).allowSyntaxErrors);
    const lead = `Applied a draft of ${this.calls.length} call(s) to`;
    return { ok: true, files, lead, notes, allowSyntaxErrors, shownWhole: true };
  }

  /** Whether the disk has what the draft began from. A folder that is to go must have gained no entry. */
  private async stillHolds(path: string, before: Held["before"]): Promise<boolean> {
    const { files, overlay } = this;
    const kind = (await files.stat(path))?.kind;
    if (!kind || !before) return !kind && !before;
    if (before.kind === "folder")
      return kind === "folder" && ((await files.names?.(path)) ?? []).every((name) => overlay.holds(join(path, name)));
    if (kind !== (before.kind === "link" ? "link" : "file")) return false;
    const bytes = await (kind === "link" ? files.readLink?.(path) : files.read(path));
    return bytes !== undefined && digestOf(bytes) === before.digest;
  }

  /** The calls again, on the present disk. A string says which one failed. */
  private async replay(): Promise<Held[] | string> {
    const overlay = new Overlay(this.files);
    // In a replay all the text that a call first ran on counts as seen. So only what has appeared since is refused as unseen.
    const editor = this.editorOver(overlay, new Conversation({ capacity: 0 }), "refuse");
    for (const [index, { request, pins, overwrote }] of this.calls.entries()) {
      const { ok, details, activity } = await editor.edit(request, { views: pins.replay });
      const failures = (details.failures ?? [])
        .slice(0, 5)
        .map(({ step, path, code }) => `step ${step} (${path}) with ${code}`);
      if (!ok) return `Its call ${index + 1} now fails: ${failures.join(", ")}.`;
      const overwritten = activity.find(
        ({ path }) => overwrote.has(path) && overwrote.get(path) !== overlay.lastReplaced.get(path),
      );
      if (overwritten) return `Its call ${index + 1} wrote ${displayPath(this.cwd, overwritten.path)} whole.`;
    }
    return overlay.changes;
  }
}
