// Keeps a file system inside some folders.
import { basename, dirname, join } from "node:path";
import { isWithin } from "./paths.ts";
import type { Files } from "./port.ts";

/** The code of the error for a path outside the roots. */
export const OUTSIDE = "ERR_OUTSIDE_ROOTS";

/** `files`, with nothing to be seen outside the real paths `roots`, through links neither. */
export function confined(files: Files, roots: readonly string[]): Files {
  async function refuseOutside(path: string): Promise<void> {
    if (isWithin(roots, await files.realPath(path))) return;
    throw Object.assign(new Error(`it is outside ${roots.join(", ")}`), { code: OUTSIDE });
  }
  /** For calls on a link itself, which may lie inside and lead out. */
  async function refuseOutsideUnlessLink(path: string): Promise<void> {
    const unfollowed = join(await files.realPath(dirname(path)), basename(path));
    if (!isWithin(roots, unfollowed)) await refuseOutside(path);
  }
  const guarded =
    <Rest extends unknown[], Result>(
      check: typeof refuseOutside,
      call: (path: string, ...rest: Rest) => Promise<Result>,
    ) =>
    async (path: string, ...rest: Rest) => {
      await check(path);
      return call.call(files, path, ...rest);
    };
  const { head, names, readLink } = files;
  return {
    ...files,
    stat: guarded(refuseOutsideUnlessLink, files.stat),
    read: guarded(refuseOutside, files.read),
    list: guarded(refuseOutside, files.list),
    head: head && guarded(refuseOutside, head),
    names: names && guarded(refuseOutside, names),
    readLink: readLink && guarded(refuseOutsideUnlessLink, readLink),
  };
}
