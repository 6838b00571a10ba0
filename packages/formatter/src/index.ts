// The package's public surface.
export { type FormatterOptions, Formatters } from "./formatters.ts";
export { ruffImportSettings } from "./python/import-order.ts";
