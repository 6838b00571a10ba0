// Text that a step has appended to a file goes up, above the first statement there that needs it on loading.
import type { Statement } from "@multiedit/syntax";
import type { Landed } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import { filledLinesOf, topLevelLines } from "../moving/top-level.ts";
import { type SourceFile, startsIn } from "../project/source-file.ts";
import { insertion, offsetsOf, removalsOf } from "../writing/lines.ts";
import { conflict } from "./order.ts";
import type { Scene } from "./scene.ts";

/** The first statement above some pieces that needs them, or that used to run after them and touches what they do. */
async function firstFollower(
  scene: Scene,
  file: SourceFile,
  pieces: readonly Landed[],
): Promise<Statement | undefined> {
  const { context, toucher, before } = scene;
  const { project } = context;
  const names = new Set(pieces.flatMap((piece) => file.declaredIn(piece)).map(({ name }) => name));
  const start = Math.min(...pieces.map(({ from }) => from));
  const earlier = file.statementsIn({ from: 0, to: start });
  if (earlier.length === 0) return undefined;
  const footprints = [];
  for (const statement of pieces.flatMap((piece) => file.statementsIn(piece)))
    footprints.push(await toucher.of(file, statement));
  const oldPath = project.oldPathOf(file.path);
  await before.add([oldPath]);
  const ranAfterThem = pieces.some(({ source }) => before.imports(oldPath, project.oldPathOf(source.path)));

  for (const statement of earlier) {
    const touches = await toucher.of(file, statement);
    const needsThem = [...touches.needs.values()].some(
      ({ module, name }) => module === file.path && names.has(name) && !file.declarationsOf(name)[0].isHoisted,
    );
    if (needsThem || (ranAfterThem && footprints.some((footprint) => conflict(footprint, touches)))) return statement;
  }
  return undefined;
}

/** Lifts the appended text of one file, if it has to be. */
export async function liftAppended(scene: Scene, path: string): Promise<void> {
  const { project } = scene.context;
  const pieces = project.landed.filter(
    (piece) => piece.path === path && piece.isAppended && piece.source.path !== path,
  );
  if (pieces.length === 0) return;
  const file = await project.parsed(path);
  const follower = await firstFollower(scene, file, pieces);
  const place = follower && (await topLevelLines(project, file))(follower);
  const whole = { from: Math.min(...pieces.map(({ from }) => from)), to: Math.max(...pieces.map(({ to }) => to)) };
  const isOnePart = file.statementsIn(whole).every((statement) => pieces.some((piece) => startsIn(statement, piece)));
  if (!place || !isOnePart) return;

  const lines = filledLinesOf(file, whole);
  const block = offsetsOf(file.doc, lines);
  const text = `${file.doc.lines(lines.from, lines.to).join("\n")}\n`;
  const start = file.doc.startOf(place.from);
  const spans = pieces.map(({ from, to }) => ({
    from: start + Math.max(0, from - block.from),
    to: start + Math.min(text.length, to - block.from),
  }));
  await project.splice(path, [
    insertion(start, text + "\n".repeat(languageOf(path).gap)),
    ...removalsOf(file.doc, [lines]),
  ]);
  for (const [index, piece] of pieces.entries()) project.lifted.add(Object.assign(piece, spans[index]));
}
