// What one model has been shown and has changed, kept as one note for each call.
import { randomBytes } from "node:crypto";
import type { Store } from "@multiedit/committer";
import { errorMessage, Queue } from "@multiedit/files";
import { type History, type Snapshots, sightOf, type ViewEvent, type ViewSource, Views } from "@multiedit/hashline";
import type { EditArguments } from "@multiedit/planner";
import type { Doc } from "@multiedit/text";
import { SnapshotCache } from "./snapshot-cache.ts";

/** Small, because the store gives a text back at once, and V8 reserves several times what a process holds. */
const CACHE_WITH_STORE = 1_000_000;
const CACHE_ALONE = 128_000_000;
/** For the texts that are in no store though there is one: private files, and all while it fails. */
const CACHE_UNSAVED = 16_000_000;
const MAX_UNSAVED = 5000;

/** What one call showed and changed. Stored as JSON, in the store's format. */
interface Note {
  readonly events: readonly ViewEvent[];
  readonly commit?: string;
  readonly script?: string;
  /** The working folder of the call, by which `Store.forget` finds the note. */
  readonly workspace?: string;
  /** The call that `retry` would run from now on, or null for none. */
  readonly kept?: EditArguments | null;
}

/** A note that was pruned or damaged tells nothing. */
function parseNote(body = ""): Note {
  try {
    return { events: [], ...JSON.parse(body) };
  } catch {
    return { events: [] };
  }
}

/** The notes on a conversation's active branch, oldest first. The model has had the results of the first `noticed`. */
export interface Branch {
  readonly ids: readonly string[];
  readonly noticed?: number;
  /** How many of them compaction has taken out of the model's context. */
  readonly compacted?: number;
}

/** Options of `Conversation`. */
export interface ConversationOptions {
  /** Without one, everything is kept in memory. */
  readonly store?: Store;
  /** Under which name notes are stored. */
  readonly name?: string;
  /** For a host whose conversations branch or outlive the process. It keeps the ids that `onNote` gives it. */
  readonly branch?: () => Branch;
  readonly onNote?: (id: string) => void;
  /** How many characters of shown texts to keep in memory. */
  readonly capacity?: number;
}

/** What a model has been shown and what its calls changed, along one branch of one conversation. */
export class Conversation {
  private readonly options: ConversationOptions;
  private readonly savedTexts: SnapshotCache;
  private readonly unsavedTexts: SnapshotCache;
  private readonly snapshots: Snapshots = {
    get: (digest, encoding) => this.unsavedTexts.get(digest) ?? this.savedTexts.get(digest, encoding),
  };
  private readonly told = new Set<string>();
  /** For each piece of advice, how many notes there were when it was given. */
  private readonly advised = new Map<string, number>();
  private readonly unsaved = new Map<string, Note>();
  private readonly origins = new WeakMap<ViewEvent, { position: number; script?: string }>();
  private ids: string[] = [];
  private commits: string[] = [];
  private kept?: { readonly request: EditArguments; readonly script?: string };
  private shown: Views;
  private noticed = Number.POSITIVE_INFINITY;
  private compacted = 0;
  private isInHostsHands = false;
  private readonly calls = new Queue();

  constructor(options: ConversationOptions = {}) {
    this.options = options;
    const { capacity, store } = options;
    this.savedTexts = new SnapshotCache(capacity ?? CACHE_WITH_STORE, store);
    this.unsavedTexts = new SnapshotCache(capacity ?? (store ? CACHE_UNSAVED : CACHE_ALONE));
    this.shown = new Views(this.snapshots);
  }

  /** Runs calls one at a time in the order they came, so that each sees exactly what those before it did. */
  inTurn<T>(call: () => Promise<T>): Promise<T> {
    return this.calls.run(() => {
      this.follow();
      return call();
    });
  }

  /** Runs the part of a call in which the host's hooks and locks have control. */
  async inHostsHands<T>(work: () => Promise<T>): Promise<T> {
    this.isInHostsHands = true;
    try {
      return await work();
    } finally {
      this.isInHostsHands = false;
    }
  }

  /** Runs work that changes nothing: in its turn, or at once if it may come from a hook that the running call waits for. */
  aside<T>(work: () => Promise<T>): Promise<T> {
    return this.isInHostsHands ? work() : this.inTurn(work);
  }

  /** Resolves once the calls made so far have ended. */
  idle(): Promise<void> {
    return this.calls.run(() => undefined);
  }

  /** Whether texts go to the disk. */
  get hasStore(): boolean {
    return this.options.store !== undefined;
  }

