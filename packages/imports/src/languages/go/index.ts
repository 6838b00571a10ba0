// Text that moves between the files of one Go package takes its imports along. The package's own names need none.
import { dirname } from "node:path";
import type { Import } from "@multiedit/syntax";
import { Doc, type Landed, type Splice } from "@multiedit/text";
import { removalOf } from "../../import-edits.ts";
import { importsOf, isIn } from "../../names.ts";
import { type Project, Refusal } from "../../project.ts";

const isStandard = (module: string) => !module.split("/")[0].includes(".");
const clauseIn = (text = "") => /^package \w+/m.exec(text)?.[0];
const constraintIn = (text = "") => /^\/\/go:build .*/m.exec(text.slice(0, text.search(/^package /m)))?.[0];
/** The ending by which a file's name keeps it to a system or a processor. */
const NAMED_CONSTRAINT =
  /(_(aix|android|darwin|dragonfly|(free|net|open)bsd|illumos|ios|js|linux|plan9|solaris|wasip1|windows|zos))?(_(386|amd64|arm|arm64|loong64|mips(64)?(le)?|ppc64(le)?|riscv64|s390x|wasm))?(?=(_test)?\.go$)/;
/** A comment that works only in a file with this import. */
const DIRECTIVES = { embed: /^\/\/go:embed /m, unsafe: /^\/\/go:linkname /m };

