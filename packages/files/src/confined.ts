// Keeps a file system inside some folders.
import { basename, dirname, join } from "node:path";
import { isWithin } from "./paths.ts";
import type { Files } from "./port.ts";

/** The code of the error for a path outside the roots. */
export const OUTSIDE = "ERR_OUTSIDE_ROOTS";

/** `files`, with nothing to be seen outside the real paths `roots`, through links neither. */
export function confined(files: Files, roots: readonly string[]): Files {
  const refuse = () => Promise.reject(Object.assign(new Error(`it is outside ${roots.join(", ")}`), { code: OUTSIDE }));
  /** For calls that follow a final link. */
  const followed = async (path: string) => isWithin(roots, await files.realPath(path)) || refuse();
  /** For calls on a link itself, which may lie inside and lead out. */
  const named = async (path: string) =>
    isWithin(roots, join(await files.realPath(dirname(path)), basename(path))) || followed(path);
  const guarded =
    <Rest extends unknown[], Result>(check: typeof named, call: (path: string, ...rest: Rest) => Promise<Result>) =>
    async (path: string, ...rest: Rest) => {
      await check(path);
      return call.call(files, path, ...rest);
    };
  const { head, names, readLink } = files;
  return {
    ...files,
    stat: guarded(named, files.stat),
    read: guarded(followed, files.read),
    list: guarded(followed, files.list),
    head: head && guarded(followed, head),
    names: names && guarded(followed, names),
    readLink: readLink && guarded(named, readLink),
  };
}
