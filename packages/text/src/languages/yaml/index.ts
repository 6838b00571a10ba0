// YAML. Most of its text is a string, so only the gaps around its punctuation mean nothing.
import { indentOf, isBlank } from "../../layout/indent.ts";
import type { Layout } from "../../layout/layout.ts";
import { isTemplate, language } from "../language.ts";

const OPENS_BLOCK_SCALAR = /(?:^|[:-] )(?:[!&]\S* )*[|>][-+\d]*(?: +#.*)?$/;
/** The dashes of list items, and a key that is not quoted. */
const LEAD = /^(?:- +)*(?:[^\s"'#:][^"'#:]*: +)?/;

function stripLine(line: string): string {
  const text = line.trim();
  const [lead] = LEAD.exec(text) as RegExpExecArray;
  const value = text.slice(lead.length);
  const comment = /["']/.test(value) ? -1 : value.indexOf(" #");
  const rest = comment < 0 ? value : value.slice(0, comment).trimEnd() + value.slice(comment);
  return lead.replace(/([-:]) +/g, "$1 ") + rest;
}

const layout: Layout = {
  nestsByIndent: true,
  stringsShift: true,
  strip(text) {
    /** In a block scalar: the indentation of the line that opens it, and of its own first line. */
    let scalar: { opener: number; margin?: number } | undefined;
    const strip = (line: string) => {
      const indent = indentOf(line).length;
      if (scalar && isBlank(line)) return "";
      if (scalar && indent >= (scalar.margin ?? scalar.opener + 1)) {
        scalar.margin ??= indent;
        return line.slice(scalar.margin);
      }
      const stripped = stripLine(line);
      scalar = OPENS_BLOCK_SCALAR.test(stripped) ? { opener: indent } : undefined;
      return stripped;
    };
    return text.split("\n").map(strip).join("\n");
  },
};

export const yaml = language("yaml", ["yml", "yaml"], {
  layout,
  comment: "#",
  grammar: { name: "yaml" },
  isDocument: true,
  isDialect: isTemplate,
  isTemplate,
});
