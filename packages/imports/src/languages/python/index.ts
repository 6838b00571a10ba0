// How Python imports, and how a project writes that.
import { basename, dirname, join } from "node:path";
import type { Import } from "@multiedit/syntax";
import { isNotebookPath, wholeWords } from "@multiedit/text";
import type { Dialect, Wanted } from "../../dialect.ts";
import { type Project, Refusal } from "../../project.ts";
import { checkPatched } from "./patched.ts";
import { bare, dotted, lastPartOf, Resolver } from "./resolver.ts";
import { STANDARD } from "./standard.ts";
import { twinOf } from "./twins.ts";

const named = ({ imported, local, isExplicit }: Wanted) =>
  imported === local && !isExplicit ? local : `${imported} as ${local}`;

/** Constants, then classes, then the rest. */
const byIsort = (name: string) => `${/^[^a-z]{2,}$/.test(name) ? 0 : /^[A-Z]/.test(name) ? 1 : 2}${name.toLowerCase()}`;

export function python(project: Project): Dialect & { readonly resolver: Resolver } {
  const resolver = new Resolver(project);

  /** Whether a file, or else one that text came from, names the modules of its own package relatively. */
  async function prefersRelative(path: string): Promise<boolean> {
    for (const own of [path, ...project.landed.map(({ source }) => source.path)]) {
      const { imports } = await project.imports(own, "before");
      if (imports.some(({ module }) => module.startsWith("."))) return true;
      for (const { module } of imports)
        if (dirname((await resolver.resolve(own, module, "before")) ?? "") === dirname(own)) return false;
    }
    return true;
  }

  /** Whether a file gives each name a statement of its own. */
  async function hasOneNameEach(path: string): Promise<boolean> {
    const { imports } = await project.imports(await project.modelOf(path), "before");
    const items = imports.filter(({ imported, statement }) => imported !== "*" && statement.runs === "top");
    const countOf = (key: (own: Import) => unknown) => new Set(items.map(key)).size;
    return (
      countOf(({ statement }) => statement.from) === items.length && countOf(({ module }) => module) < items.length
    );
  }

  const spell: Dialect["spell"] = async (from, to, like) => {
    if (isNotebookPath(to))
      throw new Refusal(
        `${project.nameOf(from)} would have to import from a notebook. Move what it needs of ${project.nameOf(to)} to a module, in the same step`,
      );
    const module = await resolver.spell(from, bare(to), {
      isRelative: like ? like.module.startsWith(".") : await prefersRelative(from),
    });
    if (!/^\.*([\p{L}_][\p{L}\p{N}_]*\.?)*$/u.test(module))
      throw new Refusal(`Python cannot import ${project.nameOf(to)}. Choose a name of letters, digits and _`);
    return module;
  };

  const wholeModule: Dialect["wholeModule"] = async (from, { imported, local, module, specifier, to }, when) => {
    if (local === "*") return undefined;
    const path = await resolver.resolve(from, imported === "*" ? module : dotted(module, imported), when);
    if (path && imported !== "*") {
      // A package's own name hides its module of that name.
      const holder = await resolver.resolve(from, module, when);
      const bindings = holder && holder !== from ? await project.imports(holder, when) : undefined;
      if (
        bindings?.imports.some((own) => own.local === imported && own.module.endsWith(imported) && own.imported !== "*")
      )
        return undefined;
    }
    return path
      ? { path, depth: imported === "*" && to === specifier.to ? module.split(".").length - 1 : 0 }
      : undefined;
  };

  const dialect: ReturnType<typeof python> = {
    family: "python",
    isHoisted: false,
    resolver,
    spell,
    wholeModule,
    resolve: (from, module, when) => resolver.resolve(from, module, when),
    packagesOf: (path, when) => resolver.packagesOf(path, when),
    stemOf: (path) => basename(bare(path)),
    isPrivate: ({ name }) => /^_(?!_\w*__$)/.test(name),
    checkReach: (landed, moved) => checkPatched(project, dialect, landed, moved),
    twinOf: (path) => twinOf(project, dialect, path),
    isForTypes: async () => false,
    nameOrders: [byIsort, (name) => name.toLowerCase(), (name) => name],
    isEntry: async (path, name) => path.endsWith("__init__.py") && !name.startsWith("_"),

    async startedBy(from, own, when) {
      const path = (await wholeModule(from, own, when))?.path ?? (await resolver.resolve(from, own.module, when));
      return path ? [...(await resolver.packagesOf(path, when)), path] : [];
    },

    async rebase(from, to, module) {
      const path = join(Resolver.baseOf(from, module), ...module.split(".").filter(Boolean));
      return module.startsWith(".") ? resolver.spell(to, path, { isRelative: true }) : module;
    },

    async importWhole(from, to, like) {
      const module = (await spell(from, to, { path: from, module: like.module })) as string;
      const [holder, name] = lastPartOf(module);
      const text = (await project.text(from)) as string;
      for (const own of (await project.imports(from)).imports) {
        const whole = own.statement.runs === "top" && (await wholeModule(from, own));
        if (whole && whole.path === to) return { wanted: own, expression: whole.depth > 0 ? own.module : own.local };
      }
      if (like.imported === "*" && like.specifier.to === like.to && module.split(".")[0] === like.local)
        return { wanted: { module, imported: "*", local: like.local }, expression: module };
      const local =
        name && [name, `${name}_module`].find((own) => wholeWords(text, own).every((at) => text[at - 1] === "."));
      if (!local) return undefined;
      return {
        wanted: holder ? { module: holder, imported: name, local } : { module, imported: "*", local },
        expression: local,
      };
    },

    async orderOf(path, { module, imported }) {
      const top = module.split(".")[0];
      const group =
        module === "__future__"
          ? 0
          : top === ""
            ? 4
            : STANDARD.has(top)
              ? 1
              : (await resolver.resolve(path, top))
                ? 3
                : 2;
      return [group, `${imported === "*" ? "import" : "~from"} ${module.toLowerCase()}`];
    },

    async statementOf(_, wanted) {
      const { module, imported, local } = wanted;
      if (imported !== "*" || local === "*") return `from ${module} import ${named(wanted)}`;
      return `import ${module}${local === module.split(".")[0] ? "" : ` as ${local}`}`;
    },

    async itemIn(path, others, wanted) {
      const isWhole = [wanted, ...others].some(({ imported }) => imported === "*");
      return isWhole || (await hasOneNameEach(path)) ? undefined : named(wanted);
    },
  };
  return dialect;
}
