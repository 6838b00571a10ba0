// A cache of the texts that were shown.
import type { Store } from "@multiedit/committer";
import type { Snapshots } from "@multiedit/hashline";
import { Doc } from "@multiedit/text";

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
    const stored = this.docs.has(digest) ? undefined : this.store?.content(digest);
    const doc = this.docs.get(digest) ?? (stored && Doc.fromBytes(stored.bytes, encoding));
    if (doc) this.put(doc, digest);
    return doc;
  }

  put(doc: Doc, digest = doc.digest): void {
    if (!this.docs.delete(digest)) this.size += doc.text.length;
    this.docs.set(digest, doc);
    for (const [oldest, { text }] of this.docs) {
      if (this.size <= this.capacity || this.docs.size <= 2) return;
      this.docs.delete(oldest);
      this.size -= text.length;
    }
  }
}