/** False if the text has left its package, whose names it would then have to import. */
export async function followInPackage(project: Project, landed: Landed): Promise<boolean> {
  const { path, source } = landed;
  project.step = landed.step;
  const old = (await project.text(source.path, "before")) ?? (await project.text(source.path)) ?? "";
  const isNear = dirname(path) === dirname(source.path);
  if (!clauseIn(await project.text(path)) && clauseIn(old)) {
    const [sibling] = (isNear ? [] : await project.holding(["package "], "go")).filter(
      (own) => dirname(own) === dirname(path) && own !== path && !own.endsWith("_test.go"),
    );
    const clause = isNear
      ? clauseIn(old)
      : (sibling && clauseIn(await project.text(sibling))) || `package ${dirname(path).match(/\w+$/)?.[0]}`;
    await project.splice(path, [
      { from: 0, to: 0, insert: [constraintIn(old), clause, ""].filter((own) => own !== undefined).join("\n\n") },
    ]);
  }
  const text = (await project.text(path)) as string;
  if (!isNear || clauseIn(text) !== clauseIn(old)) return false;
  const [ending, oldEnding] = [path, source.path].map((own) => NAMED_CONSTRAINT.exec(own)?.[0]);
  // A new file has taken over the old one's line, which says more than its name.
  const hasOtherEnding = ending !== oldEnding && (ending !== "" || !constraintIn(text));
  if (constraintIn(text) !== constraintIn(old) || hasOtherEnding)
    project.remark("build constraints differ from the old file's in", project.nameOf(path), { isLeft: true });

  if (/^func init\(/m.test(text.slice(landed.from, landed.to)))
    project.remark("init functions run in the order of their files' names, and one is now in", project.nameOf(path), {
      isLeft: true,
    });

  const was = await project.bindings(
    source.path,
    old === (await project.text(source.path, "before")) ? "before" : "after",
  );
  const used = new Set((await project.bindings(path)).uses.filter((use) => isIn(use, landed)).map(({ name }) => name));
  const isNeeded = ({ local, module }: Import, names: ReadonlySet<string>, code: string) =>
    names.has(local) || Reflect.get(DIRECTIVES, module)?.test(code) === true;
  for (const own of was.imports) {
    // The name of a package is only guessed from its path. One that nothing seems to use has another.
    const isUnknown = own.local !== "_" && !was.uses.some(({ name }) => name === own.local);
    if (isUnknown)
      project.remark(`check whether ${project.nameOf(path)} needs the import`, old.slice(own.from, own.to), {
        isLeft: true,
      });
    if (!isNeeded(own, used, text.slice(landed.from, landed.to))) continue;
    if (own.module === "C")
      throw new Refusal("the text uses cgo, whose declarations stay in the comment of their file. Move the whole file");
    const present = (await project.bindings(path)).imports;
    if (present.some(({ local, module }) => local === own.local && local !== "_" && module !== own.module))
      throw new Refusal(
        `${project.nameOf(path)} already imports another package as ${own.local}. Give one of them an alias first, or choose another file`,
      );
    const local = used.has(own.local) ? own.local : "_";
    if (!present.some((one) => one.module === own.module && (one.local === local || local === "_")))
      await add(project, path, own.module, local === own.local ? old.slice(own.from, own.to) : `_ "${own.module}"`);
  }
  for (const own of source.isMove ? was.imports : []) {
    const [now, code] = [await project.bindings(source.path), (await project.text(source.path)) ?? ""];
    const [present] = importsOf(now, own.local).filter(({ module }) => module === own.module);
    const names = new Set(now.uses.map(({ name }) => name));
    if (!present || names.has(own.local) || !isNeeded(own, used, text.slice(landed.from, landed.to))) continue;
    if (!isNeeded(own, names, code)) await remove(project, source.path, present);
    else if (own.local !== "_")
      await project.splice(source.path, [{ from: present.from, to: present.specifier.from - 1, insert: "_ " }]);
  }
  return true;
}

/** Adds an import as `goimports` does: in order, with the standard library's in a group of their own. */
async function add(project: Project, path: string, module: string, spec: string): Promise<void> {
  const [doc, { imports: all, prelude }] = [
    new Doc((await project.text(path)) as string),
    await project.bindings(path),
  ];
  const imports = all.filter((own) => own.module !== "C");
  const at = (offset: number, insert: string): Splice => ({ from: offset, to: offset, insert });
  const lineEnd = (offset: number) => doc.startOf(doc.lineAt(offset - 1) + 1);
  if (imports.length === 0)
    return project.splice(path, [at(lineEnd(all.at(-1)?.statement.to ?? prelude), `\nimport ${spec}\n`)]);
  const alike = imports.filter((own) => isStandard(own.module) === isStandard(module));
  const [peers, gap] = alike.length > 0 ? [alike, ""] : [imports, "\n"];
  const previous =
    alike.length > 0 ? alike.findLast((own) => own.module < module) : isStandard(module) ? undefined : imports.at(-1);
  const neighbour = previous ?? peers[0];
  if (neighbour.statement.to !== neighbour.to && doc.lineAt(neighbour.from) > doc.lineAt(neighbour.statement.from))
    return project.splice(path, [
      previous
        ? at(lineEnd(previous.to), `${gap}\t${spec}\n`)
        : at(doc.startOf(doc.lineAt(neighbour.from)), `\t${spec}\n${gap}`),
    ]);
  const specs = [doc.text.slice(neighbour.from, neighbour.to), spec];
  await project.splice(path, [
    { ...neighbour.statement, insert: `import (\n\t${(previous ? specs : specs.reverse()).join(`\n${gap}\t`)}\n)` },
  ]);
}

async function remove(project: Project, path: string, own: Import): Promise<void> {
  const [doc, { imports }] = [new Doc((await project.text(path)) as string), await project.bindings(path)];
  const others = imports.filter(({ statement, from }) => statement.from === own.statement.from && from !== own.from);
  const lines = doc.linesAt(others.length > 0 ? own : own.statement);
  // At either end of its brackets, an import takes the gap beside it along.
  const from =
    others.length > 0 && doc.line(lines.to).startsWith(")") && doc.line(lines.from - 1) === ""
      ? lines.from - 1
      : lines.from;
  const to =
    others.length > 0 && doc.line(lines.from - 1).endsWith("(") && doc.line(lines.to) === "" ? lines.to + 1 : lines.to;
  await project.splice(path, [removalOf(doc, { from, to })]);
}
