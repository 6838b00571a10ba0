// The state of one tool call.
import type { Files } from "@multiedit/files";
import { anchorOf, type Shown, type ViewEvent, type ViewSource, versionOf } from "@multiedit/hashline";
import type { EditArguments, PlanOptions } from "@multiedit/planner";
import type { TypeChecker } from "@multiedit/renamer";
import type { ShownFile } from "@multiedit/shell-view";
import { ASSUMED_ENCODING, type Doc, docOf, type OpaqueKind, type Span } from "@multiedit/text";
import type { Conversation } from "./conversation.ts";
import { privateAmong } from "./private-files.ts";
import { MAX_BYTES } from "./read/outcome.ts";
import { DEFAULT_SETTINGS, type EditorSettings } from "./settings.ts";
import type { Activity, Block, CallOptions, EditorOptions } from "./types.ts";

/** One call of a tool: what it may read, and its access to what the conversation remembers. It cannot write files. */
export class Call {
  readonly cwd: string;
  readonly files: Files;
  readonly syntax: EditorOptions["syntax"];
  /** As they were when the call began. */
  readonly settings: EditorSettings;
  readonly signal?: AbortSignal;
  readonly onProgress?: CallOptions["onProgress"];
  readonly serverFor?: PlanOptions["serverFor"];
  /** These two are absent where a setting turns them off. */
  readonly formatterFor?: PlanOptions["formatterFor"];
  readonly checkerFor?: (paths: readonly string[]) => Promise<TypeChecker | undefined>;
  readonly conversation: Conversation;
  readonly views: ViewSource;
  /** See `CallOptions`. */
  readonly script?: string;
  /** For an edit: its whole request, with any `retry` resolved. */
  request?: EditArguments;
  /** The most that one read shows. */
  readonly pageBytes: number;
  private readonly beforeRead: CallOptions["beforeRead"];

  constructor(
    {
      cwd,
      files,
      syntax,
      settings,
      conversation,
      serverFor,
      formatterFor,
      checkerFor,
      pageBytes = MAX_BYTES,
    }: EditorOptions,
    { signal, script, views, onProgress, askTrust, beforeRead }: CallOptions = {},
  ) {
    this.cwd = cwd;
    this.files = files;
    this.syntax = syntax;
    this.settings = { ...DEFAULT_SETTINGS, ...settings?.() };
    this.signal = signal;
    this.onProgress = onProgress;
    this.pageBytes = pageBytes;
    this.beforeRead = beforeRead;
    let answer: Promise<boolean | undefined> | undefined;
    const askOnce: CallOptions["askTrust"] =
      askTrust &&
      ((question) => {
        answer ??= askTrust(question);
        return answer;
      });
    const commands = this.settings.languageServers;
    this.serverFor = serverFor && ((path) => serverFor(path, { commands, signal, onProgress, askTrust: askOnce }));
    const { format, formatters, typeCheck, checkSeconds } = this.settings;
    const timeLimitMs = checkSeconds * 1000;
    if (format && formatterFor)
      this.formatterFor = (path, { pending }) => formatterFor(path, { commands: formatters, pending, timeLimitMs });
    this.checkerFor = typeCheck && checkerFor ? (paths) => checkerFor(paths, commands) : undefined;
    this.conversation = conversation;
    this.views = views ?? conversation.views(script);
    this.script = script;
  }

  /** The encoding of files that are not UTF-8, if the user has named one. */
  get encoding(): string | undefined {
    return this.settings.encoding === "unset" ? undefined : this.settings.encoding;
  }

  /** The document that some content is at a path. */
  decode(path: string, content: { readonly bytes: Uint8Array; readonly kind?: OpaqueKind }): Doc {
    return this.files.isUtf8Only ? docOf(content) : docOf(content, this.encoding ?? ASSUMED_ENCODING, path);
  }

  /** `text`, unless whoever makes this call has had it and can still read it. */
  advice(text: string | undefined): string | undefined {
    return text && this.conversation.isNews(`${this.script ?? ""}\n${text}`) ? text : undefined;
  }

  /** Those of `paths` that the host's guards do not let this call read. */
  async unreadableAmong(paths: readonly string[]): Promise<readonly Block[]> {
    const { beforeRead, conversation } = this;
    return beforeRead && paths.length > 0 ? conversation.inHostsHands(() => beforeRead([...new Set(paths)])) : [];
  }

  /** Makes views of lines that the model asked to see: some with their numbers, and some as `plain` text. */
  recordShown(numbered: readonly ShownFile[], plain: readonly ShownFile[] = []): Promise<Activity[]> {
    return this.recordViews([
      ...plain.map((file) => viewOf(file, file.lines, [], "text")),
      ...numbered.map((file) => viewOf(file, file.lines, [], "asked")),
    ]);
  }

  /** Remembers views of files that the call did not change. The text of a private file stays out of the store. See `Note` for `kept`. */
  async recordViews(
    views: readonly { readonly event: Shown; readonly doc: Doc }[],
    kept?: EditArguments | null,
  ): Promise<Activity[]> {
    const { conversation, script, cwd: workspace } = this;
    const events = views.map(({ event }) => event);
    const secret = await privateAmong(conversation.hasStore ? events.map(({ path }) => path) : [], this.files);
    const docs = views.filter(({ event }) => !secret.has(event.path)).map(({ doc }) => doc);
    const privateDocs = views.filter(({ event }) => secret.has(event.path)).map(({ doc }) => doc);
    await conversation.record({ events, script, workspace, kept }, docs, privateDocs);
    return events.map(({ path, lines }) => ({ path, shown: lines }));
  }

  /** Remembers what a commit changed and showed. With its `commit` id, it can be undone. */
  async recordChange(events: readonly ViewEvent[], docs: readonly Doc[], commit: string | undefined): Promise<void> {
    const { conversation, script, cwd: workspace } = this;
    await conversation.record(
      { events, commit, script, workspace, ...(conversation.keepsCall && { kept: null }) },
      docs,
    );
  }
}

/** The view of some `lines`, and of rows that were `cut`: those give an anchor, but their lines have not been seen. */
export function viewOf(
  { path, doc }: { path: string; doc: Doc },
  lines: readonly Span[],
  cut: readonly number[],
  how: Shown["how"],
): { event: Shown; doc: Doc } {
  const answers = cut.flatMap((line) => [anchorOf(line, doc.line(line)), `${line + 1}`]);
  return {
    event: { kind: "shown", path, version: versionOf(doc), lines, how, ...(cut.length > 0 && { answers }) },
    doc,
  };
}
