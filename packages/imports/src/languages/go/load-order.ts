// Refuses the moves after which a Go package's variables and `init` functions would run in another order that matters.
import { dirname } from "node:path";
import type { Span } from "@multiedit/text";
import { parsedWhole } from "../../project/parsed-whole.ts";
import type { Project } from "../../project/project.ts";
import { Refusal } from "../../refusal.ts";
import { isInit, type LoadingStep, loadingStepsAmong, loadingStepsOf } from "./on-loading.ts";
import type { Package } from "./packages.ts";
import type { Crossing, Scene } from "./scene.ts";
import type { Sides } from "./sides.ts";

const textOf = ({ statement }: LoadingStep) => statement.file.slice(statement);
const quote = (project: Project, { statement }: LoadingStep) => project.quote(statement.file, statement.from);

/** In another package, text is loaded before or after all that it has left. */
export function checkLoadingAcross({ project }: Scene, { transfers }: Crossing, sides: Sides): void {
  const { moved, staying, resident } = sides;
  const [{ step, isMove }] = transfers;
  if (!isMove) return;
  const movedStatements = new Set(moved.statements);
  const { leaving = [], others = [] } = Object.groupBy(
    loadingStepsAmong([...moved.statements, ...staying.statements]),
    ({ statement }) => (movedStatements.has(statement) ? "leaving" : "others"),
  );
  const changing = [...others, ...loadingStepsAmong(resident.statements)].filter(({ mayChange }) => mayChange);

  const outOfTurn = leaving.find(({ mayChange }) => mayChange || changing.length > 0);
  if (outOfTurn) {
    const problem = `${quote(project, outOfTurn)} runs when its package is loaded, and would do so at another time`;
    throw new Refusal(`${problem}. Leave it there, or make it a function first`, step);
  }
  for (const setUp of others.filter(({ mayChange }) => mayChange)) {
    const variable = [...setUp.variables].find((name) => moved.declares(name));
    if (!variable) continue;
    const problem = `${quote(project, setUp)} may set up ${variable}, and would not run for those who import only its new package`;
    throw new Refusal(`${problem}. Leave ${variable} there`, step);
  }
}

/** A part of a file that a step has put there, or has given another name. */
interface Arrival {
  readonly path: string;
  readonly step: number;
  readonly span?: Span;
}

/** Checks each package in which a variable or an `init` has changed its place, or its file's name. */
export async function checkLoadingWithin(scene: Scene): Promise<void> {
  const { project } = scene;
  const arrivals: Arrival[] = [];
  for (const piece of project.landed) {
    const { path, step, source } = piece;
    if (source.isMove && dirname(source.path) === dirname(path)) arrivals.push({ path, step, span: piece });
  }
  for (const { step, from, to } of project.moves.renamed) {
    if (dirname(from) === dirname(to)) arrivals.push({ path: project.newPathOf(to), step });
  }

  const checked = new Set<string>();
  for (const { path, step, span } of arrivals.filter((arrival) => arrival.path.endsWith(".go"))) {
    const file = await project.parsed(path);
    const statements = span ? file.statementsIn(span) : file.statements;
    const runsOnLoading = statements.some(
      (statement) => statement.form === "var_declaration" || isInit(file, statement),
    );
    const home = { folder: dirname(path), name: file.bindings.package?.name ?? "" };
    const key = `${home.name} ${home.folder}`;
    if (!runsOnLoading || checked.has(key)) continue;
    checked.add(key);
    await checkOrderIn(scene, home, step);
  }
}

/** A step that may change something has to keep the same steps before it. */
async function checkOrderIn({ project, packages }: Scene, home: Package, step: number): Promise<void> {
  const paths = await packages.filesOf(home);
  const before = loadingStepsOf(await Promise.all(paths.map((path) => project.original(path))));
  const after = loadingStepsOf(await Promise.all(paths.map((path) => parsedWhole(project, path))));
  // A step is known by its text. One that the call has rewritten, added or deleted is its author's concern.
  const oldTexts = new Set(before.map(textOf));
  const newOrder = [...new Set(after.map(textOf).filter((text) => oldTexts.has(text)))];
  const newRanks = new Map(newOrder.map((text, rank) => [text, rank]));
  const oldSteps = new Map(before.filter((old) => newRanks.has(textOf(old))).map((old) => [textOf(old), old]));

  let highestRank = -1;
  for (const [oldRank, [text, old]] of [...oldSteps].entries()) {
    const newRank = newRanks.get(text) as number;
    highestRank = Math.max(highestRank, newRank);
    if (!old.mayChange || (newRank === oldRank && highestRank === oldRank)) continue;
    const problem = `${quote(project, old)} would run in another order when the package is loaded`;
    throw new Refusal(`${problem}. Go goes by the files' names, so choose one that keeps its place`, step);
  }
}
