// The places outside Java's code that name a moved type or its package: comments, strings and settings.
import { Doc, wholeWords } from "@multiedit/text";
import type { Project } from "../../project/project.ts";
import { type JavaType, qualified } from "./packages.ts";

const COMMENT_LINE = /^\s*(\/?\*|\/\/)/;
/** A resource whose name has no leading slash is looked for in the package of its class. */
const RESOURCE_IN_PACKAGE = /(?<!ClassLoader\(\)\s*)\.getResource(AsStream)?\(\s*(?!"\/)/;

const oldNameOf = ({ from, name }: JavaType) => qualified(from, name);

/** Where a text has a dotted name, other than as the end of a longer one. */
const placesOf = (text: string, name: string) => wholeWords(text, name).filter((at) => text[at - 1] !== ".");

/** Rewrites the qualified names on lines of comments, such as Javadoc's links. */
export async function followComments(project: Project, movedTypes: readonly JavaType[]): Promise<void> {
  const types = movedTypes.filter(({ from }) => from !== "");
  for (const path of await project.holding(types.map(oldNameOf), "java")) {
    const doc = new Doc((await project.text(path)) ?? "");
    const isInComment = (at: number) => COMMENT_LINE.test(doc.line(doc.lineAt(at)));
    const splices = types.flatMap((type) =>
      placesOf(doc.text, oldNameOf(type))
        .filter(isInComment)
        .map((from) => ({ from, to: from + type.from.length, insert: type.to })),
    );
    await project.splice(path, splices);
  }
}

/** Names the strings, settings and module declarations that have an old name still, and the lookups of resources. */
export async function warnOfOldNames(project: Project, movedTypes: readonly JavaType[]): Promise<void> {
  const types = movedTypes.filter(({ from }) => from !== "");
  const oldPackages = [...new Set(types.map(({ from }) => from))];
  const names = [...types.map(oldNameOf), ...oldPackages.flatMap((name) => [`exports ${name}`, `opens ${name}`])];
  for (const family of ["java", "xml", "other"]) {
    for (const path of await project.holding(names, family)) {
      const doc = new Doc((await project.text(path)) ?? "");
      const at = names.flatMap((name) => placesOf(doc.text, name)).at(0);
      if (at !== undefined)
        project.remarks.warn("the old package is still named at", project.placeOf({ path, doc }, at));
    }
  }
  for (const path of new Set(movedTypes.map((type) => type.path))) {
    const doc = new Doc((await project.text(path)) ?? "");
    const at = doc.text.search(RESOURCE_IN_PACKAGE);
    if (at >= 0)
      project.remarks.warn("a resource may be looked for in the new package at", project.placeOf({ path, doc }, at));
  }
}
