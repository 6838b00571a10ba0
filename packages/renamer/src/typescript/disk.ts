// The workspace's files as the server has last been told of them.
import { readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import type { Modules, Syntax } from "@multiedit/syntax";
import { Doc } from "@multiedit/text";

/** What is assumed of a script that does not parse. */
const UNKNOWN: Modules = { references: [], isComplete: false, listsExports: true, keepsItsNames: false };

function read(path: string): string | undefined {
  try {
    return Doc.of(readFileSync(path, "utf8")).text;
  } catch {
    return undefined;
  }
}

/** Keeps what has been read. A new one is made whenever the disk has been looked at again. */
export class Disk {
  /** Whether packages may have been installed or removed since the earlier look, which git does not show. */
  readonly hasOtherPackages: boolean;
  readonly syntax: Pick<Syntax, "modules">;
  private readonly installs: string;
  private readonly stamps: ReadonlyMap<string, string>;
  private readonly texts = new Map<string, string | undefined>();
  private readonly modules: Map<string, Modules | undefined>;

  /** What `earlier` has parsed is kept for files whose stamps are the same. */
  constructor(syntax: Disk["syntax"], stamps: ReadonlyMap<string, string> = new Map(), earlier?: Disk) {
    this.syntax = syntax;
    this.stamps = stamps;
    this.installs = [...stamps.keys()]
      .filter((path) => basename(path) === "package.json")
      .map((path) => statSync(join(path, "../node_modules"), { throwIfNoEntry: false })?.ctimeMs)
      .join();
    this.hasOtherPackages = earlier !== undefined && earlier.installs !== this.installs;
    this.modules = new Map(
      [...(earlier?.modules ?? [])].filter(([path]) => earlier?.stamps.get(path) === stamps.get(path)),
    );
  }

  /** With LF endings. Undefined also for a file that git ignores, since the server is not told when that changes. */
  textOf(path: string): string | undefined {
    if (!this.texts.has(path)) this.texts.set(path, this.stamps.has(path) ? read(path) : undefined);
    return this.texts.get(path);
  }

  /** How a script is tied to others: on disk, or if it had `text`. */
  async modulesOf(path: string, text?: string): Promise<Modules> {
    if (text !== undefined && text !== this.textOf(path)) return (await this.syntax.modules(path, text)) ?? UNKNOWN;
    if (!this.modules.has(path)) this.modules.set(path, await this.syntax.modules(path, text ?? read(path) ?? ""));
    return this.modules.get(path) ?? UNKNOWN;
  }
}
