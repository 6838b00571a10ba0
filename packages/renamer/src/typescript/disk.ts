// The workspace's files as the server has last been told of them.
import { readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { Doc } from "@multiedit/text";
import { type Import, importsIn } from "./imports.ts";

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
  private readonly installs: string;
  private readonly stamps: ReadonlyMap<string, string>;
  private readonly texts = new Map<string, string | undefined>();
  private readonly imports: Map<string, readonly Import[]>;

  /** The imports that `earlier` has found are kept for files whose stamps are the same. */
  constructor(stamps: ReadonlyMap<string, string>, earlier?: Disk) {
    this.stamps = stamps;
    this.installs = [...stamps.keys()]
      .filter((path) => basename(path) === "package.json")
      .map((path) => statSync(join(path, "../node_modules"), { throwIfNoEntry: false })?.ctimeMs)
      .join();
    this.hasOtherPackages = earlier !== undefined && earlier.installs !== this.installs;
    this.imports = new Map(
      [...(earlier?.imports ?? [])].filter(([path]) => earlier?.stamps.get(path) === stamps.get(path)),
    );
  }

  /** With LF endings. Undefined also for a file that git ignores, since the server is not told when that changes. */
  textOf(path: string): string | undefined {
    if (!this.texts.has(path)) this.texts.set(path, this.stamps.has(path) ? read(path) : undefined);
    return this.texts.get(path);
  }

  /** A script's imports, other than those by name. */
  importsOf(path: string): readonly Import[] {
    // Copied, since a slice of the text would keep all of it in memory.
    const imports =
      this.imports.get(path) ??
      structuredClone(importsIn(path, read(path) ?? "").filter(({ takes }) => takes !== "names"));
    this.imports.set(path, imports);
    return imports;
  }
}
