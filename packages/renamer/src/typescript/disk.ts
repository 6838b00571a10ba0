// The workspace's files as the server has last been told of them.
import { statSync } from "node:fs";
import { basename, join } from "node:path";
import { Overlay } from "../types/overlay.ts";

/** Keeps what has been read. A new one is made whenever the disk has been looked at again. */
export class Disk {
  /** A text that changes when packages are installed or removed, which git does not show. */
  readonly installs: string;
  private readonly visible: ReadonlySet<string>;
  private readonly files = new Overlay();

  constructor(visible: ReadonlySet<string>) {
    this.visible = visible;
    this.installs = [...visible]
      .filter((path) => basename(path) === "package.json")
      .map((path) => statSync(join(path, "../node_modules"), { throwIfNoEntry: false })?.ctimeMs)
      .join();
  }

  /** With LF endings. Undefined also for a file that git ignores, since the server is not told when that changes. */
  textOf(path: string): string | undefined {
    return this.visible.has(path) ? this.files.docOf(path)?.text : undefined;
  }
}
