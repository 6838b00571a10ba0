// The worker process. It answers one job at a time, and ends with its parent's channel.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { foldersAbove } from "@multiedit/files";
import type { Formatted } from "@multiedit/text";

/** What Prettier 2 and 3 both export. */
interface Prettier {
  getFileInfo(path: string, options: object): Promise<{ ignored: boolean; inferredParser: string | null }>;
  resolveConfig(path: string, options: object): Promise<{ plugins?: string[] } | null>;
  format(text: string, options: object): string | Promise<string>;
}

const jobs = {
  async ruff(text: string, settings: object): Promise<Formatted> {
    const { format } = await import("./ruff.ts");
    return { text: format(text, settings) };
  },

  async prettier(path: string, text: string, manifest: string, ignoring: readonly string[]): Promise<Formatted> {
    const prettier: Prettier = createRequire(manifest)("./");
    // Plugins are looked for from the working folder.
    process.chdir(foldersAbove(path).find((folder) => existsSync(folder)) as string);
    const config = await prettier.resolveConfig(path, { editorconfig: true, useCache: false });
    for (const ignorePath of ignoring.length > 0 ? ignoring : [undefined]) {
      const info = await prettier.getFileInfo(path, { ignorePath, plugins: config?.plugins, resolveConfig: true });
      if (info.ignored || !info.inferredParser) return { text, isSkipped: true };
    }
    return { text: await prettier.format(text, { ...config, filepath: path }) };
  },
};

export type Jobs = typeof jobs;

process.on("message", async ({ job, args }: { job: keyof Jobs; args: unknown[] }) => {
  try {
    process.send?.(await Reflect.apply(jobs[job], undefined, args));
  } catch {
    process.send?.({ failure: "failed" });
  }
});
