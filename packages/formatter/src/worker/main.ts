// The entry of the worker process, and the formatters that it runs.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { foldersAbove } from "@multiedit/files";
import { serveJobs } from "@multiedit/files/serve-jobs";
import type { Formatted } from "@multiedit/text";

/** What Prettier 2 and 3 both export. */
interface Prettier {
  getFileInfo(path: string, options: object): Promise<{ ignored: boolean; inferredParser: string | null }>;
  resolveConfig(path: string, options: object): Promise<{ plugins?: string[] } | null>;
  format(text: string, options: object): string | Promise<string>;
}

async function ruff(text: string, settings: object): Promise<Formatted> {
  const { format } = await import("./ruff.ts");
  return { text: format(text, settings) };
}

async function prettier(
  path: string,
  text: string,
  manifest: string,
  ignoreFiles: readonly string[],
): Promise<Formatted> {
  const library: Prettier = createRequire(manifest)("./");
  // Plugins are looked for from the working folder.
  process.chdir(foldersAbove(path).find((folder) => existsSync(folder)) as string);
  const config = await library.resolveConfig(path, { editorconfig: true, useCache: false });
  // Prettier 2 takes one ignore file at a time. With none, it still has to say whether it knows the language.
  const ignorePaths = ignoreFiles.length > 0 ? ignoreFiles : [undefined];
  for (const ignorePath of ignorePaths) {
    const info = await library.getFileInfo(path, { ignorePath, plugins: config?.plugins, resolveConfig: true });
    if (info.ignored || !info.inferredParser) return { text, isSkipped: true };
  }
  return { text: await library.format(text, { ...config, filepath: path }) };
}

/** A formatter throws on a text or on settings that it cannot read. */
const failed = (): Formatted => ({ failure: "failed" });

const jobs = {
  ruff: (...args: Parameters<typeof ruff>) => ruff(...args).catch(failed),
  prettier: (...args: Parameters<typeof prettier>) => prettier(...args).catch(failed),
};

export type Jobs = typeof jobs;

serveJobs(jobs);
