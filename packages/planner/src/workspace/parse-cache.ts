// Keeps a file's parse from one step to the next.
import type { WorkingFile } from "./working-file.ts";

/**
 * What a selector has worked out from each file's text, kept from one step to the next. It holds until the text
 * changes, so a selector that can follow its own change keeps it again once that is applied.
 */
export class ParseCache<T> {
  private readonly kept = new WeakMap<WorkingFile, { readonly version: number; readonly value: T }>();

  get(file: WorkingFile): T | undefined {
    const entry = this.kept.get(file);
    return entry?.version === file.content.version ? entry.value : undefined;
  }

  keep(file: WorkingFile, value: T): T {
    this.kept.set(file, { version: file.content.version, value });
    return value;
  }
}
