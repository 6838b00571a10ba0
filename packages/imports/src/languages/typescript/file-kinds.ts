// What holds for a script file as a whole, and so has to hold where its text goes: its kind of module, its directives and its JSX.
import type { Bindings } from "@multiedit/syntax";
import type { Landed } from "@multiedit/text";
import type { Dialect } from "../../dialect.ts";
import { addImport } from "../../import-edits.ts";
import { binds, importsOf, isIn } from "../../names.ts";
import { isComponent, type Project, Refusal } from "../../project.ts";
import type { Resolver } from "./resolver.ts";

const DIRECTIVE = /^["']use (\w+)["'];?$/gm;
const PRAGMA = /^(?:\/\/ *|\/\*\*? *)@(jsx\w* \S+|ts-(?:no)?check|flow)\b.*/gm;

/** Its types are in JSDoc comments. */
export const isJavaScript = (path: string): boolean => /\.[cm]?jsx?$/.test(path);

/** Whether a script has an `import` or `export` statement. What a comment imports or exports does not count. */
export const hasModuleSyntax = (path: string, { imports, declared }: Bindings): boolean =>
  imports.some(({ isType }) => !(isType && isJavaScript(path))) ||
  declared.some(({ exported, kind }) => exported && !(kind === "type" && isJavaScript(path)));

/** False for CommonJS, where imports are code like any other. */
export async function isEsModule(project: Project, path: string): Promise<boolean> {
  const bindings = await project.bindings(
    path,
    (await project.text(path, "before")) === undefined ? "after" : "before",
  );
  const isCommon = bindings.uses.some(({ name }) => /^(require|module|exports)$/.test(name)) || path.endsWith(".cjs");
  return hasModuleSyntax(path, bindings) || !isCommon;
}

/** Refuses text that its new file cannot hold, and names the users of what was a global. */
export async function checkPlace(project: Project, landed: Landed): Promise<void> {
  const { path, source, step } = landed;
  project.step = step;
  if ((await project.text(path, "before")) !== undefined && !(await isEsModule(project, path)))
    throw new Refusal(`${project.nameOf(path)} is CommonJS, and the text is of an ES module. Choose another file`);
  const was = await project.bindings(source.path, "before");
  const declared = was.declared.filter((own) => source.span && isIn(own, source.span));
  const text = (await project.text(path)) ?? "";
  const lead = text.slice(0, landed.from);
  const { declared: now, imports } = await project.bindings(path);
  const hasOther =
    /^export default\b/m.test(lead + text.slice(landed.to)) || imports.some(({ local }) => local === "default");
  if (hasOther && now.some((own) => own.exported === "default" && isIn(own, landed)))
    throw new Refusal(
      `${project.nameOf(path)} already has a default export. Name one of the two first, or choose another file`,
    );
  const isOutside = isComponent(path) && lead.lastIndexOf("<script") <= lead.lastIndexOf("</script");
  if (isOutside && declared.length > 0 && !now.some((own) => isIn(own, landed)))
    throw new Refusal(
      `the text would stand outside the scripts of ${project.nameOf(path)}. Put it in one, with \`symbol\` and \`action\``,
    );
  if (!source.isMove || isComponent(source.path) || hasModuleSyntax(source.path, was)) return;
  for (const { name } of declared)
    for (const other of await project.holding([name], "typescript")) {
      const bindings = other === path || other === source.path ? undefined : await project.bindings(other);
      if (bindings?.uses.some((use) => use.name === name) && !binds(bindings, name))
        project.remark(`${name} may no longer be a global for`, project.nameOf(other), { isLeft: true });
    }
}

/** Gives a new file these lines from the head of the old one. Of another file, says which it lacks that change its meaning. */
async function carryLines(project: Project, path: string, lines: readonly RegExpExecArray[]): Promise<void> {
  const text = (await project.text(path)) as string;
  const lacking = lines.filter(([line, name]) => !text.includes(line) && !text.includes(`use ${name}`));
  const isBare = (await project.text(path, "before")) === undefined && (await project.imports(path)).prelude === 0;
  if (isBare && lacking.length > 0)
    return project.splice(path, [{ from: 0, to: 0, insert: `${lacking.map(([line]) => line).join("\n")}\n\n` }]);
  for (const [, name] of lacking.filter(([, own]) => /^(jsx|client|server)/.test(own))) {
    const spelled = name.startsWith("jsx") ? `@${name}` : `"use ${name}"`;
    project.remark(`${project.nameOf(path)} lacks the old file's`, spelled, { isLeft: true });
  }
}

/** Carries over the old file's directives and pragmas, and the import that the text's JSX is compiled to call. */
export async function carryOver(project: Project, dialect: Dialect, resolver: Resolver, landed: Landed): Promise<void> {
  const { path, source } = landed;
  const [old, was] = [(await project.text(source.path, "before")) ?? "", await project.bindings(source.path, "before")];
  const hasJsx = (await project.bindings(path)).jsxAt?.some((at) => landed.from <= at && at < landed.to);
  const head = old.slice(0, was.bodyStart);
  const pragmas = [...head.matchAll(PRAGMA)].filter(([, name]) => hasJsx || !name.startsWith("jsx"));
  await carryLines(project, path, [...pragmas, ...head.matchAll(DIRECTIVE)]);

  const options = resolver.configOf(source.path)?.config.compilerOptions;
  const named = pragmas.flatMap(([, own]) => /^jsx(?:Frag)? (\w+)/.exec(own)?.[1] ?? []);
  const factories = named.length > 0 ? named : [options?.jsxFactory?.split(".")[0] ?? "React"];
  for (const name of hasJsx ? factories : []) {
    const [own] = importsOf(was, name);
    // Where no setting says so, an import that only JSX uses shows that JSX needs it.
    const isOnlyForJsx =
      !options?.jsx?.startsWith("react-jsx") && was.uses.every((use) => use.name !== name || use.isGuessed);
    if (!own || binds(await project.bindings(path), name)) continue;
    if (named.length > 0 || options?.jsx === "react" || isOnlyForJsx)
      await addImport(project, dialect, path, {
        ...own,
        module: (await dialect.rebase(source.path, path, own.module)) ?? own.module,
      });
  }
}
