// What holds for a Go file as a whole: its package, its build constraints, and the imports that its directives need.
import { basename, dirname } from "node:path";
import type { Context } from "../../language.ts";
import { Refusal } from "../../refusal.ts";
import type { Transfer } from "../../relocations.ts";
import { warnByWords } from "../../unfollowed/by-words.ts";
import { insertion } from "../../writing/lines.ts";

const clauseIn = (text = "") => /^package \w+/m.exec(text)?.[0];
const constraintIn = (text = "") => /^\/\/go:build .*/m.exec(text.slice(0, text.search(/^package /m)))?.[0];
/** The ending by which a file's name keeps it to a system or a processor. */
const NAMED_CONSTRAINT =
  /(_(aix|android|darwin|dragonfly|(free|net|open)bsd|illumos|ios|js|linux|plan9|solaris|wasip1|windows|zos))?(_(386|amd64|arm|arm64|loong64|mips(64)?(le)?|ppc64(le)?|riscv64|s390x|wasm))?(?=(_test)?\.go$)/;
/** The comments that work only in a file with a certain import. */
const DIRECTIVES = { embed: "//go:embed ", unsafe: "//go:linkname " };

async function clauseFor({ project }: Context, path: string): Promise<string> {
  const files = await project.holding(["package "], "go");
  const sibling = files.find(
    (other) => dirname(other) === dirname(path) && other !== path && !other.endsWith("_test.go"),
  );
  return (sibling && clauseIn(await project.text(sibling))) || `package ${basename(dirname(path)).match(/\w+$/)?.[0]}`;
}

/** See `Language`. */
export async function receive(context: Context, { from, to, pieces, step }: Transfer): Promise<boolean> {
  const { project } = context;
  const old = (await project.original(from)).text || ((await project.text(from)) ?? "");
  const isNear = dirname(to) === dirname(from);
  if (!clauseIn(await project.text(to)) && clauseIn(old)) {
    const head = [constraintIn(old), isNear ? clauseIn(old) : await clauseFor(context, to)];
    await project.splice(to, [insertion(0, `${head.filter(Boolean).join("\n\n")}\n\n`)]);
  }
  const target = await project.parsed(to);
  if (!isNear || clauseIn(target.text) !== clauseIn(old)) {
    for (const piece of pieces) await warnByWords(project, piece);
    return false;
  }
  const [ending, oldEnding] = [to, from].map((path) => NAMED_CONSTRAINT.exec(path)?.[0]);
  const hasOtherEnding = ending !== oldEnding && (ending !== "" || !constraintIn(target.text));
  if (constraintIn(target.text) !== constraintIn(old) || hasOtherEnding)
    project.remarks.warn("build constraints differ from the old file's in", project.nameOf(to), step);
  if (pieces.some((piece) => /^func init\(/m.test(target.slice(piece))))
    project.remarks.warn(
      "init functions run in the order of their files' names, and one is now in",
      project.nameOf(to),
      step,
    );
  const usesCgo = pieces.some((piece) => target.usesIn(piece).some(({ name }) => name === "C"));
  if (usesCgo)
    throw new Refusal(
      "the text uses cgo, whose declarations stay in the comment of their file. Move the whole file",
      step,
    );
  return true;
}

/** A directive such as `//go:embed` needs its package imported, if only as `_`. */
export async function settleDirectives({ project, language, transfers }: Context): Promise<void> {
  for (const { to, pieces } of transfers)
    for (const [module, directive] of Object.entries(DIRECTIVES)) {
      const target = await project.parsed(to);
      const isNeeded =
        pieces.some((piece) => target.slice(piece).includes(directive)) && target.usesOf(module).length === 0;
      if (isNeeded && !target.imports.some((item) => item.module === module))
        await language.changeImports(to, { added: [{ module, imported: "*", local: "_" }] });
    }
}
