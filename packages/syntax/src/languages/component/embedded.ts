// The scripts of a Vue or Svelte file.
import type { Span } from "@multiedit/text";
import { Parser } from "htmlparser2";
import { type Embedded, keeping } from "../../embedded.ts";

/** The code of one script. */
export interface Script extends Span {
  /** A path whose extension names its language. */
  readonly path: string;
  readonly attributes: Readonly<Record<string, string>>;
}

/** The scripts that start their line, as those at the top level do. */
export function scriptsIn(text: string): Script[] {
  const scripts: Script[] = [];
  let open: Omit<Script, "to"> | undefined;
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        const { lang = "js", type = "module" } = attributes;
        const extension = lang.replace("typescript", "ts");
        const isCode = name === "script" && /^[jt]sx?$/.test(extension) && /^(module|text\/javascript|)$/.test(type);
        const startsLine = (text[parser.startIndex - 1] ?? "\n") === "\n";
        open =
          isCode && startsLine ? { from: parser.endIndex + 1, path: `script.${extension}`, attributes } : undefined;
      },
      onclosetag(_, isImplied) {
        if (open && !isImplied) scripts.push({ ...open, to: Math.max(open.from, parser.startIndex) });
        open = undefined;
      },
    },
    { recognizeSelfClosing: true },
  );
  parser.end(text);
  return scripts;
}

/** All scripts as one. It is TypeScript if any of them is. */
export function codeIn(text: string): Embedded {
  const scripts = scriptsIn(text);
  const path = scripts.find((script) => script.path !== "script.js")?.path ?? "script.js";
  return { path, text: keeping(text, scripts) };
}
