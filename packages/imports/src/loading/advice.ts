// Finds the fewest statements whose moving along would mend a refused move.
import type { Statement } from "@multiedit/syntax";
import { few } from "@multiedit/text";
import { type SourceFile, startsIn } from "../project/source-file.ts";
import { conflict, type Footprint } from "./order.ts";
import { Referents } from "./referents.ts";
import type { Scene } from "./scene.ts";
import { describeThing } from "./things.ts";
import { Toucher } from "./touches.ts";

const MAX_NAMED = 12;

/** The old file as it was, with what each of its statements does. */
interface OldFile {
  readonly file: SourceFile;
  readonly footprints: ReadonlyMap<Statement, Footprint>;
}

/** The statements that declare what one mentions. */
function mentionedBy(file: SourceFile, statement: Statement): Statement[] {
  const names = new Set(
    [...file.usesIn(statement).filter(({ isType }) => !isType), ...file.declaredIn(statement)].map(({ name }) => name),
  );
  return [...names].flatMap((name) => file.declarationsOf(name)).flatMap(({ from }) => file.statementAt(from) ?? []);
}

/** The statements that mention what one declares. */
function mentioning(file: SourceFile, statement: Statement): Statement[] {
  const uses = file.declaredIn(statement).flatMap(({ name }) => file.usesOf(name));
  return uses.filter(({ isType }) => !isType).flatMap(({ from }) => file.statementAt(from) ?? []);
}

/**
 * What has to move too for the two files to depend on each other one way only. `below` takes all that the text needs
 * and has to follow, so that the new file can load first. `above` takes all that needs the text or has to follow it.
 */
function closure(
  { file, footprints }: OldFile,
  moved: ReadonlySet<Statement>,
  direction: "below" | "above",
): Statement[] {
  const all = new Set(moved);
  const active = [...footprints.keys()];
  for (const statement of all) {
    const footprint = footprints.get(statement);
    const isOnSide = (other: Statement) => other.from < statement.from === (direction === "below");
    const rivals = footprint
      ? active.filter((other) => isOnSide(other) && conflict(footprint, footprints.get(other) as Footprint))
      : [];
    const linked = direction === "below" ? mentionedBy(file, statement) : mentioning(file, statement);
    for (const other of [...rivals, ...linked]) all.add(other);
  }
  return file.statements.filter((statement) => all.has(statement) && !moved.has(statement));
}

/** One sentence that says what else to move. */
export async function adviceFor({ context, loading }: Scene): Promise<string> {
  const { project, transfers } = context;
  const otherwise = "Put what both files need in a third, or choose another file";
  const transfer = transfers.find(({ isMove }) => isMove);
  if (!transfer) return transfers.length > 0 ? otherwise : "Choose another place";
  const file = await project.original(transfer.from);
  const toucher = new Toucher(new Referents(context, loading, "before"));
  const footprints = new Map<Statement, Footprint>();
  for (const statement of file.statements) {
    const touches = await toucher.of(file, statement);
    if (touches.reads.size + touches.changes.size > 0 && !statement.isMainBlock) footprints.set(statement, touches);
  }
  const target = await project.parsed(transfer.to);
  const arrived = new Set(transfer.pieces.flatMap((piece) => target.declaredIn(piece)).map(({ name }) => name));
  const hasMoved = (statement: Statement) =>
    file.declaredIn(statement).some(({ name }) => arrived.has(name)) ||
    transfer.pieces.some(({ source }) => source.span && startsIn(statement, source.span));
  const moved = new Set(file.statements.filter(hasMoved));

  const below = closure({ file, footprints }, moved, "below");
  const above = closure({ file, footprints }, moved, "above");
  // The old file would not load what has moved above it, so that must change nothing but its own.
  const namesAbove = new Set(
    [...moved, ...above].flatMap((statement) => file.declaredIn(statement)).map(({ name }) => name),
  );
  const isOwn = ({ path, name }: ReturnType<typeof describeThing>) => path === file.path && namesAbove.has(name);
  const isQuiet = [...moved, ...above].every((statement) =>
    [...(footprints.get(statement)?.changes ?? [])].map(describeThing).every(isOwn),
  );
  const options = (isQuiet ? [below, above] : [below]).filter(
    (option) => option.length > 0 && option.every(({ isMainBlock }) => !isMainBlock),
  );
  const costOf = (option: Statement[]) =>
    option.length +
    file.statements.length * option.filter((statement) => file.declaredIn(statement).length === 0).length;
  const best = options.sort((a, b) => costOf(a) - costOf(b)).at(0);
  if (!best) return otherwise;

  const labelsOf = (statement: Statement) => {
    const names = file.declaredIn(statement).map(({ name }) => name);
    return names.length > 0 ? names : [`line ${file.doc.lineAt(statement.from) + 1}`];
  };
  return `Move ${few([...new Set(best.flatMap(labelsOf))], MAX_NAMED)} too`;
}
