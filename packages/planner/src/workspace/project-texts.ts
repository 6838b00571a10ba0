// The open files and the disk behind them, as a language server's rename needs to see them.
import { candidatesFor, displayPath, isInside } from "@multiedit/files";
import type { ProjectTexts } from "@multiedit/text";
import { isFailure } from "../failures/failure.ts";
import type { OpenFiles } from "./open-files.ts";
import type { WorkingFile } from "./working-file.ts";

/** Every file that it gives is open from then on. One that cannot be opened rejects, with the failure as the cause. */
export function projectTexts(open: OpenFiles): ProjectTexts {
  const { disk, cwd } = open;
  const isVisible = async (path: string) => isInside(cwd, path) && (await open.list(cwd)).includes(path);
  return {
    cwd,
    isVisible,
    async find(words, isWanted) {
      const held = new Set(disk.held?.());
      const files = new Set<WorkingFile>();
      for (const path of [...(await candidatesFor(disk, cwd, words)), ...held].filter(isWanted)) {
        const info = await disk.stat(path);
        const file = info?.kind === "file" || (!info && held.has(path)) ? await open.load(path, info) : undefined;
        if (isFailure(file)) throw new Error(file.reason, { cause: { ...file, path: displayPath(cwd, path) } });
        if (file) files.add(file);
      }
      for (const file of open.opened) if (file.lastStep > 0 && isWanted(file.path)) files.add(file);
      return [...files].flatMap(({ path, opaque, content, lastStep }) =>
        opaque ? [] : { path, text: content.text, isChanged: lastStep > 0 || held.has(path) },
      );
    },
    async read(path) {
      const named = (await isVisible(path)) ? await open.open(path) : undefined;
      if (!named || isFailure(named) || !named.file.exists || named.file.opaque || !isInside(cwd, named.path))
        return undefined;
      return { path: named.file.path, text: named.file.content.text };
    },
  };
}
