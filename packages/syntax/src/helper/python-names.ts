// The same as `script-names.ts` for Python, by Ruff's rules.
import { type Diagnostic, PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";
import { Doc } from "@multiedit/text";
import type { Names } from "../types.ts";
import { withoutText } from "./python-lines.ts";

const [UNUSED, UNDEFINED, FROM_STAR, EXPORTED] = ["F401", "F821", "F405", "F822"];
const ruff = new Workspace(
  { "target-version": "py314", lint: { select: [UNUSED, UNDEFINED, FROM_STAR, EXPORTED] } },
  PositionEncoding.Utf16,
);
const IMPORT = /^[ \t]*(from[ \t]+[\w.]+[ \t]+)?import[ \t]+(\([^()]*\)|(?:[^\n#;\\]|\\\n)*)/gm;

/** Undefined for a file that does not parse. */
export function pythonNames(path: string, text: string): Names | undefined {
  const doc = new Doc(text);
  const offsetOf = ({ row, column }: Diagnostic["start_location"]) => doc.startOf(row - 1) + column - 1;
  const found = (ruff.check(text) as Diagnostic[]).map(({ code, message, start_location, end_location }) => ({
    code,
    name: /`([^`]*)`/.exec(message)?.[1] ?? "",
    at: offsetOf(start_location),
    end: offsetOf(end_location),
  }));
  if (found.some(({ code }) => !code?.startsWith("F"))) return undefined;
  // In a package's `__init__.py` and in a stub, every import is an export.
  const unused = new Set(
    /(?:^|[\\/])__init__\.py$|\.pyi$/.test(path)
      ? []
      : found.filter(({ code }) => code === UNUSED).map(({ end }) => end),
  );
  const imports = Array.from(withoutText(text).matchAll(IMPORT)).flatMap(({ 0: whole, 1: from = "", 2: list, index }) =>
    Array.from(list.matchAll(/([\w.]+)(?:\s+as\s+(\w+))?/g), ({ 0: own, 1: module, 2: alias, index: column }) => {
      const at = index + whole.length - list.length + column;
      return {
        name: alias ?? module.split(".")[0],
        at,
        isUsed: !unused.has(at + own.length),
        statement: `${from}import ${own}`,
      };
    }),
  );
  const free = found
    .filter(
      ({ code, name }) =>
        code !== UNUSED && !(code === EXPORTED && path.endsWith("__init__.py")) && name !== "__path__",
    )
    .map(({ code, name, at }) => ({ name, at, mayBeGlobal: code === FROM_STAR }));
  return { bound: imports.map(({ name }) => name), imports, free };
}
