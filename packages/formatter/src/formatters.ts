// Finds the formatter of a file, and keeps those that stay between calls.
import { type IsTrusted, isInside } from "@multiedit/files";
import type { Formatter } from "@multiedit/text";
import { gofmt, named, rustfmt } from "./commands.ts";
import { biome, oxfmt, prettier } from "./installed.ts";
import { ruff } from "./ruff.ts";
import type { Place, Tool } from "./tool.ts";
import { Worker } from "./worker/worker.ts";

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
  private readonly workers = new Map<string, { stamp: string; worker: Worker }>();

  /** `cwd` is a real path. */
  constructor(cwd: string) {
    this.cwd = cwd;
  }

  /** The formatter for files with the folder and the ending of this one, if the project has one that may run. */
  async formatterFor(path: string, options: FormatterOptions = {}): Promise<Formatter | undefined> {
    const { commands = {}, isTrusted = () => false } = options;
    const place: Place = { cwd: this.cwd, commands, isTrusted, workerFor: this.workerFor.bind(this) };
    for (const tool of isInside(this.cwd, path) ? TOOLS : []) {
      const formatter = await tool(path, place);
      if (formatter) return formatter;
    }
    return undefined;
  }

  /** Ends those that are running. */
  stop(): void {
    for (const { worker } of this.workers.values()) worker.stop();
  }

  private workerFor(name: string, stamp: string): Worker {
    const known = this.workers.get(name);
    if (known && known.stamp !== stamp) known.worker.stop();
    const worker = known?.worker ?? new Worker();
    this.workers.set(name, { stamp, worker });
    return worker;
  }
}
