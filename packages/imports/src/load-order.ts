// Finds the code that a move cuts off from what it sets up on loading, puts in another order, or makes run.
import { clip, Doc, type Landed } from "@multiedit/text";
import type { Dialect } from "./dialect.ts";
import { type Effect, ENVIRONMENT, effectsIn, reachOf, readsOf } from "./effects.ts";
import { declarationsOf, importsOf, isIn, partsOf } from "./names.ts";
import type { Project, Relocation, When } from "./project.ts";

/** The declaration of a value that cannot be changed. */
const PRIMITIVE = /^[^=\n(]*= *(?:["'`\d-]|true|false)/i;
/** A top-level statement that stops its module from loading, as on another platform. */
const STOP = /^assert\b|^if .*[:{]\s+(?:raise|throw)\b/m;

async function loads(project: Project, dialect: Dialect, path: string, other: string, when: When = "after") {
  for (const own of (await project.imports(path, when)).imports)
    if (!own.isType && (await dialect.startedBy(path, own, when)).includes(other)) return true;
  return false;
}

/** Whether an importer now loads the file that text has come to, and no longer the one that it has left. */
async function isLoadedAlone(project: Project, dialect: Dialect, { path, source }: Landed): Promise<boolean> {
  for (const other of (await project.splices()).keys())
    if (other !== source.path && (await loads(project, dialect, other, path)))
      if (!(await loads(project, dialect, other, source.path))) return true;
  return false;
}

/** Names the project's own decorators on text whose new file nobody loads: they may have registered it, as a route's does. */
export async function nameUnloaded(project: Project, dialect: Dialect, landed: Landed): Promise<void> {
  const { path, source } = landed;
  if (!source.isMove || (await project.text(path, "before")) !== undefined) return;
  const [text, was] = [(await project.text(path)) as string, await project.bindings(source.path, "before")];
  const decorators = (await project.bindings(path)).uses.filter(
    (use) => isIn(use, landed) && text[use.from - 1] === "@",
  );
  for (const use of decorators) {
    const { name } = use;
    const [own] = importsOf(was, name);
    const isOwn =
      own && !(await dialect.wholeModule(source.path, own)) && (await dialect.resolve(source.path, own.module));
    if (!isOwn && declarationsOf(was, name).length === 0) continue;
    for (const other of (await project.splices()).keys()) if (await loads(project, dialect, other, path)) return;
    const lead = `nothing imports ${project.nameOf(path)}, so this no longer runs:`;
    project.remark(lead, `@${partsOf(use).join(".")}`, { isLeft: true });
  }
}

/** The line by which a moved name's old file goes on setting it up, which an importer of the new file would miss. */
export async function setUpBy(project: Project, { name, from, to }: Relocation): Promise<string | undefined> {
  const [doc, [declared]] = [
    new Doc((await project.text(from)) ?? ""),
    declarationsOf(await project.bindings(to), name),
  ];
  const declaration = (await project.text(to))?.slice(declared?.from, declared?.to) ?? "";
  if (!declared || PRIMITIVE.test(declaration)) return undefined;
  // A call may well change the object that it gets first, or register a class.
  const ways: Effect["by"][] = ["member", "decorator"];
  if (declared.kind === "value") ways.push("first argument");
  if (declaration.includes(`class ${name}`)) ways.push("argument");
  const effect = effectsIn(doc.text, await project.bindings(from)).find(
    ({ use, by }) => use.name === name && ways.includes(by),
  );
  return effect && `\`${clip(doc.line(doc.lineAt(effect.at)).trim(), 60)}\` in ${project.nameOf(from)}`;
}

/** Names each of `paths` that does its work on loading, and that a file imports now which did not before. */
export async function nameScripts(project: Project, dialect: Dialect, paths: readonly string[]): Promise<void> {
  for (const path of paths) {
    const [text, bindings] = [(await project.text(path, "before")) ?? "", await project.bindings(path, "before")];
    const isInPackage = path.endsWith("__init__.py") || (await dialect.packagesOf(path, "after")).length > 0;
    const isWork = ({ use, at }: Effect) =>
      use.isCall &&
      at === use.from &&
      (!dialect.isHoisted || declarationsOf(bindings, use.name)[0]?.kind === "function");
    if (isInPackage || !effectsIn(text, bindings).some(isWork)) continue;
    const lead = `${project.nameOf(path)} runs as a script, and now will when imported by`;
    for (const other of (await project.splices()).keys())
      if ((await loads(project, dialect, other, path)) && !(await loads(project, dialect, other, path, "before")))
        project.remark(lead, project.nameOf(other), { isLeft: true });
  }
}

/** Names the statements that stay in the old file, and that change what the moved text reads on loading. */
export async function nameReordered(project: Project, dialect: Dialect, landed: Landed): Promise<void> {
  const { path, span, isMove } = landed.source;
  if (!isMove || !span) return;
  const [was, is] = [await project.bindings(path, "before"), await project.bindings(path)];
  const [before, after] = [new Doc((await project.text(path, "before")) ?? ""), (await project.text(path)) ?? ""];
  const nameFirst = (lead: string, offsets: readonly number[]) => {
    const lines = offsets.length > 0 ? after.split("\n") : [];
    const stays = new Set(lines);
    const line = offsets.map((at) => before.line(before.lineAt(at))).find((own) => stays.has(own));
    if (line) project.remark(lead, `${project.nameOf(path)}:${lines.indexOf(line) + 1}`, { isLeft: true });
  };
  const [effects, reads] = [effectsIn(before.text, was), readsOf(was, span)];
  const earlier = new Set(was.declared.filter(({ from }) => from < span.from).map(({ name }) => name));
  const stayers = new Set(is.declared.map(({ name }) => name));
  const shared = new Set(reads.map(({ name }) => name).filter((name) => earlier.has(name) && stayers.has(name)));
  const changes = [
    ...effects.flatMap(({ use, at, by }) => (by === "member" && shared.has(use.name) ? at : [])),
    ...was.declared.flatMap(({ name, from, kind }) => (kind !== "type" && shared.has(name) ? from : [])),
  ];
  nameFirst(
    "what the moved text reads on loading is now changed first, at",
    changes.filter((at) => at >= span.to),
  );

  const reached = new Set(reads.filter(({ name }) => !earlier.has(name)).map((use) => reachOf(was, use)));
  const importsSome = was.uses.some((use) => isIn(use, span) && importsOf(was, use.name).length > 0);
  const there = new Set((await project.imports(landed.path)).imports.map(({ module }) => module));
  const isValue = was.declared.some((own) => own.kind !== "type" && isIn(own, span));
  const isAlone = isValue && was.imports.some(({ local }) => !local) && (await isLoadedAlone(project, dialect, landed));
  const preparing = [
    ...effects.flatMap(({ use, at, by }) => (/member|call/.test(by) && reached.has(reachOf(was, use)) ? at : [])),
    ...was.imports.flatMap(({ local, module, from, statement }) => {
      const isForEffect = !local && statement.kind === "import" && !statement.isType && !there.has(module);
      return isForEffect && (isAlone || (module.includes("dotenv") && reached.has(ENVIRONMENT))) ? from : [];
    }),
    ...[(importsSome || reads.length > 0) && STOP.exec(before.text)].flatMap((stop) => (stop ? stop.index : [])),
  ].filter((at) => at < span.from);
  if (preparing.length > 0 && !(await loads(project, dialect, landed.path, path)))
    nameFirst("the moved text now loads without", preparing);
}
