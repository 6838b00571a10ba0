// Each language's own parser as a judge, with real code for it. `judge(texts)` gives for each text null if it does not
// parse, and else its declarations and other statements as `[path, first line, last line, print]`. A print holds all
// that a declaration means but its members: its code, comment, docstring and directives, and a Go constant's value.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY, workspace } from "@multiedit/testkit";
import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";
import { definePython, pythonLibrary } from "../../../syntax/test/python.ts";
import { codeIn } from "../../../syntax/test/real-code.ts";
import { typescriptFiles } from "../../../syntax/test/rewrite-cases.ts";

const HERE = import.meta.dirname;

function byProgram(extension, commandIn) {
  return (texts) => {
    const cwd = workspace(Object.fromEntries(texts.map((text, n) => [`${n}${extension}`, text])));
    const input = texts.map((_, n) => join(cwd, `${n}${extension}`)).join("\n");
    const folder = workspace();
    cpSync(HERE, folder, { recursive: true });
    const [program, ...args] = commandIn;
    const output = execFileSync(program, args, { cwd: folder, input, encoding: "utf8", maxBuffer: 1 << 29 });
    return output
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
  };
}

function scriptDeclarations(api, text) {
  const lease = api.createSourceFile("/a.ts", text);
  const { sourceFile } = lease;
  const lineAt = (offset) => sourceFile.getLineAndCharacterOfPosition(offset).line + 1;
  const list = (node, holder, isFirst) => {
    if (node.kind === SyntaxKind.EmptyStatement || node.kind === SyntaxKind.SemicolonClassElement) return [];
    const path = [...holder, (node.name ?? node.declarationList?.declarations[0].name)?.text ?? ""];
    if (node.kind === SyntaxKind.Constructor) path[holder.length] = "constructor";
    const members =
      node.kind === SyntaxKind.EnumDeclaration
        ? undefined
        : node.kind === SyntaxKind.ModuleDeclaration
          ? node.body?.statements
          : node.members;
    const start = node.getStart(sourceFile);
    const code = text.slice(start, members ? members.pos : node.end).replace(/(\s*\/\/.*)*\s*;$/, "");
    const doc = node.jsDoc?.at(-1);
    const comment = doc ? text.slice(text.lastIndexOf("/**", doc.end - 3), doc.end) : "";
    // Across a gap, a comment that opens the file is about the file.
    const isOwn = !isFirst || !/\n\s*\n/.test(text.slice(doc?.end, start));
    const own = [path, lineAt(start), lineAt(node.end), `${isOwn ? comment : ""}${code}`.replace(/\s+/g, " ")];
    return [own, ...[...(members ?? [])].flatMap((member) => list(member, path, false))];
  };
  const found = [...sourceFile.statements].flatMap((node, n) => list(node, [], n === 0));
  lease.dispose();
  return found;
}

export const JUDGES = {
  typescript: {
    extension: ".ts",
    files: codeIn("TYPESCRIPT_SRC", ".ts") ?? typescriptFiles,
    judge(texts) {
      const api = new API({ cwd: REPOSITORY });
      const found = texts.map((text) => scriptDeclarations(api, text));
      api.close();
      return found;
    },
  },
  python: {
    extension: ".py",
    files: pythonLibrary,
    judge(texts) {
      const declarations = definePython(readFileSync(join(HERE, "declarations.py"), "utf8"), "declarations");
      return texts.map((text) => JSON.parse(declarations(text)));
    },
  },
  go: { extension: ".go", files: codeIn("GO_SRC", ".go"), judge: byProgram(".go", ["go", "run", "declarations.go"]) },
  rust: {
    extension: ".rs",
    files: codeIn("RUST_SRC", ".rs"),
    judge: byProgram(".rs", ["cargo", "run", "--quiet", "--release", "--manifest-path", "rust/Cargo.toml"]),
  },
  java: {
    extension: ".java",
    files: codeIn("JAVA_SRC", ".java"),
    judge: byProgram(".java", ["java", "Declarations.java"]),
  },
};
