// The embedded TypeScript server. Its API lets a question load all of its projects at once, and no others.
import { Resolver } from "@multiedit/resolver";
import type { Syntax } from "@multiedit/syntax";
import type { Connection } from "../lsp/connection.ts";
import type { Habits } from "../lsp/habits.ts";
import type { Proposed } from "../lsp/proposed.ts";
import { Server, type Subject, type Texts } from "../lsp/server.ts";
import { Overlay } from "../types/overlay.ts";
import { Api } from "./api.ts";
import { Disk } from "./disk.ts";
import { exporting } from "./exports.ts";
import { ModuleFacts } from "./module-facts.ts";
import { Projects } from "./projects.ts";
import { importsIn, reachOfMove, reachOfName, type Scripts, withBarrels } from "./reach.ts";
import { isExactly, type Resolving, resolved } from "./resolver.ts";

const only = (texts: Texts, isKept: (path: string, text: string) => boolean): Texts =>
  new Map([...texts].filter(([path, text]) => isKept(path, text)));

/** Without the API it works as any other server does. */
export class TypeScriptServer extends Server {
  /** Nobody reads its log, or diagnostics sent unasked. `runExternalCode` would start a tsconfig's `contentMappers`. */
  protected override readonly initializationOptions = {
    logVerbosity: 0,
    disablePushDiagnostics: true,
    runExternalCode: false,
  };
  private readonly projects: Projects;
  private readonly facts: ModuleFacts;
  private disk = new Disk(new Set());
  private resolver = new Resolver();
  /** The paths whose projects have been loaded since the last `catchUp`, as one text. */
  private loadedFor?: string;
  private hasApi?: boolean;

  constructor(connection: Connection, cwd: string, habits: Habits, syntax: Pick<Syntax, "modules">) {
    super(connection, cwd, "typescript", habits);
    this.facts = new ModuleFacts(syntax);
    this.projects = new Projects(connection, cwd);
  }

  override async move(texts: Texts, from: string, to: string, signal?: AbortSignal): Promise<Proposed> {
    const reply = await super.move(texts, from, to, signal);
    if ("declined" in reply) return reply;
    return { edits: new Map([...reply.edits].filter(([path]) => path !== this.projects.looseConfig)) };
  }

  override concerned(texts: Texts, subject: Subject): Promise<Texts> {
    return this.inTurn(async () => {
      const { disk } = this;
      // Imports are resolved on disk, which does not show that an earlier step has made or removed a file.
      const isMadeOrRemoved = ([path, text]: [string, string]) =>
        disk.textOf(path) === undefined || (text === "" && disk.textOf(path) !== "");
      if (!this.hasApi || [...texts].some(isMadeOrRemoved)) return texts;
      const resolving = this.resolving();
      const scripts = await this.parsed(texts, [...texts.keys()]);
      const reached = new Set(
        "moved" in subject
          ? reachOfMove(resolving, scripts, subject.moved)
          : await reachOfName(resolving, scripts, subject, () => this.parsed(texts)),
      );
      return only(texts, (path, text) => reached.has(path) || text !== disk.textOf(path));
    });
  }

  override withBarrels(texts: Texts, modules: readonly string[]): Promise<readonly string[]> {
    return this.inTurn(async () => {
      const stars = this.hasApi ? await this.starExports(texts) : [];
      const imports = resolved(this.resolving(), stars);
      return withBarrels(modules, imports, isExactly);
    });
  }

  override barrelsExporting(texts: Texts, modules: readonly string[], names: readonly string[], signal?: AbortSignal) {
    return this.inTurn(async () => {
      const stars = this.hasApi ? await this.starExports(texts, modules) : [];
      const barrels = [...new Set(stars.map(({ importer }) => importer))];
      if (barrels.length === 0) return [];
      const onDisk = barrels.map((path) => [path, this.disk.textOf(path) ?? ""] as const);
      await this.show(new Map([...onDisk, ...texts]), undefined, signal);
      return exporting(new Api(this.connection, signal), barrels, names);
    });
  }

  protected override async caughtUp(signal?: AbortSignal): Promise<void> {
    const earlier = this.disk;
    this.disk = new Disk(this.visibleFiles);
    this.resolver = new Resolver();
    this.loadedFor = undefined;
    this.hasApi ??= await Api.connect(this.connection, signal);
    // Showing nothing drops every project, and with it what the server has resolved.
    if (earlier.installs !== this.disk.installs) await this.show(new Map(), undefined, signal);
  }

  /** Opens only the file asked about, and texts that are not the disk's. The server reads the rest with their projects. */
  protected override async show(texts: Texts, asked?: string, signal?: AbortSignal): Promise<void> {
    if (!this.hasApi) return this.documents.set(texts);
    const differs = (path: string, text: string) => text !== this.disk.textOf(path);
    const toOpen = only(texts, (path, text) => path === asked || differs(path, text));
    const paths = [...texts.keys()].filter((path) => this.disk.textOf(path) !== undefined);
    const mayEditConfigs = asked === undefined;
    const key = [mayEditConfigs, ...paths.toSorted()].join("\0");
    if (this.loadedFor === key) return this.documents.set(toOpen);

    const api = new Api(this.connection, signal);
    // A file that stayed open would keep its project loaded.
    this.documents.set(only(toOpen, (path) => this.documents.has(path)));
    const isLoaded = await this.projects.load(api, this.resolver.configs, paths, { mayEditConfigs });
    this.loadedFor = isLoaded ? key : undefined;
    this.documents.set(isLoaded ? toOpen : texts);
    // A changed text may bring a file into a project, and the server looks only in those that it has seen it in.
    if (only(toOpen, differs).size > 0) await this.projects.refresh(api);
  }

  private resolving(): Resolving {
    return { resolver: this.resolver, visible: this.visibleFiles };
  }

  /** Some scripts, or else all, by `texts` where they have them. */
  private async parsed(texts: Texts, paths?: readonly string[]): Promise<Scripts> {
    const scripts = paths ?? [...this.visibleFiles, ...texts.keys()].filter((path) => this.handles(path));
    const overlay = new Overlay(only(texts, (path, text) => text !== this.disk.textOf(path)));
    const entryOf = async (path: string) => [path, await this.facts.of(path, overlay)] as const;
    return new Map(await Promise.all([...new Set(scripts)].map(entryOf)));
  }

  private async starExports(texts: Texts, paths?: readonly string[]) {
    return importsIn(await this.parsed(texts, paths)).filter(({ takes }) => takes === "all");
  }
}
