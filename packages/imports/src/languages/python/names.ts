// How a Python file reaches the names of another.
import { join } from "node:path";
import { foldersAbove, isWithin } from "@multiedit/files";
import type { Import } from "@multiedit/syntax";
import type { Names } from "../../language.ts";
import { assignedRefusal } from "../../moving/declared.ts";
import type { Project } from "../../project/project.ts";
import { isPackage, namesIn, splitLast } from "./dotted.ts";
import { bindsTopPackage, type PythonModules } from "./modules.ts";

const OWN_FILE = ["__file__", "__name__", "globals"];
const MANIFESTS = ["pyproject.toml", "setup.py", "setup.cfg"];

export function pythonNames(project: Project, modules: PythonModules): Names {
  /** An import that a file has already, and that gives it a module as a whole wherever `like` does. */
  async function presentImport(from: string, module: string, like: Import): Promise<Import | undefined> {
    for (const item of (await project.skimmed(from)).imports) {
      const isAsEarly =
        item.statement.runs === "top" &&
        (item.from < like.from || item.statement.from < (await project.skimmed(from)).bindings.bodyStart);
      const target = isAsEarly ? await modules.targetOf(from, item) : undefined;
      if (target?.module === module && target.name === undefined) return item;
    }
    return undefined;
  }

  return {
    isPrivate: ({ name }) => name.startsWith("_") && !(name.startsWith("__") && name.endsWith("__")),
    isEntry: async (path, name) => isPackage(path) && !name.startsWith("_"),
    meansOwnFile: ({ name }) => OWN_FILE.includes(name),

    async isPublished(path, name) {
      const parts = [...namesIn(await modules.dottedNameOf(path)), name];
      if (parts.length < 3 || parts.some((part) => part.startsWith("_") || part === "tests")) return false;
      const folders = foldersAbove(path).filter((folder) => isWithin([project.moves.cwd], folder));
      const exist = await Promise.all(
        folders.flatMap((folder) => MANIFESTS.map((manifest) => project.exists(join(folder, manifest)))),
      );
      return exist.includes(true);
    },

    async starGives(module, name, when) {
      const hasList = (await project.text(module, when))?.includes("__all__");
      const file = hasList ? await project.parsed(module, when) : undefined;
      const listsAll =
        file?.declarationsOf("__all__").length === 1 &&
        file.usesIn(file.declarationsOf("__all__")[0]).every(({ isListing }) => isListing);
      const isListed = file?.usesOf(name).some(({ isListing }) => isListing) ?? false;
      return isListed || (!name.startsWith("_") && !(listsAll && file.usesOf("__all__").length === 0));
    },

    async importsFor(from, needs) {
      const [{ home }] = needs;
      const file = await project.parsed(home);
      // An importer keeps the value that it first got.
      const changesLater = (name: string) =>
        file.usesOf(name).some(({ role, isEager }) => role === "unbinds" || (role === "assigns" && !isEager));
      const shared = needs.find(({ name }) => changesLater(name));
      if (shared) throw assignedRefusal(shared);
      const module = await modules.specifierFor(from, home);
      // What is declared under `if TYPE_CHECKING:` is not there when the program runs.
      const isType = (name: string) =>
        file.importsOf(name).length === 0 && file.declarationsOf(name).every(({ kind }) => kind === "type");
      return needs.map(({ name }) => ({ module, imported: name, local: name, isType: isType(name) }));
    },

    async wholeImport(from, module, like) {
      const present = await presentImport(from, module, like);
      if (present) return { wanted: present, expression: bindsTopPackage(present) ? present.module : present.local };
      const file = await project.skimmed(from);
      const dotted = await modules.specifierFor(from, module, like.module);
      const [top] = namesIn(dotted);
      if (bindsTopPackage(like) && !dotted.startsWith(".") && (top === like.local || !file.mentions(top)))
        return { wanted: { module: dotted, imported: "*", local: top }, expression: dotted };
      const { holder, name } = splitLast(dotted);
      const local = name && [name, `${name}_module`].find((candidate) => !file.mentions(candidate));
      if (!local) return undefined;
      return {
        wanted: holder ? { module: holder, imported: name, local } : { module: dotted, imported: "*", local },
        expression: local,
      };
    },
  };
}
