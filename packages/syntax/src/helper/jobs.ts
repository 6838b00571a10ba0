/** What the helper process can be asked. Each job's parser is loaded when it is first needed. */
export const jobs = {
  blocksAround: async () => (await import("./blocks.ts")).blocksAround,
  componentFaults: async () => (await import("./component.ts")).componentFaults,
  outline: async () => (await import("./symbols/outline.ts")).outline,
  sections: async () => (await import("./symbols/markdown.ts")).sections,
  sideEffects: async () => (await import("./symbols/side-effects.ts")).sideEffects,
  tomlFaults: async () => (await import("./toml.ts")).tomlFaults,
  yamlFaults: async () => (await import("./yaml.ts")).yamlFaults,
  cssFaults: async () => (await import("./css.ts")).cssFaults,
  goFaults: async () => (await import("./go.ts")).goFaults,
  grammarFaults: async () => (await import("./tree.ts")).grammarFaults,
  htmlFaults: async () => (await import("./tree.ts")).htmlFaults,
  jsonFaults: async () => (await import("./json.ts")).jsonFaults,
  pythonFaults: async () => (await import("./python.ts")).pythonFaults,
  pythonNames: async () => (await import("./python-names.ts")).pythonNames,
  scriptNames: async () => (await import("./script-names.ts")).scriptNames,
  rewrite: async () => (await import("./ast/rewrite.ts")).rewrite,
  scriptFaults: async () => (await import("./script.ts")).scriptFaults,
  search: async () => (await import("./ast/search.ts")).search,
};

/** Each job's function, by its name. */
export type Jobs = { [Name in keyof typeof jobs]: Awaited<ReturnType<(typeof jobs)[Name]>> };
