// What loading a script sets off, and what is known of the runtime's functions.
import { isBuiltin } from "node:module";
import type { Loading } from "../../language.ts";
import { natureTable } from "../../loading/natures.ts";
import { isJavaScript, type ScriptModules } from "./modules.ts";

const ofGlobal = natureTable({
  constant: `undefined NaN Infinity Symbol Symbol.* Number Number.* String String.* Boolean BigInt Math.* parseInt parseFloat
    isNaN isFinite Array.isArray Object.is Object.hasOwn JSON.stringify encodeURI encodeURIComponent decodeURI
    decodeURIComponent atob btoa import.meta import.meta.url import.meta.dirname import.meta.filename __dirname __filename
    process.platform process.arch`,
  builder: `Map Set WeakMap WeakSet WeakRef Array Array.of RegExp Date Error TypeError RangeError SyntaxError AggregateError
    ArrayBuffer DataView Uint8Array Uint8ClampedArray Uint16Array Uint32Array Int8Array Int16Array Int32Array Float32Array
    Float64Array BigInt64Array BigUint64Array TextEncoder TextDecoder URL URLSearchParams Headers AbortController Intl.*
    Object.freeze Object.keys Object.values Object.entries Object.fromEntries Object.create JSON.parse Promise.resolve`,
  reader: "Date.now performance.now process.cwd process.env process.env.* import.meta.env import.meta.env.*",
  contained: `Object Reflect JSON Promise Proxy Function arguments structuredClone Buffer Request Response Blob File FormData
    ReadableStream WritableStream TransformStream DOMException Event EventTarget`,
  unknown: "Math.random",
});

/** By a module's name and a name in it. */
const ofImported = natureTable({
  constant: "path.* url.fileURLToPath url.pathToFileURL os.EOL",
  builder: `util.promisify events.EventEmitter async_hooks.AsyncLocalStorage react.createContext react.forwardRef react.memo
    react.lazy vue.defineComponent`,
  contained: "util.* events.* buffer.* stream.* url.* assert assert.* zod.* zod/v3.* zod/v4.* valibot.*",
});

export function scriptLoading(modules: ScriptModules): Loading {
  return {
    packagesOf: async () => [],

    async startedBy(from, item, when) {
      const keepsEveryImport =
        isJavaScript(from) || (modules.optionsOf(from)?.verbatimModuleSyntax ?? !modules.optionsOf(from));
      if ((item.isType || item.hasNoValueUse) && !keepsEveryImport) return undefined;
      // Node's own modules are the same whenever they are loaded.
      if (isBuiltin(item.module)) return undefined;
      const module = await modules.find(from, item.module, when);
      return module === undefined ? [] : [module];
    },

    natureOf(module, names) {
      // Code that is handed a prototype may change it for all.
      if (module === undefined)
        return names.at(-1) === "prototype" ? "unknown" : (ofGlobal(names.join(".")) ?? "unknown");
      // An asset, such as a JSON file or a style sheet, is data.
      if (/\.(?![cm]?[jt]sx?$)\w+$/.test(module) && /^[./@~#]/.test(module)) return "contained";
      return ofImported([module, ...names].join(".")) ?? (isBuiltin(module) ? "unknown" : "package");
    },

    importForEffect: async (from, path) => ({
      module: (await modules.specifierFor(from, path)) as string,
      imported: "*",
      local: "",
    }),
  };
}
