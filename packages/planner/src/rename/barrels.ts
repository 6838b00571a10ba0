// Whether a new name would meet its twin behind `export *`. One of the two would be hidden, and no server says so.
import { displayPath } from "@multiedit/files";
import type { StepFailure } from "../failures.ts";
import type { Renaming } from "./follow-up.ts";
import type { Texts } from "./port.ts";

/** The failure of a rename after which a barrel that exported both names has only one. `before` are the texts before it. */
export async function barrelCollisionOf(
  { server, proposal, name, newName, signal }: Renaming,
  before: Texts,
  cwd: string,
): Promise<StepFailure | undefined> {
  const edited = proposal.selections.map(({ file }) => file.path);
  const modules = (await server.withBarrels?.(before, edited, signal)) ?? [];
  const withBoth = async (texts: Texts) =>
    (await server.barrelsExporting?.(texts, modules, [name, newName], signal)) ?? [];
  const had = await withBoth(before);
  const has = had.length > 0 ? await withBoth(proposal.texts) : [];
  const barrel = had.find((path) => !has.includes(path));
  return barrel === undefined
    ? undefined
    : { reason: "name-taken", detail: `${displayPath(cwd, barrel)} would export two things as ${newName}` };
}
