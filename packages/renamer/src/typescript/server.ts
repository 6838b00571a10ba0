// The embedded TypeScript server. Its API lets a question load fewer projects, and find them ready.
import type { Connection } from "../connection.ts";
import { type Proposed, Server, type Subject, type Texts } from "../server.ts";
import { Api } from "./api.ts";
import { Configs } from "./configs.ts";
import { Disk } from "./disk.ts";
import { exporting } from "./exports.ts";
import { type Import, importsIn } from "./imports.ts";
import { Projects } from "./projects.ts";
import { reachOfMove, reachOfName, withBarrels } from "./reach.ts";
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
  private disk = new Disk(new Map());
  private configs = new Configs();
  /** The paths whose projects have been loaded since the last `catchUp`, as one text. */
  private loadedFor?: string;
  private hasApi?: boolean;
  private worksAhead?: boolean;
  private pause?: NodeJS.Timeout;

  constructor(connection: Connection, cwd: string, family: string) {
    super(connection, cwd, family);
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
      const resolving = this.resolving(signal);
      const reached = new Set(
        await ("moved" in subject
          ? reachOfMove(resolving, texts, subject.moved)
          : reachOfName(resolving, texts, subject, () => this.everyImport(texts))),
      );
      return only(texts, (path, text) => reached.has(path) || text !== disk.textOf(path));
    });
  }

  override withBarrels(texts: Texts, modules: readonly string[], signal?: AbortSignal): Promise<readonly string[]> {
    return this.inTurn(async () => {
      const stars = this.hasApi ? this.everyImport(texts).filter(({ takes }) => takes === "all") : [];
      const imports = await resolved(this.resolving(signal), stars);
      return withBarrels(modules, imports, isExactly);
    });
  }

  override barrelsExporting(texts: Texts, modules: readonly string[], names: readonly string[], signal?: AbortSignal) {
    return this.inTurn(async () => {
      const hasStar = (path: string) =>
        importsIn(path, texts.get(path) ?? this.disk.textOf(path) ?? "").some(({ takes }) => takes === "all");
      const barrels = this.hasApi ? modules.filter(hasStar) : [];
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
    this.disk = new Disk(this.stamps, this.disk);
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
    const key = paths.toSorted().join("\0");
    if (this.loadedFor === key) return this.documents.set(own);

    const api = new Api(this.connection, signal);
    // A file that stayed open would keep its project loaded.
    this.documents.set(only(own, (path) => this.documents.has(path)));
    this.loadedFor = (await this.projects.load(api, this.configs, paths)) ? key : undefined;
    this.documents.set(this.loadedFor === key ? own : texts);
    // A changed text may bring a file into a project, and the server looks only in those that it has seen it in.
    if ([...own].some(([path, text]) => text !== this.disk.textOf(path))) await this.projects.refresh(api);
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

  /** The imports of every script, by `texts` where they have it. Some that are by name are left out. */
  private everyImport(texts: Texts): Import[] {
    return [...new Set([...this.scripts, ...texts.keys()])].flatMap((path) => {
      const text = texts.get(path);
      return text === undefined ? this.disk.importsOf(path) : importsIn(path, text);
    });
  }

  private get scripts(): string[] {
    return [...this.stamps.keys()].filter((path) => this.handles(path));
  }
}
