// A change to many files, as `Change` is to one text. Plans, renames, amendments and drafts are all such values.

import type { Doc } from "../documents/doc.ts";
import { Change, type Side, type Splice } from "./change.ts";

/** A file as it was at some path. */
export interface FileVersion {
  readonly path: string;
  readonly doc: Doc;
}

/** What happens to one file. For a binary file, a link or a folder, `before` or `after` is an `Opaque`. */
export interface FileChange {
  /** Real and absolute. */
  readonly path: string;
  /** Absent for a file that is created. */
  readonly before?: Doc;
  /** Absent for a file that is deleted. */
  readonly after?: Doc;
  /** From `before`'s text to `after`'s. */
  readonly change: Change;
  readonly mode?: number;
  readonly modeBefore?: number;
  /** Set when `after` is another file than `before`: its mode, and the file on disk whose other attributes it has. */
  readonly traits?: { readonly mode?: number; readonly from?: string };
  /** The file that `after` was moved or copied from. */
  readonly origin?: FileVersion;
}

/** The change that some splices make to a text file. */
export function spliced(path: string, before: Doc, splices: readonly Splice[]): FileChange {
  const change = new Change(before.text.length, splices);
  return { path, before, after: before.apply(change), change };
}

/** Files that are created, deleted, moved or spliced. A `File` may carry more, which composing keeps. */
export class WorkspaceChange<File extends FileChange = FileChange> {
  private readonly byPath: ReadonlyMap<string, File>;

  constructor(files: readonly File[] = []) {
    this.byPath = new Map(files.map((file) => [file.path, file]));
  }

  get files(): File[] {
    return [...this.byPath.values()];
  }

  get(path: string): File | undefined {
    return this.byPath.get(path);
  }

  /** One change with the effect of this one and then `next`. */
  compose<Next extends FileChange>(next: WorkspaceChange<Next>): WorkspaceChange<File | Next> {
    return new WorkspaceChange([...this.files, ...next.files.map((file) => this.followedBy(file))]);
  }

  /** Where a position in a file is afterwards: in another file if it has moved, and nowhere if its text is gone. */
  map(path: string, offset: number, side: Side): { path: string; offset: number } | undefined {
    const file = this.get(path);
    if (!file) return { path, offset };
    if (!file.after) {
      const moved = this.files.find(({ origin, after }) => origin?.path === path && after?.text === origin.doc.text);
      return moved && { path: moved.path, offset };
    }
    const mapped = file.change.map(offset, side);
    return mapped === undefined ? undefined : { path, offset: mapped };
  }

  /** `next`, said of the files as they were before this change. */
  private followedBy<Next extends FileChange>(next: Next): Next {
    const earlier = this.get(next.path);
    // A file that comes from one which this change has moved or edited has the origin of that one.
    const source = next.origin && this.get(next.origin.path);
    let origin = next.origin ?? earlier?.origin;
    if (source) origin = source.origin ?? (source.before && { path: source.path, doc: source.before });
    const traits = next.after && this.traitsAfter(next);
    return {
      ...earlier,
      ...next,
      ...(earlier && {
        before: earlier.before,
        modeBefore: earlier.modeBefore,
        change: earlier.change.compose(next.change),
      }),
      origin,
      traits,
      mode: traits?.mode ?? ("mode" in next ? next.mode : earlier?.mode),
    };
  }

  private traitsAfter({ path, before, traits }: FileChange): FileChange["traits"] {
    const earlier = this.get(path);
    const isRecreated =
      !before && earlier?.before && earlier.before.kind !== "folder" && earlier.before.kind !== "link";
    if (!traits) return isRecreated ? { mode: earlier.modeBefore, from: path } : earlier?.traits;
    // A file that this change has made is not on disk, so it has the attributes of its own origin, if it has one.
    const source = traits.from === undefined ? undefined : this.get(traits.from);
    return source && (source.traits || !source.before) ? { ...traits, from: source.traits?.from } : traits;
  }
}
