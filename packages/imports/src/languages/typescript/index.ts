// How TypeScript and JavaScript import, and how a project writes that.
import { isBuiltin } from "node:module";
import { basename, dirname, join, relative, resolve } from "node:path";
import { foldersAbove, isWithin, modulePath, withSlashes } from "@multiedit/files";
import type { Import } from "@multiedit/syntax";
import { wholeWords } from "@multiedit/text";
import type { Dialect, Wanted } from "../../dialect.ts";
import { isComponent, type Project } from "../../project.ts";
import { carryOver, hasModuleSyntax, isJavaScript } from "./file-kinds.ts";
import { isRelative, Resolver, relativeName, spelledLike } from "./resolver.ts";
import { twinOf } from "./twins.ts";

const RESERVED =
  /^(class|const|default|delete|enum|export|function|import|interface|new|package|private|public|static|switch|var)$/;
const named = ({ imported, local }: Wanted) => (imported === local ? local : `${imported} as ${local}`);

export function typescript(project: Project): Dialect & { readonly resolver: Resolver } {
  const resolver = new Resolver(project);

  /** The imports that show a file's style: its own, and then those of the files that text came from or that use it. */
  async function examples(path: string): Promise<(Import & { path: string; text: string })[]> {
    const others = [...project.landed.map(({ source }) => source.path), ...(await project.found()).slice(0, 10)];
    const states = [
      [path, "after"] as const,
      ...[...new Set([path, ...others])].map((own) => [own, "before"] as const),
    ];
    const all = states.map(async ([own, when]) => {
      const text = (await project.text(own, when)) ?? "";
      return (await project.imports(own, when)).imports
        .filter(({ module }) => module)
        .map((one) => ({ ...one, path: own, text }));
    });
    return (await Promise.all(all)).flat();
  }

  /** A semicolon, if a file's statements end with one. */
  async function endingOf(path: string): Promise<string> {
    const model = (await examples(path)).find((own) => !(own.isType && isJavaScript(own.path)));
    const hasOne = model ? model.text[model.statement.to - 1] === ";" : /;$/m.test((await project.text(path)) ?? "");
    return hasOne ? ";" : "";
  }

  /** The nearest `package.json` above a file, and its folder. */
  async function manifestOf(path: string): Promise<{ folder: string; text: string } | undefined> {
    for (const folder of foldersAbove(path).filter((own) => isWithin([project.moves.cwd], own))) {
      const text = await project.text(join(folder, "package.json"));
      if (text !== undefined) return { folder, text };
    }
    return undefined;
  }

  /** A module's name that ends as a file's relative imports have to, where none shows that. */
  async function requiredEnding(path: string): Promise<string> {
    const options = resolver.configOf(path)?.config.compilerOptions;
    if (options)
      return options.allowImportingTsExtensions
        ? ".ts"
        : /^node(1|2|next)/i.test(options.moduleResolution ?? "") && options.moduleResolution !== "node10"
          ? ".js"
          : "";
    return /\.m[jt]s$/.test(path) || /"type"\s*:\s*"module"/.test((await manifestOf(path))?.text ?? "") ? ".ts" : "";
  }

  /** A package's name for one of its files, by its `exports` or its main file, if that leads there from `from`. */
  function entryName(from: string, to: string, manifest: string): string | undefined {
    const name = /"name"\s*:\s*"(.*?)"/.exec(manifest)?.[1];
    const subpaths = Array.from(manifest.matchAll(/"\.(\/[^"]*)"\s*:/g), ([, own]) =>
      own.replace("*", basename(modulePath(to))),
    );
    return name && ["", ...subpaths].map((own) => name + own).find((own) => resolver.anyFile(from, own) === to);
  }

  /** Another package of the workspace is reached by its name, where it exports the file. */
  const spell: Dialect["spell"] = async (from, to, like) => {
    const [own, other] = [await manifestOf(from), await manifestOf(to)];
    if (!own || !other || own.folder === other.folder) return pathOrAlias(from, to, like);
    const name = entryName(from, to, other.text) ?? (await pathOrAlias(from, to, like));
    if (name && isRelative(name) && !isWithin([other.folder], from))
      project.remark(`another package's ${project.nameOf(to)} is imported by its path in`, project.nameOf(from), {
        isLeft: true,
      });
    return name;
  };

  const pathOrAlias: Dialect["spell"] = async (from, to, like) => {
    const own = like ? [like] : await examples(from);
    for (const { path, module } of own) {
      // A component's name always has its ending, and so shows nothing of a script's.
      if (!like && isComponent(module)) continue;
      if (!like && !/^\..*\.[cm]?[jt]sx?$/.test(module) && !(await resolver.resolve(path, module, "before"))) continue;
      const aliased = isRelative(module) ? undefined : resolver.aliased(from, to, module);
      // A project that has aliases often names its neighbours by their paths.
      const isNeighbour = !like && dirname(from) === dirname(to) && own.some((one) => one.module.startsWith("./"));
      if (aliased && !isNeighbour) return aliased;
      if (isRelative(module)) return relativeName(from, spelledLike(to, module));
      if (like && (await manifestOf(from))?.folder !== (await manifestOf(to))?.folder) return undefined;
    }
    return relativeName(from, spelledLike(to, await requiredEnding(from)));
  };

  const dialect: ReturnType<typeof typescript> = {
    family: "typescript",
    isHoisted: true,
    resolver,
    spell,
    resolve: (from, module, when) => resolver.resolve(from, module, when),
    stemOf: (path) => basename(modulePath(path)),
    isPrivate: ({ exported }) => !exported,
    packagesOf: async () => [],
    nameOrders: [(name) => name.toLowerCase(), (name) => name],
    startedBy: async (from, { module }, when) => [(await resolver.resolve(from, module, when)) ?? []].flat(),

    async wholeModule(from, { imported, local, module }, when) {
      const path = imported === "*" && local !== "*" ? await resolver.resolve(from, module, when) : undefined;
      return path === undefined ? undefined : { path, depth: 0 };
    },

    async rebase(from, to, module) {
      if (isRelative(module)) return relativeName(to, resolve(dirname(from), module)) + (/\/$/.test(module) ? "/" : "");
      const file = resolver.anyFile(from, module);
      if (!file || resolver.anyFile(to, module)) return module;
      return (await resolver.resolve(from, module)) && spell(to, file, { path: from, module });
    },

    async importWhole(from, to, like) {
      const module = await spell(from, to, { path: from, module: like.module });
      const { imports } = await project.imports(from);
      const present = imports.find(
        (own) => own.module === module && own.imported === "*" && own.statement.kind === "import" && own.local,
      );
      const stem = basename(modulePath(to))
        .replace(/\W+(\w)/g, (_, letter) => letter.toUpperCase())
        .replace(/^\d/, "_$&");
      // Its own path holds the stem, and binds nothing.
      const code = ((await project.text(from)) as string).replace(/["'][^"'\n]*["']/g, "");
      const local =
        present?.local ??
        [stem, `${stem}Module`].find((name) => wholeWords(code, name).length === 0 && !RESERVED.test(name));
      return module && local
        ? { wanted: { module, imported: "*", local, isType: like.isType }, expression: local }
        : undefined;
    },

    async isForTypes(path, declared, uses) {
      const usesTypeImports = (await examples(path)).some(({ isType }) => isType);
      const isRequired =
        resolver.configOf(path)?.config.compilerOptions?.verbatimModuleSyntax ?? resolver.configOf(path) === null;
      const areTypes = declared.every(({ kind }) => kind === "type");
      // A decorator's metadata holds the classes that its types name.
      if (isJavaScript(path) || (!areTypes && resolver.configOf(path)?.config.compilerOptions?.emitDecoratorMetadata))
        return areTypes;
      return (
        /\.[cm]?tsx?$/.test(path) &&
        (usesTypeImports ? areTypes || uses.every(({ isType }) => isType) : areTypes && isRequired)
      );
    },

    async isEntry(path) {
      // Its importers are resolved to its declaration file, which goes on promising the name.
      if (isJavaScript(path) && (await project.text(path.replace(/\.([cm]?)jsx?$/, ".d.$1ts"))) !== undefined)
        return true;
      const manifest = await manifestOf(path);
      const own = manifest && withSlashes(relative(manifest.folder, path));
      return manifest !== undefined && [`"${own}"`, `"./${own}"`].some((name) => manifest.text.includes(name));
    },

    twinOf: (path) => twinOf(project, dialect, path),
    carryOver: (landed) => carryOver(project, dialect, resolver, landed),

    async keepModule(path) {
      const text = await project.text(path);
      if (text === undefined || hasModuleSyntax(path, await project.bindings(path)) || /^export\b/m.test(text)) return;
      if (!hasModuleSyntax(path, await project.bindings(path, "before"))) return;
      let isImported = false;
      for (const other of text.trim() === "" ? await project.found() : [])
        for (const { module } of (await project.imports(other)).imports)
          isImported ||= (await resolver.resolve(other, module)) === path;
      const end = await endingOf(path);
      if (isImported || text.trim() !== "")
        await project.splice(path, [
          { from: text.length, to: text.length, insert: `${text === "" ? "" : "\n"}export {}${end}\n` },
        ]);
    },

    async orderOf(path, { module }) {
      const isOwn = !isRelative(module) && (await resolver.resolve(path, module)) !== undefined;
      return [
        isRelative(module) ? 3 : isOwn ? 2 : isBuiltin(module) ? 0 : 1,
        module.toLowerCase().replace(/^\.\//, "~"),
      ];
    },

    async statementOf(path, wanted) {
      const all = await examples(path);
      const code = (await project.text(path)) as string;
      const quote =
        all[0]?.text[all[0].specifier.from - 1] ?? (code.split("'").length > code.split('"').length ? "'" : '"');
      const end = await endingOf(path);
      const braced = all
        .map(({ text, statement }) => /\{(.)/.exec(text.slice(statement.from, statement.to))?.[1])
        .find(Boolean);
      const space = braced === undefined || braced === " " ? " " : "";
      const isDefault = wanted.imported === "default" && !wanted.isExport;
      const clause =
        wanted.imported === "*"
          ? `* as ${wanted.local}`
          : isDefault
            ? wanted.local
            : `{${space}${named(wanted)}${space}}`;
      const module = quote + wanted.module + quote;
      if (wanted.isType && isJavaScript(path))
        return wanted.isExport
          ? `/** @typedef {import(${module}).${wanted.imported}} ${wanted.local} */`
          : `/** @import ${clause} from ${module} */`;
      return `${wanted.isExport ? "export" : "import"} ${wanted.isType ? "type " : ""}${clause} from ${module}${wanted.attributes ?? ""}${end}`;
    },

    async itemIn(path, others, wanted) {
      const [{ statement }] = others;
      if (
        [wanted, ...others].some(({ imported, attributes }) => imported === "*" || attributes !== wanted.attributes) ||
        (wanted.imported === "default" && !wanted.isExport)
      )
        return undefined;
      if (statement.isType)
        return wanted.isType && others.some(({ imported }) => imported !== "default") ? named(wanted) : undefined;
      if (!wanted.isType) return named(wanted);
      return !isJavaScript(path) && (await examples(path)).some((own) => own.isType && !own.statement.isType)
        ? `type ${named(wanted)}`
        : undefined;
    },
  };
  return dialect;
}
