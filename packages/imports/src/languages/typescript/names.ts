// How a script reaches the names of another.
import { basename } from "node:path";
import { modulePath } from "@multiedit/files";
import type { Binding } from "@multiedit/syntax";
import type { Language, Names, Need } from "../../language.ts";
import type { Project } from "../../project/project.ts";
import { ensureExported } from "./exports.ts";
import { isJavaScript, type ScriptModules } from "./modules.ts";
import { habitsOf } from "./style.ts";

const RESERVED =
  /^(class|const|default|delete|enum|export|function|import|interface|new|package|private|public|static|switch|var)$/;
const OWN_PLACE = ["url", "dirname", "filename"];

/** `date-utils` as `dateUtils`. */
const identifierOf = (word: string) =>
  word.replace(/\W+(\w)/g, (_, letter) => letter.toUpperCase()).replace(/^\d/, "_$&");

export function scriptNames(project: Project, modules: ScriptModules, language: () => Language): Names {
  /** Whether an import of some declarations is written as one of types. */
  function isForTypes(path: string, declarations: readonly Binding[], { uses }: Need, marksTypes: boolean): boolean {
    const options = modules.optionsOf(path);
    const areTypes = declarations.every(({ kind }) => kind === "type");
    // A decorator's metadata holds the classes that its types name.
    if (isJavaScript(path) || (!areTypes && options?.emitDecoratorMetadata)) return areTypes;
    if (marksTypes) return areTypes || uses.every(({ isType }) => isType);
    // With no config, Node may strip the types, and it keeps every import that is not marked.
    return areTypes && (!options || options.verbatimModuleSyntax === true);
  }

  return {
    isPrivate: ({ exported }) => !exported,
    starGives: async (_, name) => name !== "default",
    meansOwnFile: ({ name, members }) =>
      name === "__dirname" ||
      name === "__filename" ||
      (name === "import.meta" && OWN_PLACE.includes(members.at(0)?.name ?? "url")),

    async isEntry(path) {
      // Its importers are resolved to its declaration file, which goes on promising the name.
      const hasDeclarationFile =
        isJavaScript(path) && (await project.exists(path.replace(/\.([cm]?)jsx?$/, ".d.$1ts")));
      return hasDeclarationFile || modules.resolver.isEntry(path);
    },

    // A package with no `exports` lets others import any of its files.
    async isPublished(path) {
      const { name, version, exports, private: isPrivate } = modules.resolver.packageOf(path)?.manifest ?? {};
      return Boolean(name && version && !exports && !isPrivate);
    },

    async importsFor(from, needs) {
      const [{ home }] = needs;
      const exported = await ensureExported(project, language(), home, needs);
      const module = (await modules.specifierFor(from, home)) as string;
      const file = await project.parsed(home);
      const { marksTypes } = await habitsOf(project, from);
      return needs.map((need, index) => ({
        module,
        imported: exported[index],
        local: need.name,
        isType: isForTypes(from, file.declarationsOf(need.name), need, marksTypes),
      }));
    },

    async wholeImport(from, target, like) {
      const module = await modules.specifierFor(from, target, like.module);
      const file = await project.skimmed(from);
      const present = file.imports.find(
        (item) =>
          item.module === module &&
          item.imported === "*" &&
          item.statement.kind === "import" &&
          item.local &&
          item.isType === like.isType,
      );
      const word = identifierOf(basename(modulePath(target)));
      const local =
        present?.local ?? [word, `${word}Module`].find((name) => !file.mentions(name) && !RESERVED.test(name));
      return module && local ? { wanted: { module, imported: "*", local }, expression: local } : undefined;
    },
  };
}
