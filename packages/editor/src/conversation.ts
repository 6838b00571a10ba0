import { randomBytes } from "node:crypto";
import type { Store } from "@multiedit/committer";
import { errorMessage } from "@multiedit/files";
import { type History, sightOf, type ViewEvent, type ViewSource, Views } from "@multiedit/hashline";
import type { Doc } from "@multiedit/text";
import { SnapshotCache } from "./snapshot-cache.ts";

/** Small, because the store gives a text back at once, and V8 reserves several times what a process holds. */
const CACHE_WITH_STORE = 1_000_000;
const CACHE_ALONE = 128_000_000;
const MAX_UNSAVED = 5000;

/** What one call showed and changed. Stored as JSON, in the store's format. */
interface Note {
  readonly events: readonly ViewEvent[];
  readonly commit?: string;
  readonly script?: string;
}

/** The notes on a conversation's active branch, oldest first. The model has had the results of the first `noticed`. */
export interface Branch {
  readonly ids: readonly string[];
  readonly noticed?: number;
}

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
  private readonly snapshots: SnapshotCache;
  private readonly unsaved = new Map<string, Note>();
  private readonly origins = new WeakMap<ViewEvent, { position: number; script?: string }>();
  private ids: string[] = [];
  private commits: string[] = [];
  private shown: Views;
  private noticed = Number.POSITIVE_INFINITY;
  private lastCall: Promise<unknown> = Promise.resolve();

  constructor(options: ConversationOptions = {}) {
    this.options = options;
    this.snapshots = new SnapshotCache(
      options.capacity ?? (options.store ? CACHE_WITH_STORE : CACHE_ALONE),
      options.store,
    );
    this.shown = new Views(this.snapshots);
  }

  /** Runs calls one at a time in the order they came, so that each sees exactly what those before it did. */
  inTurn<T>(call: () => Promise<T>): Promise<T> {
    const result = this.lastCall.then(() => {
      this.follow();
      return call();
    });
    this.lastCall = Promise.allSettled([result]);
    return result;
  }

  /** Returns why the note could not be stored, if so. It still counts for as long as this process lives. */
  async record(note: Note, docs: readonly Doc[]): Promise<string | undefined> {
    if (note.events.length === 0) return undefined;
    const { store, name = "", branch, onNote } = this.options;
    const id = randomBytes(9).toString("base64url");
    for (const doc of docs) this.snapshots.put(doc);
    const failure = await store
      ?.addNote({ id, conversation: name, body: JSON.stringify(note) }, docs)
      .then(() => undefined, errorMessage);
    if (branch && (!store || failure)) {
      this.unsaved.set(id, note);
      if (this.unsaved.size > MAX_UNSAVED) this.unsaved.delete(this.unsaved.keys().next().value as string);
    }
    // In one tick with `onNote`, so that `follow` never finds the branch behind what is known here.
    this.add(id, note);
    onNote?.(id);
    return failure;
  }

  history(path: string, script?: string): History {
    const { noticed } = this;
    return this.shown.history(path, (event) => {
      const origin = this.origins.get(event);
      if (!origin || (script !== undefined && origin.script === script)) return true;
      return origin.position < noticed && (origin.script === undefined || event.kind === "changed");
    });
  }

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
    const { ids, noticed = Number.POSITIVE_INFINITY } = this.options.branch?.() ?? { ids: this.ids };
    this.noticed = noticed;
    // An id fixes everything before it, so the last one tells whether this is still the same branch.
    if (this.ids.at(-1) !== ids[this.ids.length - 1]) {
      this.ids = [];
      this.commits = [];
      this.shown = new Views(this.snapshots);
    }
    for (const id of ids.slice(this.ids.length)) {
      this.add(id, this.unsaved.get(id) ?? JSON.parse(this.options.store?.note(id) ?? '{"events":[]}'));
    }
  }

  private add(id: string, { events, commit, script }: Note): void {
    const origin = { position: this.ids.length, script };
    this.ids.push(id);
    if (commit) this.commits.push(commit);
    for (const event of events) {
      this.origins.set(event, origin);
      this.shown.add(event);
    }
  }
}
