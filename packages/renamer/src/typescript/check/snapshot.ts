// The compiler's view of all projects on one side of a change, through TypeScript's API.
import { resolve } from "node:path";
import { Doc } from "@multiedit/text";
import type {
  APIMethodInfo,
  BatchRequestsResponse,
  CompilerOptions,
  DiagnosticResponse,
  ProjectResponse,
} from "typescript/proto";
import type { Connection } from "../../lsp/connection.ts";
import { Overlay } from "../../types/overlay.ts";
import type { TypeFault } from "../../types/question.ts";
import { restated } from "../older-configs.ts";

type Method = keyof APIMethodInfo;
type Params<M extends Method> = APIMethodInfo[M]["params"];
type Result<M extends Method> = APIMethodInfo[M]["result"];

const ERROR = 1;
/** A module is resolved as neither, as by `require`, or as by `import`. */
const RESOLUTION_MODES = [0, 1, 99];

/** Sends requests of one kind together. It rejects if the compiler declines one, so that no silence passes for an answer. */
async function askEach<M extends Method>(
  connection: Connection,
  method: M,
  all: readonly Params<M>[],
): Promise<Result<M>[]> {
  const responses: BatchRequestsResponse["responses"][number][] = [];
  let params: object | undefined = all.length > 0 ? { requests: all.map((params) => ({ method, params })) } : undefined;
  while (params) {
    const reply: Awaited<ReturnType<typeof connection.ask<BatchRequestsResponse>>> = await connection.ask(
      "batchRequests",
      params,
    );
    if ("declined" in reply || !reply.answer) throw new Error(`TypeScript declined ${method}`);
    for (const response of reply.answer.responses) responses.push(response);
    const { continuationToken } = reply.answer;
    params = continuationToken ? { requests: [], continuationToken } : undefined;
  }
  const failed = responses.find(({ error }) => error);
  if (failed) throw new Error(`TypeScript declined ${method}: ${failed.error}`);
  return responses.map(({ result }) => result as Result<M>);
}

const ask = async <M extends Method>(connection: Connection, method: M, params: Params<M>): Promise<Result<M>> =>
  (await askEach(connection, method, [params]))[0];

/** The files that the compiler is to see in place of the disk's. */
function layerOf(configs: readonly string[], texts: Overlay) {
  const files: Record<string, string> = {};
  const removedPaths: string[] = [];
  for (const [path, text] of [...texts.pending, ...restated(configs, texts)]) {
    if (text === undefined) removedPaths.push(path);
    else files[path] = text;
  }
  return { kind: "layer" as const, files, removedPaths };
}

/** All projects in one state. It has to be released. */
export class Snapshot {
  readonly texts: Overlay;
  readonly projects: readonly Project[];
  private readonly connection: Connection;
  private readonly handle: number;
  private readonly responses: readonly ProjectResponse[];

  private constructor(connection: Connection, handle: number, responses: readonly ProjectResponse[], texts: Overlay) {
    this.connection = connection;
    this.handle = handle;
    this.responses = responses;
    this.texts = texts;
    this.projects = responses.map((response) => new Project(connection, handle, response, texts));
  }

  /** Reads the projects from the disk, so that nothing that was changed there is missed. Parsed files are reused. */
  static async open(connection: Connection, configs: readonly string[], texts: Overlay): Promise<Snapshot> {
    const params = { openProjects: configs, fileSystem: layerOf(configs, texts) };
    const { snapshot, projects } = await ask(connection, "createSnapshot", params);
    const opened = projects.filter(({ configFileName }) => configs.includes(resolve(configFileName ?? "")));
    return new Snapshot(connection, snapshot, opened, texts);
  }

  /** The same projects with other texts for some sources. That is much quicker than opening them. */
  async withSources(texts: Overlay): Promise<Snapshot> {
    const configs = this.projects.map(({ config }) => config);
    const changes = { fileSystem: layerOf(configs, texts), ensurePrograms: true as const };
    const { snapshot, projects } = await ask(this.connection, "updateSnapshot", { snapshot: this.handle, changes });
    const responses = this.responses.map((old) => projects.find(({ id }) => id === old.id) ?? old);
    return new Snapshot(this.connection, snapshot, responses, texts);
  }

  /**
   * Whether some sources may need a built-in type that the libraries of a project lack. Asking the project would check
   * all of its files, so the sources are checked without their imports, once for each set of libraries.
   */
  async mayMissGlobals(paths: readonly string[]): Promise<boolean> {
    const configs = new Map<string, string>();
    const librarySets = new Set<string>();
    for (const project of this.projects) {
      const held = await project.files();
      const files = paths.filter((path) => held.has(path));
      const { lib, target, noLib } = project.options;
      const key = JSON.stringify([lib, target, noLib, files]);
      if (files.length === 0 || librarySets.has(key)) continue;
      librarySets.add(key);
      const compilerOptions = { noResolve: true, types: [], skipLibCheck: true };
      configs.set(
        `${project.config}.alone.json`,
        JSON.stringify({ extends: project.config, files, include: [], compilerOptions }),
      );
    }
    const alone = await Snapshot.open(
      this.connection,
      [...configs.keys()],
      new Overlay(new Map([...this.texts.pending, ...configs])),
    );
    try {
      const errors = await Promise.all(alone.projects.map((project) => project.missingGlobals()));
      return alone.projects.length < configs.size || errors.flat().some(({ message }) => message.includes(" global "));
    } finally {
      await alone.release();
    }
  }

