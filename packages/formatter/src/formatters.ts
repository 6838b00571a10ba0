// Finds the formatter of a file, and keeps those that stay between calls.
import { existsSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type IsTrusted, isInside } from "@multiedit/files";
import type { Formatter, PendingTexts } from "@multiedit/text";
import { biome } from "./biome.ts";
import { named, rustfmt } from "./commands.ts";
import { gofmt } from "./gofmt.ts";
import { oxfmt } from "./oxfmt.ts";
import { prettier } from "./prettier.ts";
import { ruff } from "./python/index.ts";
import { type FoundFormatter, type Kept, type Place, readText, type Tool, unusable } from "./tool.ts";

/** A file goes to the first of these that the project uses and that does not skip it. */
const TOOLS: readonly Tool[] = [named, ruff, gofmt, rustfmt, biome, oxfmt, prettier];

/** What the user has said of formatters, and what the call is about to change. */
export interface FormatterOptions extends Partial<Pick<Place, "commands" | "timeLimitMs">> {
  /** Whether the project's code may run, as its own formatter or a command would make it. By default it may not. */
  readonly isTrusted?: IsTrusted;
  /** A formatter reads its settings from the disk, so it does not run if they are among these. */
  readonly pending?: PendingTexts;
}

/** The formatters of one workspace. Each starts on first use, and ends when it is idle or the host ends. */
export class Formatters {
  private readonly cwd: string;
  private readonly running = new Map<string, { stamp: string; formatter: Kept }>();

  /** `cwd` is a real path. */
  constructor(cwd: string) {
    this.cwd = cwd;
  }

  /** The formatter for files with the folder and the ending of this one, if the project has one. */
  async formatterFor(path: string, options: FormatterOptions = {}): Promise<Formatter | undefined> {
    if (!isInside(this.cwd, path)) return undefined;
    const { commands = {}, isTrusted = () => false, timeLimitMs = 20_000, pending = new Map() } = options;
    const place: Place = { cwd: this.cwd, commands, isTrusted, timeLimitMs, kept: this.kept.bind(this) };
    const tools = TOOLS.filter((tool) => tool.takes(path, place));
    const found: FoundFormatter[] = [];
    for (const tool of tools) {
      const formatter = await tool.find(path, place);
      if (formatter) found.push(formatter);
    }
    if (found.length === 0) return undefined;

    const extendedFiles = found.flatMap((formatter) => formatter.extendedFiles ?? []);
    for (const [file, text] of pending) {
      const isAbove = isInside(dirname(file), path);
      if (extendedFiles.includes(file) || (isAbove && tools.some((tool) => changesSettings(tool, file, text, place))))
        return unusable(found[0].name, "has new settings");
    }
    return firstThatTakes(found);
  }

  /** Ends those that are running. */
  stop(): void {
    for (const { formatter } of this.running.values()) formatter.stop();
  }

  private kept<T extends Kept>(name: string, files: readonly string[], make: () => T): T {
    const key = [name, ...files].join("\0");
    const stamp = files.map((file) => statSync(file).ctimeMs).join();
    const known = this.running.get(key);
    if (known?.stamp === stamp) return known.formatter as T;
    known?.formatter.stop();
    const formatter = make();
    this.running.set(key, { stamp, formatter });
    return formatter;
  }
}

/** Whether a tool's settings would differ if `file` had `text`. Settings that cannot be read count as different. */
function changesSettings(tool: Tool, file: string, text: string | undefined, place: Place): boolean {
  const settingsIn = (content: string) => tool.settingsIn(basename(file), content, place);
  // Only these can hold settings among other things, or none. Other files are told by their names, and are not read.
  const isManifest = /^(package\.json|pyproject\.toml|Cargo\.toml)$/.test(basename(file));
  try {
    if (!isManifest && settingsIn("") === undefined) return false;
    const present = existsSync(file) ? settingsIn(readText(file)) : undefined;
    return !isDeepStrictEqual(present, text === undefined ? undefined : settingsIn(text));
  } catch {
    return true;
  }
}

/** One formatter out of several, so that a Biome whose formatter is off leaves a file to Prettier. */
function firstThatTakes([first, ...others]: readonly Formatter[]): Formatter {
  return {
    name: first.name,
    filesAtATime: first.filesAtATime,
    async format(path, text) {
      let result = await first.format(path, text);
      for (const other of others) {
        if (!("isSkipped" in result)) break;
        result = { ...(await other.format(path, text)), by: other.name };
      }
      return result;
    },
  };
}
