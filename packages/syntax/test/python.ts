// CPython, as built for WebAssembly by Pyodide: a judge that needs nothing but npm, and a library of real code.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";
import { loadPyodide } from "pyodide";

const JUDGES = `
import ast, json, re, sys, warnings, zipfile
warnings.simplefilter("ignore")

def library():
    archive = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
    return json.dumps([[name, archive.read(name).decode()] for name in sorted(archive.namelist()) if name.endswith(".py")])

def complaint(text):
    try:
        compile(text, "a.py", "exec", dont_inherit=True)
    except SyntaxError as error:
        return error.msg

def functions(text):
    lines = text.split("\\n")
    found = [node for node in ast.walk(ast.parse(text)) if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef))]
    whole = lambda node: "\\n".join(lines[node.lineno - 1 : node.end_lineno]) + "\\n"
    return json.dumps([("class A:\\n" if node.col_offset else "") + whole(node) for node in found])

def extents(text):
    def walk(node, prefix):
        children, blocks = list(ast.iter_child_nodes(node)), set()
        for child, below in zip(children, children[1:] + [None]):
            is_block = isinstance(child, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef))
            target = child.targets[0] if isinstance(child, ast.Assign) else getattr(child, "target", None) if isinstance(child, ast.AnnAssign) else None
            if is_block:
                blocks.add(child.name)
                yield [prefix + child.name, min(part.lineno for part in [child, *child.decorator_list]) - 1, child.end_lineno]
            elif isinstance(target, ast.Name) and isinstance(node, (ast.Module, ast.ClassDef)) and target.id not in blocks:
                has_docstring = isinstance(below, ast.Expr) and isinstance(getattr(below.value, "value", None), str)
                yield [prefix + target.id, child.lineno - 1, (below if has_docstring else child).end_lineno]
            if not isinstance(child, ast.expr):
                yield from walk(child, prefix + child.name + "." if is_block else prefix)
    return json.dumps(list(walk(ast.parse(text), "")))

def statements(text):
    lines = text.split("\\n")
    def walk(node):
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.stmt):
                first = min(part.lineno for part in [child, *getattr(child, "decorator_list", [])])
                lead, rest = lines[child.lineno - 1].encode()[: child.col_offset], lines[child.end_lineno - 1].encode()[child.end_col_offset :]
                yield {"from": first - 1, "to": child.end_lineno, "isAlone": not lead.strip() and rest.strip()[:1] in b"#"}
            yield from walk(child)
    return json.dumps(list(walk(ast.parse(text))))

class Plain(ast.NodeTransformer):
    def __init__(self, gone):
        self.gone = gone
    def visit(self, node):
        if isinstance(node, (ast.stmt, ast.expr)) and (node.lineno, node.col_offset, node.end_lineno, node.end_col_offset) in self.gone:
            return None
        if isinstance(node, ast.Expr) and self.visit(node.value) is None:
            return None
        return super().visit(node)
    def visit_Call(self, node):
        self.generic_visit(node)
        return node.args[0] if getattr(node.func, "id", "") == "MARK" else node
    def visit_BoolOp(self, node):
        self.generic_visit(node)
        first = node.values[0]
        if isinstance(first, ast.BoolOp) and type(first.op) is type(node.op):
            node.values[:1] = first.values
        return node

def tree(text, gone):
    def place(offset):
        return text.count("\\n", 0, offset) + 1, offset - text.rfind("\\n", 0, offset) - 1
    # A match may end in the comments after its last token, and a node of Python's never does.
    ends = lambda start, end: [end] + [found.start() for found in re.compile(r"\\s*#").finditer(text, start, end)]
    spans = {place(span["from"]) + place(end) for span in json.loads(gone) for end in ends(span["from"], span["to"])}
    try:
        return ast.dump(Plain(spans).visit(ast.parse(text)))
    except (SyntaxError, AttributeError, IndexError):
        return None
`;

const pyodide = await loadPyodide();
pyodide.runPython(JUDGES);
const judges = Object.fromEntries(
  ["library", "complaint", "functions", "extents", "statements", "tree"].map((name) => [
    name,
    pyodide.globals.get(name),
  ]),
);

/** Why Python's compiler refuses a text, if it does. */
export const complaintOf = (text) => judges.complaint(text);

export const functionsIn = (text) => JSON.parse(judges.functions(text));

/**
 * Each function, class, top-level variable and field as `[full name, first line, line after]`. The string under a
 * variable is part of it, and a statement that reassigns a function's name is none.
 */
export const pythonExtents = (text) => JSON.parse(judges.extents(text));

/** The lines of every statement, and whether it has them to itself. */
export const pythonStatements = (text) => JSON.parse(judges.statements(text));

export const ruffFormatted = (text, options) => new Workspace(options, PositionEncoding.Utf16).format(text);

/** The syntax tree without the nodes at `gone`, and with `MARK(x)` as `x`. Undefined if the text does not parse. */
export const pythonTree = (text, gone = []) => judges.tree(text, JSON.stringify(gone));

/** The standard library as `[name, text]`: Pyodide's, or the one in the folder `PYTHON_LIB`. */
export function pythonLibrary(folder = process.env.PYTHON_LIB) {
  if (!folder) return JSON.parse(judges.library());
  const names = readdirSync(folder, { recursive: true }).filter(
    (name) => name.endsWith(".py") && !name.includes("site-packages"),
  );
  const textOf = (name) => new TextDecoder().decode(readFileSync(join(folder, name))).replaceAll("\r\n", "\n");
  return names.sort().map((name) => [name, textOf(name)]);
}

/** Runs a program, and gives the function of that name in it. */
export function definePython(program, name) {
  const globals = pyodide.toPy({});
  pyodide.runPython(program, { globals });
  return globals.get(name);
}
