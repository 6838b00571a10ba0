// What the items of one `read` share: the time for patterns, and the guards' answers.
import { TimeBudget } from "@multiedit/files";
import type { Call } from "../call.ts";
import type { ReadItem } from "../tools.ts";
import type { TextFile } from "./answer.ts";
import type { Labels } from "./outcome.ts";

/** One call of `read`. */
export class Reading {
  readonly call: Call;
  readonly budget: TimeBudget;
  /** Whether the call has the form of pi's own `read`, with no `items`. It then has anchors, and longer headings. */
  readonly isSingle: boolean;
  /** For each file that has been offered to the guards, why it is blocked, if it is. */
  private readonly blocks = new Map<string, string | undefined>();

  constructor(call: Call, { isSingle }: { isSingle: boolean }) {
    this.call = call;
    this.budget = new TimeBudget(call.signal);
    this.isSingle = isSingle;
  }

  /** The labels of an item's excerpts. */
  labelsOf({ anchors, raw }: ReadItem): Labels {
    return anchors || (this.isSingle && !raw) ? this.call.settings.lineLabels : "none";
  }

  /** The labels of its single rows, which always have at least a number. */
  rowLabelsOf(item: ReadItem): Labels {
    const labels = this.labelsOf(item);
    return labels === "none" ? "numbers" : labels;
  }

  /** Why a guard blocks a file that `permitted` has left out. */
  blockOf(path: string): string | undefined {
    return this.blocks.get(path);
  }

  /** Those of `files` that may be shown. Each is offered to the guards once. */
  async permitted<File extends Pick<TextFile, "path">>(files: readonly File[]): Promise<File[]> {
    const direct: File[] = [];
    for (const file of files) {
      // Git still lists a tracked file whose folder has been replaced by a link, which may lead anywhere.
      if ((await this.call.files.realPath(file.path)) === file.path) direct.push(file);
    }
    const unoffered = direct.map(({ path }) => path).filter((path) => !this.blocks.has(path));
    for (const path of unoffered) this.blocks.set(path, undefined);
    for (const { path, reason } of await this.call.unreadableAmong(unoffered)) this.blocks.set(path, reason);
    return direct.filter(({ path }) => this.blocks.get(path) === undefined);
  }
}
