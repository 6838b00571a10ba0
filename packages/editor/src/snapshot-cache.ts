// A cache of the texts that were shown.
import type { Store } from "@multiedit/committer";
import { AS_CELLS, type Snapshots, versionOf } from "@multiedit/hashline";
import { Doc, Notebook, stored } from "@multiedit/text";

/** The texts that views refer to: the latest used in memory, the rest in the store. */
export class SnapshotCache implements Snapshots {
  private readonly docs = new Map<string, Doc>();
  private readonly capacity: number;
  private readonly store?: Store;
  private size = 0;

  /** Without a `store`, a text that no longer fits is forgotten.
   * `capacity` counts characters. The two latest texts stay whatever their size. */
  constructor(capacity: number, store?: Store) {
    this.capacity = capacity;
    this.store = store;
  }

  get(digest: string, encoding?: string): Doc | undefined {
    const content = this.docs.has(digest) ? undefined : this.store?.content(digest.replace(AS_CELLS, ""));
    const text = content && Doc.fromBytes(content.bytes, encoding);
    const doc = this.docs.get(digest) ?? (text && digest.startsWith(AS_CELLS) ? Notebook.orJson(text) : text);
    if (doc) this.put(doc, digest);
    return doc;
  }

  put(doc: Doc, digest = versionOf(doc).digest): void {
    if (!this.docs.delete(digest)) this.size += stored(doc).text.length;
    this.docs.set(digest, doc);
    for (const [oldest, old] of this.docs) {
      if (this.size <= this.capacity || this.docs.size <= 2) return;
      this.docs.delete(oldest);
      this.size -= stored(old).text.length;
    }
  }
}
