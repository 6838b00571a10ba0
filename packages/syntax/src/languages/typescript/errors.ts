// The syntax errors of JavaScript and TypeScript, by oxc.
import { type ParserOptions, parseSync, rawTransferSupported } from "oxc-parser";
import type { ParseError } from "../../types.ts";

/** Parses without building a tree in JavaScript, which is ten times faster. The option is pinned with the version. */
function parsesCleanly(path: string, text: string, options: ParserOptions): boolean {
  const result = parseSync(path, text, { ...options, experimentalLazy: rawTransferSupported() } as ParserOptions);
  const clean = result.errors.length === 0;
  (result as { dispose?(): void }).dispose?.();
  return clean;
}

/** oxc's errors in JavaScript or TypeScript, early ones too, read as a module or as CommonJS, whichever gives fewer. */
export function errorsIn(text: string, { path }: { path: string }): ParseError[] {
  const name = path.toLowerCase();
  const lang = /\.[cm]?jsx?$/.test(name) ? "jsx" : undefined;
  let sourceTypes: ParserOptions["sourceType"][] = ["module", "commonjs"];
  if (/\.m[jt]s$/.test(name)) sourceTypes = ["module"];
  if (name.endsWith(".cjs")) sourceTypes = ["commonjs"];
  const readings = sourceTypes.map((sourceType): ParserOptions => ({ lang, sourceType, showSemanticErrors: true }));
  if (parsesCleanly(name, text, readings[0])) return [];
  const results = readings.map((options) => parseSync(name, text, options));
  // In TypeScript oxc lets CommonJS have imports, and would then miss what a module may not do.
  const isModule =
    results[0].module.hasModuleSyntax &&
    results[0].module.staticImports.length + results[0].module.staticExports.length > 0;
  const [best] = isModule ? results : results.toSorted((a, b) => a.errors.length - b.errors.length);
  const isFatal = best.errors.length > 0 && best.program.body.length === 0;
  return best.errors.map(({ message, labels }) => {
    // Of a name declared twice, the second place is the error.
    const label = isFatal ? labels[0] : labels.toSorted((a, b) => a.start - b.start).at(-1);
    return { from: label?.start ?? 0, to: label?.end ?? 0, message, isFatal };
  });
}
