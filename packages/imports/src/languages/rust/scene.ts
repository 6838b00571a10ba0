// What the stages of a move in Rust share.
import type { Span } from "@multiedit/text";
import type { Project } from "../../project/project.ts";
import { type SourceFile, startsIn } from "../../project/source-file.ts";
import type { Transfer } from "../../relocations.ts";
import type { Crate, Module } from "./crate.ts";

/** Items that go from one module of a crate to another. */
export interface Scene {
  readonly project: Project;
  readonly crate: Crate;
  readonly transfer: Transfer;
  readonly from: Module;
  readonly to: Module;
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
