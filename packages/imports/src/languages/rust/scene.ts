// What the stages of a move in Rust share.
import type { Span } from "@multiedit/text";
import type { Project } from "../../project/project.ts";
import { type SourceFile, startsIn } from "../../project/source-file.ts";
import type { Transfer } from "../../relocations.ts";
import { type Crate, isIn, type Module, type Path } from "./crate.ts";

/** Items that go from one module of a crate to another. */
export interface Scene {
  readonly project: Project;
  readonly crate: Crate;
  readonly transfer: Transfer;
  readonly from: Module;
  readonly to: Module;
  /** The names that the text declares. */
  readonly names: ReadonlySet<string>;
  /** All scenes of the call in this crate, in the order in which they are followed. This is one of them. */
  readonly scenes: readonly Scene[];
}

/** The scene whose text has brought a place to a file, if one has. */
export const sceneAt = (scenes: readonly Scene[], file: string, place: Pick<Span, "from">): Scene | undefined =>
  scenes.find(({ transfer }) => transfer.to === file && transfer.pieces.some((piece) => startsIn(place, piece)));

/** The scene that takes away the item which a path leads to or into. A copy takes it away only for its own text. */
export function sceneMoving(scene: Scene, path: Path): Scene | undefined {
  const candidates = [scene, ...scene.scenes.filter(({ transfer }) => transfer.isMove)];
  return candidates.find(({ from, names }) => isIn(from.path, path) && names.has(path[from.path.length]));
}

/** A path as a scene's text has to take it after the call. */
export function pathAfterMoves(scene: Scene, path: Path): Path {
  const moving = sceneMoving(scene, path);
  return moving ? [...moving.to.path, ...path.slice(moving.from.path.length)] : path;
}

/** What the moved text declares and uses, in the new file as it is now. */
export async function movedText({ project, transfer }: Pick<Scene, "project" | "transfer">) {
  const file = await project.parsed(transfer.to);
  const isMoved = (place: Pick<Span, "from">) => transfer.pieces.some((piece) => startsIn(place, piece));
  const { statements, declared, uses, members = [], memberUses = [] } = file.bindings;
  return {
    file,
    isMoved,
    statements: statements.filter(isMoved),
    declared: declared.filter(isMoved),
    uses: uses.filter(isMoved),
    members: members.filter(isMoved),
    memberUses: memberUses.filter(isMoved),
  };
}

export type MovedText = Awaited<ReturnType<typeof movedText>>;

/** The `#[cfg(…)]` lines of the statement at a place. A test is compiled only for tests. */
export const conditionsAt = (file: SourceFile, { from }: Pick<Span, "from">): string[] =>
  (file.statementAt(from)?.conditions ?? []).map((line) => (/^#\[\s*test/.test(line) ? "#[cfg(test)]" : line));
