// pi's queue, in which its own tools wait for each other's changes to a file.
import { withFileMutationQueue } from "@earendil-works/pi-coding-agent";
import { nodeFiles } from "./libraries.ts";

/** What pi's queue knows a file by: its real path, in lower case on Windows. It has none for a link in a loop. */
async function queueKeys(path: string): Promise<string[]> {
  const real = await nodeFiles.realPath(path).catch(() => undefined);
  return real === undefined ? [] : [process.platform === "win32" ? real.toLowerCase() : real];
}

/** Takes pi's queue once for each file, or a call would wait for itself; and in order, or two would wait for each other. */
export async function withPiQueue<T>(paths: readonly string[], work: () => Promise<T>): Promise<T> {
  const keys = [...new Set((await Promise.all(paths.map(queueKeys))).flat())].sort();
  const from = (index: number): Promise<T> =>
    index === keys.length ? work() : withFileMutationQueue(keys[index], () => from(index + 1));
  return from(0);
}
