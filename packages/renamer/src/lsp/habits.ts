// What each known server has to be told, and where it differs from the protocol.
import { basename } from "node:path";
import type { FileChange } from "@multiedit/text";
import { changesPyrightSettings, pyrightFiles, virtualEnvironmentOf } from "./pyright.ts";

/** How the server of a family of languages behaves. */
export interface Habits {
  /** Given at its start, and whenever it asks for settings. */
  readonly settings?: object;
  /** When this changes, the server is started anew: it stands for what the server reads only once. */
  readonly stamp?: string;
  /** Variables and arguments that keep a server's own files out of the project, and in the folder `scratch`. */
  environment?(scratch: string): NodeJS.ProcessEnv;
  argumentsFor?(programName: string, scratch: string): readonly string[];
  /** Matches the name of a server that answers wrongly until it has said that the project is loaded. */
  readonly announcesLoad?: RegExp;
  /** Whether a rename misses files that it has not parsed. */
  readonly needsParsing?: boolean;
  /** What declares a module's file, given its name, in a language where that is not an import. */
  declarationOf?(stem: string): string;

  /** For a server that reports all that its compiler would: a line that is a type error at the end of any file. */
  readonly sureError?: string;
  readonly checksOnlyOpenFiles?: boolean;
  /** A text with which a file counts as not being there. */
  readonly absentText?: string;
  /** Gives the test of whether a file is part of the project in `cwd`. By default all are. */
  projectFiles?(cwd: string): (path: string) => boolean;
  /** Whether a change is to its settings. It reads them from the disk, so it cannot compare the two states. */
  changesSettings?(file: Pick<FileChange, "path" | "before" | "after">): boolean;
}

/** A build would write classes into the project. jdtls reads these under the key `settings` at its start. */
const JDT_SETTINGS = { java: { autobuild: { enabled: false } } };

const HABITS: Readonly<Record<string, (cwd: string) => Habits>> = {
  typescript: () => ({
    // It would download type packages for loose JavaScript, and report an unused name as a warning where `tsc` fails.
    settings: {
      disableAutomaticTypeAcquisition: true,
      tsserver: { automaticTypeAcquisition: { enabled: false } },
      reportStyleChecksAsWarnings: false,
    },
  }),
  go: () => ({
    settings: { pullDiagnostics: true, staticcheck: false },
    sureError: 'var _ int = ""',
    absentText: "//go:build ignore\n\npackage absent\n",
    changesSettings: ({ path }) => /^go\.(mod|work)$/.test(basename(path)),
  }),
  python(cwd) {
    const { pythonPath, stamp } = virtualEnvironmentOf(cwd) ?? {};
    return {
      settings: { pythonPath },
      stamp,
      sureError: 'multiedit_probe: int = ""',
      checksOnlyOpenFiles: true,
      projectFiles: pyrightFiles,
      changesSettings: changesPyrightSettings,
    };
  },
  rust: () => ({
    settings: { checkOnSave: false, cachePriming: { enable: false } },
    environment: (scratch) => ({ CARGO_TARGET_DIR: scratch, CARGO_BUILD_BUILD_DIR: scratch }),
    announcesLoad: /rust-analyzer/,
    declarationOf: (stem) => `mod ${stem};`,
  }),
  java: () => ({
    settings: { settings: JDT_SETTINGS, ...JDT_SETTINGS },
    argumentsFor: (name, scratch) =>
      name === "jdtls" ? ["--jvm-arg=-Djava.import.generatesMetadataFilesAtProjectRoot=false", "-data", scratch] : [],
    announcesLoad: /JDT/,
  }),
  c: () => ({
    // Its index would go beside `compile_commands.json`. It is shown every file that holds a name, so it needs none.
    argumentsFor: (name) => (name.startsWith("clangd") ? ["--background-index=false"] : []),
    needsParsing: true,
  }),
};

/** The habits of a family's server in the workspace at `cwd`. */
export const habitsOf = (family: string, cwd: string): Habits =>
  Object.hasOwn(HABITS, family) ? HABITS[family](cwd) : {};
