// What each known server has to be told, and where it differs from the protocol.

/** How the server of a family of languages behaves. */
export interface Habits {
  /** Given at its start, and whenever it asks for settings. */
  readonly settings?: object;
  /** Variables and arguments that keep a server's own files out of the project, and in the folder `scratch`. */
  environment?(scratch: string): NodeJS.ProcessEnv;
  argumentsFor?(programName: string, scratch: string): readonly string[];
  /** Matches the name of a server that answers wrongly until it has said that the project is loaded. */
  readonly announcesLoad?: RegExp;
  /** Whether it reports every error that the language's compiler would. */
  readonly findsAllErrors?: boolean;
  /** Whether a rename misses files that it has not parsed. */
  readonly needsParsing?: boolean;
  /** What declares a module's file, given its name, in a language where that is not an import. */
  declarationOf?(stem: string): string;
}

/** A build would write classes into the project. jdtls reads these under the key `settings` at its start. */
const JDT_SETTINGS = { java: { autobuild: { enabled: false } } };

const HABITS: Readonly<Record<string, Habits>> = {
  typescript: {
    // It would download type packages for loose JavaScript, and report an unused name as a warning where `tsc` fails.
    settings: {
      disableAutomaticTypeAcquisition: true,
      tsserver: { automaticTypeAcquisition: { enabled: false } },
      reportStyleChecksAsWarnings: false,
    },
    findsAllErrors: true,
  },
  go: { settings: { pullDiagnostics: true }, findsAllErrors: true },
  python: { findsAllErrors: true },
  rust: {
    settings: { checkOnSave: false, cachePriming: { enable: false } },
    environment: (scratch) => ({ CARGO_TARGET_DIR: scratch, CARGO_BUILD_BUILD_DIR: scratch }),
    announcesLoad: /rust-analyzer/,
    declarationOf: (stem) => `mod ${stem};`,
  },
  java: {
    settings: { settings: JDT_SETTINGS, ...JDT_SETTINGS },
    argumentsFor: (name, scratch) =>
      name === "jdtls" ? ["--jvm-arg=-Djava.import.generatesMetadataFilesAtProjectRoot=false", "-data", scratch] : [],
    announcesLoad: /JDT/,
  },
  // Its index would go beside `compile_commands.json`. It is shown every file that holds a name, so it needs none.
  c: { argumentsFor: (name) => (name.startsWith("clangd") ? ["--background-index=false"] : []), needsParsing: true },
};

export const habitsOf = (family: string): Habits => (Object.hasOwn(HABITS, family) ? HABITS[family] : {});
