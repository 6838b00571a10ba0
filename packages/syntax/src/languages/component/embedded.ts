// The scripts of a Vue or Svelte file.
import type { Span } from "@multiedit/text";
import { Parser } from "htmlparser2";
import { type Embedded, keeping } from "../../embedded.ts";

/** The code of each script that starts its line, as those at the top level do, with a path that names its language. */
export function scriptsIn(text: string): (Span & { path: string })[] {
  const scripts: (Span & { path: string })[] = [];
  let open: { from: number; path: string } | undefined;
  const parser: Parser = new Parser(
    {
      onopentag(name, { lang = "js", type = "module" }) {
        const ending = lang.replace("typescript", "ts");
        const isCode = name === "script" && /^[jt]sx?$/.test(ending) && /^(module|text\/javascript|)$/.test(type);
        const isTop = (text[parser.startIndex - 1] ?? "\n") === "\n";
        open = isCode && isTop ? { from: parser.endIndex + 1, path: `script.${ending}` } : undefined;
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

export function codeIn(text: string): Embedded {
  const scripts = scriptsIn(text);
  const { path = "script.js" } = scripts.find((own) => own.path !== "script.js") ?? {};
  return { path, text: keeping(text, scripts) };
}
