// Finds the formatter of a file, and keeps those that stay between calls.
import { statSync } from "node:fs";
import { type IsTrusted, isInside } from "@multiedit/files";
import type { Formatter } from "@multiedit/text";
import { gofmt, named, rustfmt } from "./commands.ts";
import { biome, oxfmt, prettier } from "./installed.ts";
import { ruff } from "./ruff.ts";
import type { Kept, Place, Tool } from "./tool.ts";

/** The first that the project uses is taken. */
const TOOLS: readonly Tool[] = [named, ruff, gofmt, rustfmt, biome, oxfmt, prettier];

/** What the user has said of formatters. */
export interface FormatterOptions extends Partial<Pick<Place, "commands">> {
  /** Whether the project's code may run, as its own formatter or a command would make it. By default it may not. */
  readonly isTrusted?: IsTrusted;
}

/** The formatters of one workspace. Each starts on first use, and ends when it is idle or the host ends. */
export class Formatters {
  private readonly cwd: string;
  private readonly running = new Map<string, { stamp: string; own: Kept }>();

  /** `cwd` is a real path. */
  constructor(cwd: string) {
    this.cwd = cwd;
  }

  /** The formatter for files with the folder and the ending of this one, if the project has one that may run. */
  async formatterFor(path: string, options: FormatterOptions = {}): Promise<Formatter | undefined> {
    const { commands = {}, isTrusted = () => false } = options;
    const place: Place = { cwd: this.cwd, commands, isTrusted, kept: this.kept.bind(this) };
    for (const tool of isInside(this.cwd, path) ? TOOLS : []) {
      const formatter = await tool(path, place);
      if (formatter) return formatter;
    }
    return undefined;
  }

  /** Ends those that are running. */
  stop(): void {
    for (const { own } of this.running.values()) own.stop();
  }

  private kept<T extends Kept>(name: string, files: readonly string[], make: () => T): T {
    const [key, stamp] = [[name, ...files].join("\0"), files.map((file) => statSync(file).ctimeMs).join()];
    const known = this.running.get(key);
    if (known?.stamp === stamp) return known.own as T;
    known?.own.stop();
    const own = make();
    this.running.set(key, { stamp, own });
    return own;
  }
}
