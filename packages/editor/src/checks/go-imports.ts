// `W_UNDEFINED` and `W_UNUSED_IMPORT` for Go, where a name that a file lacks may be declared by another in its folder.
import { dirname } from "node:path";
import type { Bindings, Use } from "@multiedit/syntax";
import type { Doc } from "@multiedit/text";
import type { Call } from "../call.ts";
import type { FileEdit } from "../types.ts";
import { touchesNames } from "./changed-words.ts";
import type { Check, Finding } from "./check.ts";
import { nameFindings } from "./name-findings.ts";
import { textsHolding } from "./search.ts";

const MAX_FILES = 20;

/** The first use of each name that stands before a dot, and that the file does not declare. */
function qualifiersIn(bindings: Bindings | undefined): Map<string, Use> {
  const declared = new Set(bindings?.declared.map(({ name }) => name));
  const uses = bindings?.uses.filter(({ name, members }) => members.length > 0 && !declared.has(name)) ?? [];
  return new Map(uses.toReversed().map((use) => [use.name, use]));
}

async function warningsOf(call: Call, file: FileEdit, files: readonly FileEdit[]): Promise<Finding[]> {
  const bindingsOf = async (doc: Doc | undefined) => doc && call.syntax?.bindings?.(file.path, doc.text);
  const after = file.after as Doc;
  const present = await bindingsOf(after);
  if (!present) return [];
  const used = qualifiersIn(present);
  const wasUsed = qualifiersIn(await bindingsOf(file.origin?.doc ?? file.before));
  const unused = present.imports.filter(({ local }) => wasUsed.has(local) && !used.has(local));

  // An import that seems unused may have another name than its path suggests, and a dot import may bring any.
  const mayBindAny = present.imports.some(
    ({ local, hasAlias }) => local === "." || (!hasAlias && !used.has(local) && !wasUsed.has(local)),
  );
  const imported = new Set(present.imports.map(({ local }) => local));
  const unknown = new Set([...used.keys()].filter((name) => !mayBindAny && !imported.has(name) && !wasUsed.has(name)));
  if (unknown.size > 0) {
    const isSibling = (path: string) => path.endsWith(".go") && dirname(path) === dirname(file.path);
    const siblings = await textsHolding(call, files, [...unknown], isSibling);
    for (const sibling of siblings.values()) {
      const declared = (await bindingsOf(sibling))?.declared ?? [];
      for (const { name } of declared) unknown.delete(name);
    }
  }

  const missing = [...unknown].map((name) => ({ name, at: used.get(name)?.from ?? 0 }));
  const needless = unused.map(({ local, from }) => ({ name: local, at: from }));
  return nameFindings(file, missing, needless);
}

/** The warnings for the Go files of a change. */
export const checkGoImports: Check = async (call, { files }) => {
  if (!call.settings.nameChecks) return [];
  const analysed = files.filter((file) => file.path.endsWith(".go") && file.after && touchesNames(file));
  return (await Promise.all(analysed.slice(0, MAX_FILES).map((file) => warningsOf(call, file, files)))).flat();
};
