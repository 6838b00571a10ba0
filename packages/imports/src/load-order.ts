// Names code that runs on loading, and that a move has cut off from what it sets up or put in another order.
import type { Bindings, Use } from "@multiedit/syntax";
import { Doc, type Landed, type Span, wholeWords } from "@multiedit/text";
import { eagerUses } from "./circles.ts";
import type { Dialect } from "./dialect.ts";
import { declarationsOf, importsOf, isIn } from "./names.ts";
import type { Project } from "./project.ts";

/** Characters before a name that tell whether it starts a statement. */
const LEAD = 200;
const ENVIRONMENT = "the environment";

async function loads(project: Project, dialect: Dialect, path: string, other: string): Promise<boolean> {
  for (const own of (await project.imports(path)).imports)
    if ((await dialect.startedBy(path, own, "after")).includes(other)) return true;
  return false;
}

/** Names a decorator that registers with an object of the project, as a route's does, if no file loads its new one. */
export async function nameUnloaded(project: Project, dialect: Dialect, landed: Landed): Promise<void> {
  const { path, source } = landed;
  if (!source.isMove || (await project.text(path, "before")) !== undefined) return;
  const [text, was] = [(await project.text(path)) as string, await project.bindings(source.path, "before")];
  const decorators = (await project.bindings(path)).uses.filter(
    (use) => isIn(use, landed) && text[use.from - 1] === "@" && use.members.length > 0,
  );
  for (const { name, members } of decorators) {
    const [own] = importsOf(was, name);
    const isOwn =
      own && !(await dialect.wholeModule(source.path, own)) && (await dialect.resolve(source.path, own.module));
    if (!isOwn && declarationsOf(was, name).length === 0) continue;
    for (const other of (await project.splices()).keys()) if (await loads(project, dialect, other, path)) return;
    const lead = `nothing imports ${project.nameOf(path)}, so this no longer runs:`;
    project.remark(lead, `@${name}.${members[0].name}`, { isLeft: true });
  }
}

/** The uses with which a statement starts that runs on import, such as `names.append(…)` or `@app.route(…)`. */
function statementHeads(text: string, { uses, declared }: Bindings): Use[] {
  const end = /^if __name__ ==/m.exec(text)?.index ?? text.length;
  return uses.filter((use) => {
    if (!use.isEager || use.isType || use.isGuessed || use.isListing || use.from > end) return false;
    const lead = `${use.from < LEAD ? ";\n" : ""}${text.slice(Math.max(0, use.from - LEAD), use.from)}`;
    const isFirst = /\n[ \t]*;?(?:del |delete |await )?$/.test(lead) && !/[(,[=]\s*$/.test(lead);
    return lead.endsWith("\n@") || (isFirst && !declared.some((own) => own.isAlone && isIn(use, own)));
  });
}

/** The uses that some text evaluates on loading, with those that went into the declarations that it reads. */
function readsOf(bindings: Bindings, span: Span): Use[] {
  const eager = [...eagerUses(bindings)];
  const evaluatedIn = (own: Span) => eager.filter(([, at]) => own.from <= at && at < own.to).map(([use]) => use);
  const [reads, followed] = [new Set(evaluatedIn(span)), new Set<string>()];
  for (const { name } of reads)
    if (followed.size < followed.add(name).size)
      for (const use of declarationsOf(bindings, name).flatMap(evaluatedIn)) reads.add(use);
  return [...reads];
}

/** What a use reaches outside its file. All ways to read and to set the process's environment count as one. */
function reachOf(bindings: Bindings, { name, members }: Use): string {
  const reach = `${importsOf(bindings, name)[0]?.module} ${name}.${members[0]?.name}`;
  return /dotenv|\b(environ|getenv|putenv)\b|process\.env$/.test(reach) ? ENVIRONMENT : reach;
}

/** Whether a file that now takes a name from `landed` does so without loading the old file. */
async function isTakenAlone(project: Project, dialect: Dialect, { path, source }: Landed, name: string) {
  for (const user of (await project.splices()).keys()) {
    const isUser = user !== source.path && wholeWords((await project.text(user)) ?? "", name).length > 0;
    const wasUser = user !== path || wholeWords((await project.text(user, "before")) ?? "", name).length > 0;
    if (isUser && wasUser && !(await loads(project, dialect, user, source.path))) return true;
  }
  return false;
}

/** Names the statements that stay in the old file, and that change what the moved text declares or reads on loading. */
export async function nameReordered(project: Project, dialect: Dialect, landed: Landed): Promise<void> {
  const { path, span, isMove } = landed.source;
  if (!isMove || !span) return;
  const [was, is] = [await project.bindings(path, "before"), await project.bindings(path)];
  const [before, after] = [new Doc((await project.text(path, "before")) ?? ""), (await project.text(path)) ?? ""];
  const nameFirst = (lead: string, places: readonly Span[]) => {
    const lines = places.length > 0 ? after.split("\n") : [];
    const stays = new Set(lines);
    const line = places.map(({ from }) => before.line(before.lineAt(from))).find((own) => stays.has(own));
    if (line) project.remark(lead, `${project.nameOf(path)}:${lines.indexOf(line) + 1}`, { isLeft: true });
  };
  const heads = statementHeads(before.text, was).filter((use) => !isIn(use, span));
  const changes = heads.filter((use) => use.members.length > 0 || use.isWrite || before.text[use.to] === "[");

  for (const [name, places] of Map.groupBy(changes, (use) => use.name))
    if (
      declarationsOf(was, name).some((own) => isIn(own, span)) &&
      (await isTakenAlone(project, dialect, landed, name))
    )
      nameFirst(`who imports ${name} no longer runs what sets it up at`, places);

  const isDecorator = ({ from }: Span) => before.text[from - 1] === "@";
  const reads = readsOf(was, span);
  const names = new Set(reads.map(({ name }) => name));
  const stayers = new Set(is.declared.map(({ name }) => name));
  const earlier = new Set(was.declared.filter(({ from }) => from < span.from).map(({ name }) => name));
  nameFirst(
    "what the moved text reads on loading is now changed first, at",
    [...changes.filter((use) => !isDecorator(use)), ...was.declared.filter(({ kind }) => kind !== "type")].filter(
      ({ name, from }) => from >= span.to && names.has(name) && earlier.has(name) && stayers.has(name),
    ),
  );

  const reached = new Set(reads.filter(({ name }) => !earlier.has(name)).map((use) => reachOf(was, use)));
  const preparing = [
    ...heads.filter((use) => !isDecorator(use) && reached.has(reachOf(was, use))),
    ...was.imports.filter(({ local, module }) => !local && module.includes("dotenv") && reached.has(ENVIRONMENT)),
  ].filter(({ from }) => from < span.from);
  if (preparing.length > 0 && !(await loads(project, dialect, landed.path, path)))
    nameFirst("what the moved text reads on loading is not yet set up by", preparing);
}
