// Renames a symbol or an identifier. The server proposes, and each of its answers is checked.
import { isInside } from "@multiedit/files";
import { type ProjectTexts, type Renamed, type RenameTarget, wholeWords } from "@multiedit/text";
import type { Server } from "../lsp/server.ts";
import { barrelCollisionOf, collisionOf } from "./collision.ts";
import { mendLeftovers, passedOver, renameExports } from "./follow-up.ts";
import { type Checked, type Fits, Proposal } from "./proposal.ts";

const WORD_CHARACTER = /[\p{ID_Continue}$]/u;
/** Each place that the first answer leaves out costs a question. */
const MAX_QUESTIONS = 50;

/** An edit must replace the old name, whole, by a text that has the new one: `n` may become `n: count`. */
function fitting(name: string, newName: string): Fits {
  const others = (text: string) =>
    text.split(/[^\p{ID_Continue}$#]+/u).filter((word) => ![name, newName, "as", ""].includes(word));
  return ({ old, insert, before, after }) =>
    !WORD_CHARACTER.test(before + after) &&
    wholeWords(old, name).length > 0 &&
    wholeWords(insert, newName).length > 0 &&
    others(old).join() === others(insert).join();
}

/** The edits that rename the target wherever the project uses it. All of its offsets have to mean one thing. */
export async function renameSymbol(
  server: Server,
  project: ProjectTexts,
  target: RenameTarget,
  signal?: AbortSignal,
): Promise<Renamed> {
  const { path, text, name, newName, offsets, level } = target;
  const proposal = new Proposal(project, [[path, text]]);
  await proposal.gather(server, [name, newName]);
  if (level === "top")
    proposal.texts = new Map(await server.concerned(proposal.texts, { module: path, names: [name, newName] }));
  const texts = new Map(proposal.texts);
  const fits = fitting(name, newName);

  let first: { offset: number; checked: Checked; moves?: readonly { from: string; to: string }[] } | undefined;
  let declined = "it finds nothing to rename there";
  let questions = 0;
  const covers = (checked: Checked | undefined, at: number) =>
    checked?.get(path)?.some(({ from, to }) => from <= at && at < to);
  for (const offset of offsets) {
    if (covers(first?.checked, offset)) continue;
    if (++questions > MAX_QUESTIONS)
      return { reason: "bad-request", detail: `${name} stands in too many other places here; narrow the step` };
    const reply = await server.rename({ texts, path, offset }, newName, signal);
    // A word in a comment or a string is no name.
    if ("declined" in reply) declined = reply.declined;
    if ("declined" in reply || reply.edits.size === 0) continue;
    if (first) return { reason: "several-meanings", name, offsets: [first.offset, offset] };
    const checked = await proposal.check(reply.edits, fits);
    if ("reason" in checked) return checked;
    if (!covers(checked, offset)) return { reason: "server-wrong", path };
    const stray = reply.moves?.find(({ from, to }) => !isInside(project.cwd, from) || !isInside(project.cwd, to));
    if (stray) return { reason: "server-declined", detail: "it would move a file outside the working folder" };
    first = { offset, checked, moves: reply.moves };
  }
  if (!first) return { reason: "server-declined", detail: declined, offsets: offsets.slice(0, 3) };

  const renaming = { server, proposal, before: texts, name, newName, fits, signal };
  const all = await renameExports(renaming, first.checked);
  if ("reason" in all) return all;
  proposal.take(all);
  // Until its files have moved, a server cannot say what the new name means.
  if (first.moves?.length) return { change: proposal.change, moves: first.moves };
  const collision =
    (await collisionOf(renaming, path, first.offset)) ??
    (level === "member" ? undefined : await barrelCollisionOf(renaming));
  if (collision) return collision;
  const notUpdated = (await mendLeftovers(renaming)) ?? (server.habits.needsParsing ? passedOver(renaming) : undefined);
  return { change: proposal.change, notUpdated };
}
