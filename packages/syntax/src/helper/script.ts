import { type ParserOptions, parseSync, rawTransferSupported } from "oxc-parser";
import type { Fault } from "../types.ts";

/** Parses without building a tree in JavaScript, which is ten times faster. The option is pinned with the version. */
function parsesCleanly(path: string, text: string, options: ParserOptions): boolean {
  const result = parseSync(path, text, { ...options, experimentalLazy: rawTransferSupported() } as ParserOptions);
  const clean = result.errors.length === 0;
  (result as { dispose?(): void }).dispose?.();
  return clean;
}

/** oxc's errors in JavaScript or TypeScript, read as a module or as CommonJS, whichever gives fewer. */
export function scriptFaults(path: string, text: string): Fault[] {
  const lang = /\.[cm]?jsx?$/i.test(path) ? "jsx" : undefined;
  const sourceTypes = /\.m[jt]s$/i.test(path) ? (["module"] as const) : (["module", "commonjs"] as const);
  const readings = sourceTypes.map((sourceType): ParserOptions => ({ lang, sourceType }));
  const name = path.toLowerCase();
  if (readings.some((options) => parsesCleanly(name, text, options))) return [];
  const [fewest] = readings.map((options) => parseSync(name, text, options).errors).sort((a, b) => a.length - b.length);
  return fewest.map(({ message, labels }) => ({ from: labels[0]?.start ?? 0, to: labels[0]?.end ?? 0, message }));
}
