// Makes imports follow what the steps of a call have moved, by the first strategy under which the program loads as it did.
import { type Followed, isNotebookPath, type Moves } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import type { CompiledLanguage, Context, FollowOptions } from "./language.ts";
import { LANGUAGES } from "./languages/index.ts";
import { checkLoading } from "./loading/check.ts";
import { followText } from "./moving/follow-text.ts";
import { transfersOf } from "./moving/transfers.ts";
import { dropUnusedImports } from "./moving/unused-imports.ts";
import { familyOf, Library, type Parsers } from "./project/library.ts";
import { Project } from "./project/project.ts";
import { LoadingRefusal, Refusal } from "./refusal.ts";
import { resultOf } from "./result.ts";
import { type Strategy, WAYS_FOR_IMPORTERS, WAYS_ROUND_A_CIRCLE } from "./strategies.ts";
import { warnOfMemberUsers } from "./unfollowed/members.ts";
import { warnOfUnfollowed } from "./unfollowed/text.ts";
import { addLicence } from "./writing/licence.ts";

/** A module that a move or a rename has made may not take a name by which something else is imported. */
async function checkNewModules({ project, language, family }: Context): Promise<void> {
  const renamed = project.moves.renamed.map(({ step, to }) => ({ step, path: to }));
  const firstSteps = new Map([...project.moves.landed, ...renamed].toReversed().map(({ path, step }) => [path, step]));
  for (const [path, step] of firstSteps) {
    if (familyOf(path) !== family || (await project.exists(path, "before"))) continue;
    const twin = await language.modules.twinOf?.(path);
    if (twin)
      throw new Refusal(`an import could not tell ${project.nameOf(path)} from ${twin}. Choose another name`, step);
  }
}

/** The text that has landed in one family of languages. */
const landedIn = (project: Project, family: string) =>
  project.landed.filter(
    ({ path, source, from, to }) => from < to && familyOf(path) === family && familyOf(source.path) === family,
  );

/** The files of a family from which a step has deleted a symbol, and whose names can be read. */
async function prunedIn(project: Project, family: string): Promise<string[]> {
  const paths: string[] = [];
  for (const path of new Set(project.moves.pruned?.map((pruned) => project.newPathOf(pruned.path)))) {
    // Another cell of a notebook would lose its outputs.
    const isCandidate = familyOf(path) === family && !isNotebookPath(path) && (await project.exists(path));
    if (isCandidate && (await project.skimmed(path)).imports.length > 0 && !(await project.wasBroken(path)))
      paths.push(path);
  }
  return paths;
}

async function followInCompiled(project: Project, language: CompiledLanguage, family: string): Promise<void> {
  const betweenFiles = landedIn(project, family).filter(({ path, source }) => path !== source.path);
  await language.follow(transfersOf(project, betweenFiles));
  for (const path of await prunedIn(project, family)) await language.dropUnusedImports(path);
}

async function followInLanguage(context: Context): Promise<void> {
  const { project, language, family } = context;
  const isOfFamily = (path: string) => familyOf(path) === family;
  const landed = landedIn(project, family);
  const renamed = (await language.followRenames?.(context)) ?? [];
  const betweenFiles = landed.filter(({ path, source }) => path !== source.path);
  await followText(context, transfersOf(project, betweenFiles));
  await checkNewModules(context);
  const pruned = await prunedIn(project, family);
  for (const path of pruned) await dropUnusedImports(context, path, await project.original(path));
  const lostImports = pruned.filter((path) => project.splices().has(path));

  const ofText = context.transfers.flatMap(({ from, to }) => [from, to]);
  for (const path of new Set([...ofText, ...project.splices().keys()]))
    if (isOfFamily(path)) await language.finish?.(path);
  const withinFiles = landed.filter(({ path, source }) => path === source.path).map(({ path }) => path);
  await checkLoading(context, [...new Set([...ofText, ...withinFiles, ...renamed, ...lostImports])]);
}

async function attempt(library: Library, strategy: Strategy, options: FollowOptions): Promise<Project> {
  const project = new Project(library);
  for (const [family, languageFor] of Object.entries(LANGUAGES)) {
    const language = languageFor(project, options);
    if ("follow" in language) await followInCompiled(project, language, family);
    else await followInLanguage({ project, language, family, strategy, transfers: [], relocations: new Map() });
  }
  for (const piece of project.moves.landed) {
    const family = familyOf(piece.path);
    const isUnfollowed =
      !(family in LANGUAGES) && family === familyOf(piece.source.path) && piece.path !== piece.source.path;
    if (isUnfollowed && piece.from < piece.to) await warnOfUnfollowed(project, piece);
  }
  const sourcesByTarget = new Map(project.moves.landed.toReversed().map(({ path, source }) => [path, source.path]));
  for (const [path, source] of sourcesByTarget)
    if (familyOf(path) === familyOf(source) && !languageOf(path).isDocument && !languageOf(path).embeds)
      await addLicence(project, source, path);
  await warnOfMemberUsers(project);
  return project;
}

/** Tries one way for importers, with each way round a circle for as long as a circle is what stops it. */
async function attemptsFor(
  library: Library,
  importers: Strategy["importers"],
  options: FollowOptions,
): Promise<Project | Refusal> {
  let first: Refusal | undefined;
  for (const importsLate of WAYS_ROUND_A_CIRCLE)
    try {
      return await attempt(library, { importers, importsLate }, options);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const isCircle = error instanceof LoadingRefusal && error.kind === "circle";
      if (!isCircle) return error instanceof LoadingRefusal ? error : (first ?? error);
      first ??= error;
    }
  return first as Refusal;
}

/** The splices after which moved text, and those who use it, do what they did; or why there are none. It writes nothing. */
export async function followMoves(moves: Moves, syntax: Parsers, options: FollowOptions = {}): Promise<Followed> {
  const followed = await followByAnyStrategy(moves, syntax, options);
  if (!("refusal" in followed) || !moves.pruned?.length) return followed;
  // An import that only a deleted symbol used may be there for its effect too. Then the imports stay.
  return followByAnyStrategy({ ...moves, pruned: [] }, syntax, options);
}

async function followByAnyStrategy(moves: Moves, syntax: Parsers, options: FollowOptions): Promise<Followed> {
  const library = new Library(moves, syntax);
  const hasText = moves.landed.some(({ path, source }) => path !== source.path);
  const refusals: Refusal[] = [];
  const ways = hasText ? WAYS_FOR_IMPORTERS : WAYS_FOR_IMPORTERS.slice(0, 1);
  for (const importers of ways) {
    const outcome = await attemptsFor(library, importers, options);
    if (outcome instanceof Project)
      return resultOf(outcome, importers, (refusals.at(0) as LoadingRefusal | undefined)?.culprit);
    refusals.push(outcome);
    if (!(refusals[0] instanceof LoadingRefusal)) break;
  }
  // A lost effect is mended by importers that stay. An order that changes even then is the deeper cause.
  const [first, second] = refusals as (Refusal & Partial<LoadingRefusal>)[];
  const refusal = first.kind === "lost" && second?.kind === "order" ? second : first;
  return { step: refusal.step ?? new Project(library).firstStep, refusal: refusal.message };
}
