// The text of any file on one side of a change.
import { readFileSync } from "node:fs";
import { isMissing } from "@multiedit/files";
import { Doc, type PendingTexts } from "@multiedit/text";

/** The disk, with some texts in place of its own. Each file is read once. */
export class Overlay {
  readonly pending: PendingTexts;
  private readonly docs = new Map<string, Doc | undefined>();

  constructor(pending: PendingTexts = new Map()) {
    this.pending = pending;
  }

  /** Undefined if there is no such file. */
  docOf(path: string): Doc | undefined {
    if (!this.docs.has(path)) this.docs.set(path, this.read(path));
    return this.docs.get(path);
  }

  /** The text of `docOf`. */
  readonly textOf = (path: string): string | undefined => this.docOf(path)?.text;

  /** `onDisk` without the files that are gone, and with those that are new. */
  listed(onDisk: Iterable<string>): string[] {
    const paths = [...new Set([...onDisk, ...this.pending.keys()])];
    return paths.filter((path) => !this.pending.has(path) || this.pending.get(path) !== undefined);
  }

  private read(path: string): Doc | undefined {
    const text = this.pending.get(path);
    if (this.pending.has(path)) return text === undefined ? undefined : new Doc(text);
    try {
      return Doc.of(readFileSync(path, "utf8"));
    } catch (error) {
      if (isMissing(error)) return undefined;
      throw error;
    }
  }
}
