// Whether a change shows from outside its files. If their declaration files come out the same, it cannot bring an error
// into any other file. `tsc --incremental` goes by the same rule.
import { Overlay } from "../../types/overlay.ts";
import type { Snapshot } from "./snapshot.ts";

/**
 * A declaration file leaves out the types of private members, though `a["b"]` and the comparison of generic types see
 * them, and it may leave out what is marked internal. This text hides nothing. It is never checked.
 */
const revealed = (text: string) =>
  text
    .replace(/\bprivate\b/g, "protected")
    .replace(/#(?=[\w$])/g, "_")
    .replaceAll("@internal", "");

/** For each project that compiles one of `paths`, the declarations that it gives for that. */
async function signaturesIn(snapshot: Snapshot, paths: readonly string[]): Promise<Map<string, string | undefined>> {
  const texts = new Map(paths.map((path) => [path, revealed(snapshot.texts.textOf(path) ?? "")]));
  const hidesSomething = paths.some((path) => texts.get(path) !== snapshot.texts.textOf(path));
  const open = hidesSomething
    ? await snapshot.withSources(new Overlay(new Map([...snapshot.texts.pending, ...texts])))
    : snapshot;
  try {
    const signatures = new Map<string, string | undefined>();
    for (const path of paths) {
      const holders = [];
      for (const project of open.projects) if ((await project.files()).has(path)) holders.push(project);
      const emitted = await Promise.all(holders.map((project) => project.declarationsOf(path)));
      // A project gives nothing for a file of one that it refers to, and sees the declarations of that one.
      const given = emitted.filter((text) => text !== "");
      signatures.set(path, given.length > 0 && !given.includes(undefined) ? given.join("\0") : undefined);
    }
    return signatures;
  } finally {
    if (hidesSomething) await open.release();
  }
}

/** Whether each of some changed sources offers others exactly what it did. */
export async function keepsSignatures(before: Snapshot, after: Snapshot, paths: readonly string[]): Promise<boolean> {
  const [old, present] = await Promise.all([signaturesIn(before, paths), signaturesIn(after, paths)]);
  return paths.every((path) => old.get(path) !== undefined && old.get(path) === present.get(path));
}