  /**
   * Remembers a note and the texts that it refers to; `privateDocs` only in memory. Returns why the note could not
   * be stored, if so. It still counts for as long as this process lives.
   */
  async record(note: Note, docs: readonly Doc[], privateDocs: readonly Doc[] = []): Promise<string | undefined> {
    if (note.events.length === 0 && !note.commit && note.kept === undefined) return undefined;
    const { store, name = "", branch, onNote } = this.options;
    const id = randomBytes(9).toString("base64url");
    const failure = await store
      ?.addNote({ id, conversation: name, body: JSON.stringify(note) }, docs)
      .then(() => undefined, errorMessage);
    for (const doc of docs) (store && !failure ? this.savedTexts : this.unsavedTexts).put(doc);
    for (const doc of privateDocs) this.unsavedTexts.put(doc);
    if (branch && (!store || failure)) {
      this.unsaved.set(id, note);
      if (this.unsaved.size > MAX_UNSAVED) this.unsaved.delete(this.unsaved.keys().next().value as string);
    }
    // In one tick with `onNote`, so that `follow` never finds the branch behind what is known here.
    this.add(id, note);
    onNote?.(id);
    return failure;
  }

  /** Those of `notices`, and of the store's own, that this conversation has not been given yet. */
  takeNotices(notices: readonly string[] = []): string[] {
    const untold = [...new Set([...notices, ...(this.options.store?.notices ?? [])])].filter(
      (text) => !this.told.has(text),
    );
    for (const text of untold) this.told.add(text);
    return untold;
  }

  /** Whether some advice has yet to be given on this branch since its last compaction. It counts as given from now on. */
  isNews(advice: string): boolean {
    if ((this.advised.get(advice) ?? -1) >= this.compacted) return false;
    this.advised.set(advice, this.ids.length);
    return true;
  }

  /** What was shown of a file and done to it, as far as the model, or the named script, can know. */
  history(path: string, script?: string): History {
    const { noticed } = this;
    const history = this.shown.history(path, (event) => {
      const origin = this.origins.get(event);
      if (!origin || (script !== undefined && origin.script === script)) return true;
      return origin.position < noticed && (origin.script === undefined || event.kind === "changed");
    });
    return { ...history, compacted: this.compacted, positionOf: (event) => this.origins.get(event)?.position ?? -1 };
  }

  /** How many notes the model, or the named script, has had the results of. */
  position(script?: string): number {
    return script === undefined ? Math.min(this.ids.length, this.noticed) : this.ids.length;
  }

  /** Whether anyone's call is kept for `retry`. */
  get keepsCall(): boolean {
    return this.kept !== undefined;
  }

  /** The last call, if it was refused or a dry run, and was the model's or the named script's. */
  keptCall(script?: string): EditArguments | undefined {
    return this.kept?.script === script ? this.kept?.request : undefined;
  }

  /** The views that a call resolves its anchors in. */
  views(script?: string): ViewSource {
    return { sight: (path, present) => sightOf(present, [this.history(path, script)]) };
  }

  /** The latest commit on this branch that has not been undone, among those that touched `path` if it is given. */
  lastCommit(path?: string): string | undefined {
    const { store } = this.options;
    const touches = (id: string) => store?.entry(id)?.files.some((file) => file.path === path);
    return this.commits.findLast((id) => store?.stateOf(id) !== "undone" && (path === undefined || touches(id)));
  }

  /** Catches up with the host's active branch. Every turn starts with this. */
  follow(): void {
    const { ids, noticed = Number.POSITIVE_INFINITY, compacted = 0 } = this.options.branch?.() ?? { ids: this.ids };
    this.compacted = compacted;
    this.noticed = noticed;
    // An id fixes everything before it, so the last one tells whether this is still the same branch.
    if (this.ids.at(-1) !== ids[this.ids.length - 1]) {
      this.ids = [];
      this.commits = [];
      this.advised.clear();
      this.kept = undefined;
      this.shown = new Views(this.snapshots);
    }
    for (const id of ids.slice(this.ids.length)) {
      this.add(id, this.unsaved.get(id) ?? parseNote(this.options.store?.note(id)));
    }
  }

  private add(id: string, { events, commit, script, kept }: Note): void {
    const origin = { position: this.ids.length, script };
    this.ids.push(id);
    if (commit) this.commits.push(commit);
    if (kept !== undefined) this.kept = kept ? { request: kept, script } : undefined;
    for (const event of events) {
      this.origins.set(event, origin);
      this.shown.add(event);
    }
  }
}
