// The embedded TypeScript server. Its API lets a question load fewer projects, and find them ready.
import type { Connection } from "../connection.ts";
import type { Proposed } from "../proposed.ts";
import { Server, type Subject, type Texts, type TypeQuestion } from "../server.ts";
import { Api } from "./api.ts";
import { Configs } from "./configs.ts";
import { Disk } from "./disk.ts";
import { exporting } from "./exports.ts";
import { Projects } from "./projects.ts";
import { importsIn, reachOfMove, reachOfName, type Scripts, withBarrels } from "./reach.ts";
import { isExactly, type Resolving, resolved } from "./resolver.ts";

/** How long after an answer the call is taken to be over. */
const PAUSE_MS = 1000;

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
  private disk: Disk;
  private configs = new Configs();
  /** The paths whose projects have been loaded since the last `catchUp`, as one text. */
  private loadedFor?: string;
  private hasApi?: boolean;
  private worksAhead?: boolean;
  private pause?: NodeJS.Timeout;

  constructor(connection: Connection, cwd: string, family: string, syntax: Disk["syntax"]) {
    super(connection, cwd, family);
    this.disk = new Disk(syntax);
    this.projects = new Projects(connection, cwd);
  }

  override async move(texts: Texts, from: string, to: string, signal?: AbortSignal): Promise<Proposed> {
    const reply = await super.move(texts, from, to, signal);
    if ("declined" in reply) return reply;
    return { edits: new Map([...reply.edits].filter(([path]) => path !== this.projects.looseConfig)) };
  }

  override concerned(texts: Texts, subject: Subject, signal?: AbortSignal): Promise<Texts> {
    return this.inTurn(async () => {
      const { disk } = this;
      // Imports are resolved on disk, which does not show that an earlier step has made or removed a file.
      const isMadeOrRemoved = ([path, text]: [string, string]) =>
        disk.textOf(path) === undefined || (text === "" && disk.textOf(path) !== "");
      if (!this.hasApi || [...texts].some(isMadeOrRemoved)) return texts;
      const [resolving, scripts] = [this.resolving(signal), await this.parsed(texts, [...texts.keys()])];
      const reached = new Set(
        await ("moved" in subject
          ? reachOfMove(resolving, scripts, subject.moved)
          : reachOfName(resolving, scripts, subject, () => this.parsed(texts))),
      );
      return only(texts, (path, text) => reached.has(path) || text !== disk.textOf(path));
    });
  }

  override withBarrels(texts: Texts, modules: readonly string[], signal?: AbortSignal): Promise<readonly string[]> {
    return this.inTurn(async () => {
      const stars = this.hasApi ? await this.stars(texts) : [];
      const imports = await resolved(this.resolving(signal), stars);
      return withBarrels(modules, imports, isExactly);
    });
  }

  override barrelsExporting(texts: Texts, modules: readonly string[], names: readonly string[], signal?: AbortSignal) {
    return this.inTurn(async () => {
      const stars = this.hasApi ? await this.stars(texts, modules) : [];
      const barrels = [...new Set(stars.map(({ importer }) => importer))];
      if (barrels.length === 0) return [];
      const onDisk = barrels.map((path) => [path, this.disk.textOf(path) ?? ""] as const);
      await this.show(new Map([...onDisk, ...texts]), undefined, signal);
      return exporting(new Api(this.connection, signal), barrels, names);
    });
  }

  override close(): void {
    clearTimeout(this.pause);
    super.close();
  }

  protected override async caughtUp(signal?: AbortSignal): Promise<void> {
    clearTimeout(this.pause);
    this.disk = new Disk(this.disk.syntax, this.stamps, this.disk);
    this.configs = new Configs();
    this.loadedFor = undefined;
    this.hasApi ??= await Api.connect(this.connection, signal);
    // Showing nothing drops every project, and with it what the server has resolved.
    if (this.disk.hasOtherPackages) await this.show(new Map(), undefined, signal);
  }

  /** Opens only the file asked about, and texts that are not the disk's. The server reads the rest with their projects. */
  protected override async show(texts: Texts, asked?: string, signal?: AbortSignal): Promise<void> {
    if (!this.hasApi) return this.documents.set(texts);
    clearTimeout(this.pause);
    const own = only(texts, (path, text) => path === asked || text !== this.disk.textOf(path));
    const paths = [...texts.keys()].filter((path) => this.disk.textOf(path) !== undefined);
    const mayEditConfigs = asked === undefined;
    const key = [mayEditConfigs, ...paths.toSorted()].join("\0");
    if (this.loadedFor === key) return this.documents.set(own);

    const api = new Api(this.connection, signal);
    // A file that stayed open would keep its project loaded.
    this.documents.set(only(own, (path) => this.documents.has(path)));
    this.loadedFor = (await this.projects.load(api, this.configs, paths, { mayEditConfigs })) ? key : undefined;
    this.documents.set(this.loadedFor === key ? own : texts);
    // A changed text may bring a file into a project, and the server looks only in those that it has seen it in.
    if ([...own].some(([path, text]) => text !== this.disk.textOf(path))) await this.projects.refresh(api);
  }

  /** Opens the changed files whatever the disk has, since a commit may be writing them. */
  protected override async showChange(changed: Texts, question: TypeQuestion): Promise<readonly string[]> {
    if (!this.hasApi) return super.showChange(changed, question);
    clearTimeout(this.pause);
    this.loadedFor = undefined;
    this.documents.set(changed);
    const [api, { asked, others }] = [new Api(this.connection), question];
    const outside = [...((await this.projects.hold(api, this.configs, asked)) ?? asked)];
    for (const path of asked) {
      const { own } = await this.configs.of(api, path);
      const isOn =
        own.some(({ options }) => options.checkJs) || (changed.get(path) ?? others.get(path))?.includes("@ts-check");
      if (/\.[cm]?jsx?$/.test(path) && !isOn) outside.push(path);
    }
    return outside;
  }

  protected override async answered(): Promise<void> {
    if (!this.hasApi) return;
    this.worksAhead ??= await this.projects.parseAhead(new Api(this.connection), this.configs, this.scripts);
    if (!this.worksAhead) return;
    const due = performance.now() + PAUSE_MS;
    this.pause = setTimeout(() => {
      // A late timer means that the host was busy, and may be about to ask again. A failure shows at the next question.
      if (this.isAlive && performance.now() < due + PAUSE_MS / 10) this.loadAhead().catch(() => undefined);
    }, PAUSE_MS).unref();
  }

  /** Loads every project as the last call has left it, while nobody is waiting. */
  private async loadAhead(): Promise<void> {
    await this.catchUp();
    await this.inTurn(async () => {
      this.loadedFor = undefined;
      this.documents.set(new Map());
      await this.projects.loadAhead(new Api(this.connection), this.configs, this.scripts);
    });
  }

  private resolving(signal?: AbortSignal): Resolving {
    const { connection, configs, cwd, stamps } = this;
    return { api: new Api(connection, signal), configs, cwd, visible: [...stamps.keys()] };
  }

  /** Some scripts, or else all, by `texts` where they have them. */
  private async parsed(texts: Texts, paths: readonly string[] = [...this.scripts, ...texts.keys()]): Promise<Scripts> {
    const entryOf = async (path: string) => [path, await this.disk.modulesOf(path, texts.get(path))] as const;
    return new Map(await Promise.all([...new Set(paths)].map(entryOf)));
  }

  private async stars(texts: Texts, paths?: readonly string[]) {
    return importsIn(await this.parsed(texts, paths)).filter(({ takes }) => takes === "all");
  }

  private get scripts(): string[] {
    return [...this.stamps.keys()].filter((path) => this.handles(path));
  }
}
