// What holds for a script as a whole, and so has to hold where its text goes: its kind of module, its directives, its JSX.
import type { Context, Wanted } from "../../language.ts";
import { isComponent } from "../../project/library.ts";
import type { Project } from "../../project/project.ts";
import { type SourceFile, startsIn } from "../../project/source-file.ts";
import { Refusal } from "../../refusal.ts";
import type { Transfer } from "../../relocations.ts";
import { insertion } from "../../writing/lines.ts";
import { checkCommonJs } from "./common-js.ts";
import { isJavaScript, type ScriptModules } from "./modules.ts";
import { habitsOf } from "./style.ts";

/** Whether a script has an `import` or `export` statement. What a comment imports or exports does not count. */
function hasModuleSyntax({ path, bindings }: SourceFile): boolean {
  const isInComment = (isType: boolean) => isType && isJavaScript(path);
  const hasEmptyExport = bindings.hasEmptyExport === true;
  return (
    hasEmptyExport ||
    bindings.imports.some(({ isType }) => !isInComment(isType)) ||
    bindings.declared.some(({ exported, kind }) => exported && !isInComment(kind === "type"))
  );
}

function isCommonJs(file: SourceFile): boolean {
  const usesItsNames = ["require", "module", "exports"].some(
    (name) => file.usesOf(name).length > 0 && !file.binds(name),
  );
  return (usesItsNames || file.path.endsWith(".cjs")) && !hasModuleSyntax(file);
}

/** A script that is no module shares its names with all others on its page. */
async function warnOfGlobals({ project }: Context, { from, to, pieces, step }: Transfer): Promise<void> {
  const target = await project.parsed(to);
  for (const { name } of pieces.flatMap((piece) => target.declaredIn(piece)))
    for (const path of await project.holding([name], "typescript")) {
      const user = path === from || path === to ? undefined : await project.parsed(path);
      if (user && user.usesOf(name).length > 0 && !user.binds(name))
        project.remarks.warn(`${name} may no longer be a global for`, project.nameOf(path), step);
    }
}

/** See `Language`. */
export async function receive(context: Context, transfer: Transfer): Promise<boolean> {
  const { project } = context;
  const { from, to, pieces, step } = transfer;
  const original = await project.original(from);
  if (isCommonJs((await project.isNew(from)) ? await project.parsed(from) : original)) {
    await checkCommonJs(context, transfer);
    return false;
  }
  if (!(await project.isNew(to)) && isCommonJs(await project.original(to)))
    throw new Refusal(`${project.nameOf(to)} is CommonJS, and the text is of an ES module. Choose another file`, step);

  const target = await project.parsed(to);
  const wasDeclaration = pieces.some(({ source }) => source.span && original.declaredIn(source.span).length > 0);
  const lead = target.text.slice(0, pieces[0].from);
  const isOutsideScripts = isComponent(to) && lead.lastIndexOf("<script") <= lead.lastIndexOf("</script");
  if (isOutsideScripts && wasDeclaration && pieces.every((piece) => target.declaredIn(piece).length === 0))
    throw new Refusal(
      `the text would stand outside the scripts of ${project.nameOf(to)}. Put it in one, with \`symbol\` and \`action\``,
      step,
    );
  if (transfer.isMove && !isComponent(from) && original.isParsed && !hasModuleSyntax(original))
    await warnOfGlobals(context, transfer);
  return true;
}

/** The imports that the text's JSX is compiled to call, where the file lacks them. */
async function factoryImports(
  { project, language }: Context,
  modules: ScriptModules,
  { from, to }: Transfer,
): Promise<Wanted[]> {
  const original = await project.original(from);
  const target = await project.parsed(to);
  const { jsx = "", jsxFactory = "React" } = (modules.optionsOf(from) ?? {}) as Record<string, string>;
  const pragmas = (original.bindings.directives ?? []).filter(({ name }) => /^@jsx(Frag)? /.test(name));
  const factories = pragmas.length > 0 ? pragmas.map(({ name }) => name.split(" ")[1]) : [jsxFactory];
  const imports: Wanted[] = [];
  for (const name of new Set(factories.map((factory) => factory.split(".")[0]))) {
    const item = original.importsOf(name).at(0);
    // Where no setting says so, an import that only JSX uses shows that JSX needs it.
    const isOnlyForJsx = !jsx.startsWith("react-jsx") && original.usesOf(name).every(({ isGuessed }) => isGuessed);
    if (!item || target.binds(name) || !(pragmas.length > 0 || jsx === "react" || isOnlyForJsx)) continue;
    imports.push({
      imported: item.imported,
      local: name,
      module: (await language.modules.rebase(from, to, item.module)) ?? item.module,
    });
  }
  return imports;
}

/** Gives a new file the old one's directives and pragmas. An existing file is refused if they would change the text's meaning. */
export async function carryDirectives(context: Context, modules: ScriptModules, transfer: Transfer): Promise<void> {
  const { project, language } = context;
  const { from, to, pieces, step } = transfer;
  const original = await project.original(from);
  const target = await project.parsed(to);
  const hasJsx = target.bindings.jsxAt?.some((at) => pieces.some((piece) => startsIn({ from: at }, piece)));
  const present = new Set(target.bindings.directives?.map(({ name }) => name));
  const lacking = (original.bindings.directives ?? []).filter(
    ({ name }) => !present.has(name) && (hasJsx || !name.startsWith("@jsx")),
  );

  if ((await project.isNew(to)) && target.bindings.prelude === 0) {
    const lines = lacking.map((directive) => `${original.slice(directive)}\n`).join("");
    await project.splice(to, [insertion(0, lines && `${lines}\n`)]);
  } else {
    const hasCode = pieces.some((piece) =>
      target.declaredIn(piece).some(({ kind }) => kind === "function" || kind === "class"),
    );
    const missed = lacking.find(({ name }) => name.startsWith("@jsx") || (name === "use server" && hasCode));
    const mend = "Add it there in an earlier step, or choose a new file";
    if (missed)
      throw new Refusal(`${project.nameOf(to)} lacks the old file's \`${original.slice(missed)}\`. ${mend}`, step);
    // The file may be imported only by client code, where it needs none.
    if (hasCode && lacking.some(({ name }) => name === "use client"))
      project.remarks.warn(`${project.nameOf(to)} lacks the old file's`, '"use client"', step);
  }
  if (hasJsx) await language.changeImports(to, { added: await factoryImports(context, modules, transfer) });
}

/** Keeps a file a module though it has lost its last import or export. */
export async function keepModule(project: Project, modules: ScriptModules, path: string): Promise<void> {
  if (!project.isSource(path) || isComponent(path) || !(await project.exists(path))) return;
  const file = await project.parsed(path);
  if (hasModuleSyntax(file) || !hasModuleSyntax(await project.original(path))) return;
  let isNeeded = file.text.trim() !== "";
  if (!isNeeded) {
    for (const other of await project.holding(modules.cluesTo(path, []), "typescript"))
      for (const { module } of (await project.skimmed(other)).imports)
        isNeeded ||= (await modules.find(other, module)) === path;
  }
  const { semicolon } = await habitsOf(project, path);
  if (isNeeded)
    await project.splice(path, [insertion(file.text.length, `${file.text === "" ? "" : "\n"}export {}${semicolon}\n`)]);
}
