// The package's public surface.
export { type CompilerOptions, configAt, configsIn, isConfigName, projectsAmong, settingsOf } from "./config-files.ts";
export { type Config, Configs } from "./configs.ts";
export type { ReadText } from "./read.ts";
export { isRelative, Resolver } from "./resolver.ts";
