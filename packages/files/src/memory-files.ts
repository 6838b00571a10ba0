// Files in memory, for tests and for planning without a disk.
import { relative, resolve, sep } from "node:path";
import { isInside } from "./paths.ts";
import type { WritableFiles } from "./port.ts";

/** A file system in memory, holding `contents` under `root`. */
export function memoryFiles(contents: Readonly<Record<string, string | Uint8Array>> = {}, root = "/"): WritableFiles {
  const files = new Map<string, { bytes: Uint8Array; mode: number }>();
  for (const [path, content] of Object.entries(contents)) {
    files.set(resolve(root, path), { bytes: Buffer.from(content), mode: 0o644 });
  }
  const under = (folder: string) => [...files.keys()].filter((path) => isInside(folder, path));
  return {
    realPath: async (path) => path,
    async stat(path) {
      const file = files.get(path);
      if (file) return { kind: "file", size: file.bytes.length, mode: file.mode };
      return under(path).length > 0 ? { kind: "folder", size: 0, mode: 0o755 } : undefined;
    },
    async read(path) {
      const file = files.get(path);
      if (!file) throw Object.assign(new Error(`No such file: ${path}`), { code: "ENOENT" });
      return file.bytes;
    },
    list: async (folder) => under(folder),
    names: async (folder) => [...new Set(under(folder).map((path) => relative(folder, path).split(sep)[0]))],
    async write(path, bytes, mode) {
      files.set(path, { bytes, mode: mode ?? files.get(path)?.mode ?? 0o644 });
    },
    async remove(path) {
      files.delete(path);
    },
  };
}