  async release(): Promise<void> {
    if (this.connection.isAlive) await ask(this.connection, "release", { snapshot: this.handle });
  }
}

/** One tsconfig's program. */
export class Project {
  readonly config: string;
  readonly options: CompilerOptions;
  readonly texts: Overlay;
  private readonly connection: Connection;
  private readonly address: { readonly snapshot: number; readonly project: number };
  private sourceFiles?: Promise<ReadonlySet<string>>;

  constructor(connection: Connection, snapshot: number, response: ProjectResponse, texts: Overlay) {
    this.connection = connection;
    this.address = { snapshot, project: response.handle };
    this.config = resolve(response.configFileName ?? "");
    this.options = response.parsedCommandLine.options;
    this.texts = texts;
  }

  /** Every file of the program, with those of installed packages and without TypeScript's own libraries. */
  files(): Promise<ReadonlySet<string>> {
    this.sourceFiles ??= ask(this.connection, "getSourceFileNames", this.address).then((names) => {
      const ofLibrary = /^bundled:|\/@typescript\/[^/]+\/lib\/lib\.[^/]*$/;
      return new Set((names ?? []).filter((name) => !ofLibrary.test(name)).map((name) => resolve(name)));
    });
    return this.sourceFiles;
  }

  /** Its config, and those that it extends. */
  async configFiles(): Promise<string[]> {
    const names = await ask(this.connection, "getConfigFileNames", this.address);
    return (names ?? []).map((name) => resolve(name));
  }

  /** For each import, the files that the program has resolved it to. */
  async resolve(imports: readonly { readonly importer: string; readonly specifier: string }[]): Promise<string[][]> {
    const questions = imports.flatMap(({ importer, specifier }) =>
      RESOLUTION_MODES.map((mode) => ({ ...this.address, file: importer, moduleName: specifier, mode })),
    );
    const answers = await askEach(this.connection, "getResolvedModule", questions);
    return imports.map((_, index) => {
      const ofImport = answers.slice(index * RESOLUTION_MODES.length, (index + 1) * RESOLUTION_MODES.length);
      return ofImport.flatMap((answer) => (answer?.resolvedFileName ? resolve(answer.resolvedFileName) : []));
    });
  }

  /** The errors that `tsc` reports in some of the program's files. */
  async errorsIn(files: readonly string[]): Promise<TypeFault[]> {
    if (files.length === 0) return [];
    const params = { ...this.address, files };
    const diagnostics = [
      await ask(this.connection, "getSyntacticDiagnostics", params),
      await ask(this.connection, "getSemanticDiagnostics", params),
    ];
    if (this.options.declaration || this.options.composite)
      diagnostics.push(await ask(this.connection, "getDeclarationDiagnostics", params));
    return this.faultsAmong(diagnostics);
  }

  /** The declaration file for one source. Empty if this project writes none for it; undefined if it cannot be written whole. */
  async declarationsOf(file: string): Promise<string | undefined> {
    const { outputFiles, diagnostics } = await ask(this.connection, "getDeclarationEmit", {
      ...this.address,
      files: [file],
    });
    const declarations = outputFiles.filter(({ fileName }) => !fileName.endsWith(".map"));
    return diagnostics.length > 0 ? undefined : declarations.map(({ text }) => text).join("");
  }

  /** The errors of its options and of its list of files. */
  async errorsOfSettings(): Promise<TypeFault[]> {
    const methods = ["getConfigFileParsingDiagnostics", "getProgramDiagnostics"] as const;
    return this.faultsAmong(await Promise.all(methods.map((method) => ask(this.connection, method, this.address))));
  }

  /** The built-in types that some syntax needs and its libraries lack, such as `Disposable`. This checks every file. */
  async missingGlobals(): Promise<TypeFault[]> {
    return this.faultsAmong([await ask(this.connection, "getGlobalDiagnostics", this.address)]);
  }

  private faultsAmong(lists: readonly (readonly DiagnosticResponse[] | null)[]): TypeFault[] {
    const errors = lists.flatMap((list) => list ?? []).filter(({ category }) => category === ERROR);
    return errors.map(({ fileName, startPosition, endPosition, code, text }) => {
      const path = fileName ? resolve(fileName) : this.config;
      const doc = this.texts.docOf(path) ?? new Doc("");
      const offsetOf = (position = { line: 0, character: 0 }) => doc.startOf(position.line) + position.character;
      return { path, doc, from: offsetOf(startPosition), to: offsetOf(endPosition), code: String(code), message: text };
    });
  }
}
