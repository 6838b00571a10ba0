// The parts of HTML and XML in which every space counts.
import type { Span, Structure } from "@multiedit/text";
import { Parser } from "htmlparser2";

/** How one kind of markup is read. */
interface Markup {
  readonly isXml: boolean;
  /** Whether the spaces of a run of text count, given the name of the element that it is in. */
  isVerbatim(text: string, element: string): boolean;
}

const PREFORMATTED = /^(pre|textarea|listing|xmp)$/;
/** In a script, only a template or a line that ends in a backslash lets a string go on. */
export const MAY_CONTINUE_STRING = /`|\\\n/;

/** The attributes, preformatted elements and verbatim texts of some markup. */
export function verbatimSpans(text: string, { isXml, isVerbatim }: Markup): Span[] {
  const spans: Span[] = [];
  const open: { name: string; from: number; isPreformatted: boolean }[] = [];
  const parser: Parser = new Parser(
    {
      onattribute() {
        spans.push({ from: parser.startIndex, to: parser.endIndex });
      },
      onopentag(name, attributes) {
        const keepsSpace =
          attributes["xml:space"] === "preserve" || /white-space: *(pre|break)/.test(attributes.style ?? "");
        open.push({ name, from: parser.endIndex, isPreformatted: PREFORMATTED.test(name) || keepsSpace });
      },
      onclosetag() {
        const element = open.pop();
        if (element?.isPreformatted) spans.push({ from: element.from, to: parser.startIndex + 1 });
      },
      ontext(content) {
        const element = open.at(-1)?.name ?? "";
        if (isVerbatim(content, element)) spans.push({ from: parser.startIndex, to: parser.endIndex + 2 });
      },
    },
    { xmlMode: isXml, decodeEntities: false, recognizeSelfClosing: true },
  );
  parser.end(text);
  return spans;
}

export async function structureOf(_path: string, text: string): Promise<Structure> {
  const isVerbatim = (content: string, element: string) =>
    (element === "script" || element === "style") && MAY_CONTINUE_STRING.test(content);
  return { strings: verbatimSpans(text, { isXml: false, isVerbatim }), openings: [] };
}
