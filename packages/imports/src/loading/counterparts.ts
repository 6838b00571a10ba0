// Finds each top-level statement of a changed file again after the call, in that file or in the one that it has moved to.
import type { Statement } from "@multiedit/syntax";
import type { Landed } from "@multiedit/text";
import type { Project } from "../project/project.ts";
import { type SourceFile, startsIn } from "../project/source-file.ts";

/** A statement after the call. */
export interface Located {
  readonly path: string;
  readonly statement: Statement;
}

/** A statement is known by the names that it declares, or else by its text. */
function signatureOf(file: SourceFile, statement: Statement): string {
  const names = file.declaredIn(statement).map(({ name }) => name);
  return names.length > 0 ? names.join() : `\0${file.slice(statement)}`;
}

/** The statements that some pieces hold, with their signatures. */
async function statementsOf(project: Project, pieces: readonly Landed[]) {
  const found: (Located & { readonly signature: string })[] = [];
  for (const piece of pieces.toSorted((a, b) => a.from - b.from)) {
    const file = await project.parsed(piece.path);
    for (const statement of file.statementsIn(piece))
      found.push({ path: piece.path, statement, signature: signatureOf(file, statement) });
  }
  return found;
}

/**
 * For each statement of the file that was at `oldPath`, what it is now. One that a step has removed or rewritten has
 * no counterpart, and neither have plain lines that a step has put elsewhere in their own file: those are meant to
 * change what the program does.
 */
export async function counterpartsIn(project: Project, oldPath: string): Promise<(Located | undefined)[]> {
  const path = project.newPathOf(oldPath);
  const arrivals = project.landed.filter((piece) => piece.path === path);
  const departures = project.landed.filter(({ source }) => source.path === path && source.isMove);
  const importsOnly = arrivals.length + departures.length === 0;
  const before = await project.parsed(oldPath, "before", { importsOnly });
  const after = await project.parsed(path, "after", { importsOnly });
  const textOrNames = (file: SourceFile, statement: Statement) =>
    importsOnly ? file.slice(statement) : signatureOf(file, statement);

  const arrived = new Set(arrivals.flatMap((piece) => after.statementsIn(piece)));
  const stayers = after.statements
    .filter((statement) => !arrived.has(statement))
    .map((statement) => ({ path, statement }));
  const movers = (await statementsOf(project, departures)).filter(
    (mover) => mover.path !== path || !mover.signature.startsWith("\0"),
  );
  const stayersBySignature = Map.groupBy(stayers, ({ statement }) => textOrNames(after, statement));
  const moversBySignature = Map.groupBy(movers, ({ signature }) => signature);

  const counterparts: (Located | undefined)[] = before.statements.map((statement) => {
    const signature = textOrNames(before, statement);
    const pools = [stayersBySignature.get(signature), moversBySignature.get(signature)];
    const hasTwins = pools.every((pool) => pool?.length);
    if (hasTwins && departures.some(({ source }) => source.span && startsIn(statement, source.span))) pools.reverse();
    return pools[0]?.shift() ?? pools[1]?.shift();
  });

  // A statement in which only a qualifier has changed still follows the one that it followed.
  const unmatched = new Set<Located>([...stayersBySignature.values()].flat());
  const positions = new Map<Located, number>(stayers.map((stayer, index) => [stayer, index]));
  let next = 0;
  for (const [index, counterpart] of counterparts.entries()) {
    if (!counterpart && unmatched.has(stayers[next])) counterparts[index] = stayers[next++];
    else if (counterpart && positions.has(counterpart)) next = (positions.get(counterpart) as number) + 1;
  }
  return counterparts;
}
