// Recognises comments such as `// ... rest unchanged`, which models write in place of code that they mean to keep.

const MAX_LINE = 200;
const COMMENT = /(?:^|[\s{(])(?:\/\/+|#+|\/\*+|<!--|--|;+|%|^\s*\*)\s*(.*?)\s*(?:\*+\/|-->|$)/;
const ELLIPSIS = /\.{3}|…/;
const AT_AN_END = /^[([]?\s*(?:\.{3}|…)|(?:\.{3}|…)\s*[)\]]?$/;
const THING =
  "(?:code|file|function|method|class|implementation|logic|content|import|test|field|line|config|component|body|module|handler|route|case|propertie|prop|style|section|step|option)e?s?";
const KEPT =
  "(?:unchanged|unmodified|untouched|omitted|elided|(?:the )?same(?: as (?:before|above))?|as before|as is|as-is|goes here|here)";
/** With an ellipsis at one end, a few words are enough. */
const HINT = new RegExp(
  `^(?:keep |leave |the |all |your )*(?:rest|remainder|existing|remaining|previous|original|unchanged|same|omitted|etc|and so on|(?:other|more|additional) (?:\\w+ )?${THING})\\b|\\b(?:unchanged|omitted|(?:remains?|stays?) the same|as before)$`,
);
/** Without one, the whole comment has to say it. */
const STATEMENT = new RegExp(
  `^(?:keep |the |all )*(?:(?:rest|remainder) of (?:the |your )?(?:\\w+ )?${THING}(?: (?:is|are|remains?|stays?))?(?: ${KEPT})?|(?:rest|everything else|(?:existing|remaining|previous|original|other) (?:\\w+ )?${THING}|${THING})(?: (?:is|are|remains?|stays?))? ${KEPT}|existing code|unchanged(?: ${THING})?|same as before)(?: for brevity)?$`,
);

/** Whether a line says that code is left out. */
export function isPlaceholder(line: string): boolean {
  if (line.length > MAX_LINE) return false;
  const comment = COMMENT.exec(line)?.[1];
  const text = (comment ?? line).trim();
  const words = text
    .toLowerCase()
    .replace(/\.{3}|…|[()[\]<>]|\.$/g, " ")
    .trim()
    .replace(/\s+/g, " ");
  // Outside a comment, a lone `...` or `...rest` is code.
  if (comment === undefined) return /^\[?(?:\.{3}|…) .*(?:\.{3}|…)\]?$/.test(text) && HINT.test(words);
  if (ELLIPSIS.test(text) && AT_AN_END.test(text) && (words === "" || HINT.test(words))) return true;
  return STATEMENT.test(words);
}
