// Puts new lines in a symbol's place. Its comment, decorators and `export` stay unless those lines bring their own.
import { Change, Doc, indentOf, isBlank, type Splice } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import { linesLeftBehind } from "@multiedit/text/markdown";
import { commentHeight, DECORATOR, linesOf, terminated } from "@multiedit/text/placing";
import type { StepContext } from "../context.ts";
import { badRequest, isFailure, type StepFailure } from "../failures/failure.ts";
import type { Remark } from "../selectors/selection.ts";
import type { Located } from "./find.ts";

/** The splices that put `given` in a symbol's place. What is kept is added to `remarks`. */
export async function replacing(
  target: Located,
  given: readonly string[],
  context: StepContext,
  remarks: Set<Remark>,
): Promise<Splice[] | StepFailure> {
  const { file, symbol, from, to } = target;
  const { doc } = file.content;
  const definitions = linesLeftBehind(doc, symbol, given.join("\n"));
  if (definitions.length > 0) remarks.add("kept-definitions");
  const lines = definitions.length > 0 ? [...given, "", ...definitions] : given;
  const height = commentHeight(file.path, lines);
  const codeStart = doc.startOf(symbol.codeLine);
  const decorators = doc.text.slice(codeStart, symbol.head);
  const keepsDecorators = DECORATOR.test(decorators) && lines.length > height && !DECORATOR.test(lines[height]);
  const needsExport = symbol.exported && lines.length > height && !(keepsDecorators && /^\s*export/.test(decorators));
  const code = needsExport ? await exported(target, lines.slice(height), context, remarks) : lines.slice(height);
  if (isFailure(code)) return code;
  const comment = height > 0 ? withDirectives(target, lines.slice(0, height), remarks) : [];
  if (height === 0 && from < codeStart) remarks.add("kept-comment");
  if (!keepsDecorators) return [{ from: height > 0 ? from : codeStart, to, insert: terminated([...comment, ...code]) }];
  remarks.add("kept-decorators");
  const headLine = doc.startOf(doc.lineAt(symbol.head));
  const body = isBlank(doc.text.slice(headLine, symbol.head))
    ? { from: headLine, to, insert: terminated(code) }
    : { from: symbol.head, to, insert: terminated(code).trimStart() };
  return height > 0 ? [{ from, to: codeStart, insert: terminated(comment) }, body] : [body];
}

/** A new comment, with the compiler's directives of the old one if it has none. */
function withDirectives(
  { file, symbol }: Located,
  comment: readonly string[],
  remarks: Set<Remark>,
): readonly string[] {
  const isDirective = (line: string) => languageOf(file.path).grammar?.symbols?.directives?.test(line.trim());
  const kept = comment.some(isDirective)
    ? []
    : file.content.doc.lines(symbol.from, symbol.codeLine).filter(isDirective);
  if (kept.length > 0) remarks.add("kept-directives");
  return [...comment, ...kept];
}

/** `code` with the symbol's `export` before the declaration that takes its place. */
async function exported(
  { file, symbol }: Located,
  code: readonly string[],
  { outline }: StepContext,
  remarks: Set<Remark>,
): Promise<readonly string[] | StepFailure> {
  const margin = indentOf(code[0]);
  if (code.some((line) => /^export\b/.test(line.slice(margin.length)))) return code;
  const { text } = new Doc(terminated(code));
  const found = await outline?.(file.path, text);
  const top = found?.status === "found" ? found.symbols.filter(({ depth, isLocal }) => depth === 0 && !isLocal) : [];
  if (top.some((declaration) => declaration.exported)) return code;
  const namesakes = top.filter(({ names }) => names[0] === symbol.names.at(-1));
  const heirs =
    [namesakes.filter(({ kind }) => kind === symbol.kind), namesakes].find(({ length }) => length > 0) ?? top;
  const heads = heirs.flatMap((heir) => heir.parts ?? heir).map(({ head }) => head);
  const isVariable = (head: number) => /^(const|let|var)\b/.test(text.slice(head, head + 6));
  if ((namesakes.length === 0 && top.length > 1) || (symbol.exported !== "export" && heads.some(isVariable)))
    return badRequest(
      `the symbol has \`${symbol.exported}\`, and \`new\` has no clear place for that; write it in \`new\``,
    );
  remarks.add("kept-export");
  // An annotation such as `/*#__NO_SIDE_EFFECTS__*/` stays next to what it is about.
  const annotation = (head: number) => /\/\* *[@#]__\w+__ *\*\/ *$/.exec(text.slice(Math.max(0, head - 60), head));
  const starts = heads.map((head) => head - (annotation(head)?.[0].length ?? 0));
  const splices = (starts.length > 0 ? starts : [margin.length]).map((at) => ({
    from: at,
    to: at,
    insert: `${symbol.exported} `,
  }));
  return linesOf(new Change(text.length, splices).apply(text));
}
