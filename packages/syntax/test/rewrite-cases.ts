// Real functions to rewrite, the rewrites to try on them, and each language's own parser as the judge.
import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "@multiedit/testkit";
import { Doc } from "@multiedit/text";
import { parseSync } from "oxc-parser";
import { functionsIn, pythonLibrary, pythonTree } from "./python.ts";

// In Python's f"{x=}" the expression is also text, which a rewrite rightly changes and the judge does not expect.
const isUsable = (text) => text.length < 2500 && !/\P{ASCII}|\{[^{}\n]*=[}!:]/u.test(text);
const words = (list) => list.split(" | ");

/** As `pythonTree`. */
export function scriptTree(text, gone = []) {
  const { program, errors } = parseSync("a.ts", text, { preserveParens: false, sourceType: "module" });
  const isGone = (node) =>
    gone.some(
      ({ from, to }) =>
        node &&
        [node, node.declaration, node.type === "ExpressionStatement" && node.expression].some(
          (part) => part?.start === from && part.end === to,
        ),
    );
  const plain = (node) =>
    node?.type === "ChainExpression"
      ? plain(node.expression)
      : node?.callee?.name === "MARK"
        ? plain(node.arguments[0])
        : node;
  const replacer = (key, value) => {
    if (["start", "end", "directive"].includes(key)) return undefined;
    if (Array.isArray(value)) return value.filter((node) => !isGone(node) && node?.type !== "EmptyStatement");
    return typeof value === "bigint" ? String(value) : plain(value);
  };
  const tree = JSON.stringify(program, replacer);
  // Outside an async function, `await (a)` reads as a call.
  return errors.length > 0 || tree.includes('"name":"await"') ? undefined : tree;
}

/** As `pythonStatements`. */
export function scriptStatements(text) {
  const doc = new Doc(text);
  const found = [];
  JSON.stringify(parseSync("a.ts", text).program, (key, value) => {
    const isList = Array.isArray(value) && (key === "body" || key === "consequent");
    if (isList) {
      for (const { type, start, end } of value) {
        if (!/Statement|Declaration/.test(type) || type === "EmptyStatement") continue;
        // Without semicolons, the one that guards the next line belongs to this statement.
        const lines = doc.linesAt({ from: start, to: start + text.slice(start, end).replace(/\s*\n\s*;$/, "").length });
        const around = text.slice(doc.startOf(lines.from), start) + text.slice(end, doc.startOf(lines.to));
        found.push({ ...lines, isAlone: /^\s*(\/\/.*\s*)?$/.test(around) });
      }
    }
    return typeof value === "bigint" ? 0 : value;
  });
  return found;
}

/** zod's sources and pi's example extensions, as `[name, text]`. */
export function typescriptFiles() {
  const folders = ["packages/requests/node_modules/zod/src", "node_modules/@earendil-works/pi-coding-agent/examples"];
  return folders.flatMap((folder) => {
    const root = realpathSync(join(REPOSITORY, folder));
    const names = readdirSync(root, { recursive: true }).filter(
      (name) => name.endsWith(".ts") && !/locales|tests|node_modules/.test(name),
    );
    return names.sort().map((name) => [name, readFileSync(join(root, name), "utf8")]);
  });
}

/** Their top-level declarations, and the statements in those. */
function typescriptUnits() {
  return typescriptFiles().flatMap(([name, text]) => {
    const { body } = parseSync(name, text).program;
    const inner = body
      .flatMap((node) => (node.declaration ?? node).body?.body ?? [])
      .filter(({ type }) => /Statement|Declaration/.test(type));
    return [
      ...body.map(({ start, end }) => `${text.slice(start, end)}\n`),
      ...inner.map(({ start, end }) => `async function f() {\n\t${text.slice(start, end)}\n}\n`),
    ];
  });
}

export const LANGUAGES = {
  typescript: {
    path: "a.ts",
    treeOf: scriptTree,
    units: () => typescriptUnits().filter((text) => isUsable(text) && /\(.*\n.*\n/.test(text)),
    expressions: words(
      "$B($A) | $F($A, $B) | $A + $B | $A - $B | $A && $B | $A || $B | $A ?? $B | $A === $B | $A < $B | $A[$B] | $A ? $B : $C | $C ? $A : $B | new $B($A) | [$A, $B] | !$A | ($A) | $A.length | await $A | typeof $A | $A as $T",
    ),
    templates: words(
      "$A | $A * $B | $B - $A | $A ** $B | $A ?? $B | $B || $A | $A && $B | $A in $B | -$A | !$A | await $A | typeof $A | $A.x | $A[$B] | $A($B) | new $A($B) | $A ? $B : 0 | () => $A | x = $A | $A, $B | [...$A] | $A as T | $A! | `${$A}` | { a: $A }",
    ),
    statements: words(
      "if ($A) { $$$B } | if ($A) $B | if ($A) return $B | while ($A) { $$$B } | for (const $X of $A) { $$$B } | const $X = $A | let $X = $A | return $A | throw $A | $X = $A | $F($A, $$$R) | $F($$$R, $A) | $O.$M($A) | [$A, $$$R] | ($$$P) => $F($A) | switch ($A) { $$$B } | try { $$$B } catch ($E) { $F($A); } | function $N($$$P) { $$$B; return $A; } | new $C($A, $$$R)",
    ),
    deletions: words("$F($$$A) | const $X = $A | return $A | $X = $A | throw $A | if ($C) { $$$B } | $O.$P | [$$$A]"),
  },
  python: {
    path: "a.py",
    treeOf: pythonTree,
    units: (share) =>
      pythonLibrary()
        .flatMap(([, text], n) => (n % share === 0 && pythonTree(text) ? functionsIn(text) : []))
        .filter(isUsable),
    expressions: words(
      "$B($A) | $F($A, $B) | $A + $B | $A - $B | $A % $B | $A * $B | $A and $B | $A or $B | $A == $B | $A < $B | $A in $B | $A is $B | $A[$B] | $A if $C else $B | not $A | -$A | ($A) | [$A, $B] | len($A)",
    ),
    templates: words(
      "$A | $A * $B | $B - $A | $A ** $B | $A & $B | $B or $A | $A and $B | $A < $B | $A not in $B | -$A | not $A | await $A | $A.x | $A[$B] | $A($B) | $A if $B else 0 | lambda: $A | $A, $B | [*$A] | [x for x in $A if $B] | {$A: $B} | f(k=$A)",
    ),
    statements: words(
      "if $A: $$$B | if $A:\n    $$$B | while $A: $$$B | for $X in $A: $$$B | with $A as $X: $$$B | $X = $A | $X += $A | return $A | raise $A | assert $A | $F($A, $$$R) | $F($$$R, $A) | $O.$M($A) | [$A, $$$R] | ($A, $$$R) | if $A:\n    return $B | def $N($$$P):\n    $$$B\n    return $A",
    ),
    deletions: words("$F($$$A) | $X = $A | return $A | raise $A | if $C: $$$B | $O.$P | def $N($$$P): $$$B"),
  },
};

/** The rewrite with parentheses around every capture and every result, which cannot regroup anything. */
export function inParentheses(text, matches, template, span = { from: 0, to: text.length }, outer = undefined) {
  let result = "";
  let at = span.from;
  for (const match of matches) {
    if (match === outer || match.from < at || match.to > span.to) continue;
    const filled = template.replace(
      /\$([A-Z])/g,
      (_, name) => `(${inParentheses(text, matches, template, match.captures[name], match)})`,
    );
    result += `${text.slice(at, match.from)}(${filled})`;
    at = match.to;
  }
  return result + text.slice(at, span.to);
}
