// What each known server has to be told, and where it differs from the protocol.

/** How the server of a family of languages behaves. */
export interface Habits {
  /** Given at its start, and whenever it asks for settings. */
  readonly settings?: object;
  /** Matches the name of a server that answers wrongly until it has said that the project is loaded. */
  readonly announcesLoad?: RegExp;
  /** Whether it reports every error that the language's compiler would. */
  readonly findsAllErrors?: boolean;
  /** Whether a rename misses files that it has not parsed. */
  readonly needsParsing?: boolean;
  /** What declares a module's file, given its name, in a language where that is not an import. */
  declarationOf?(stem: string): string;
}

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
    announcesLoad: /rust-analyzer/,
    declarationOf: (stem) => `mod ${stem};`,
  },
  java: { announcesLoad: /JDT/ },
  c: { needsParsing: true },
};

export const habitsOf = (family: string): Habits => (Object.hasOwn(HABITS, family) ? HABITS[family] : {});
