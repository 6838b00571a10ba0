# Lists a text's declarations and other statements as [path, first line, last line, print]. See `index.ts`.
import ast, inspect, json, warnings

warnings.simplefilter("ignore")


def is_string(node):
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) and isinstance(node.value.value, str)


def declarations(text):
    try:
        tree = ast.parse(text)
    except SyntaxError:
        return "null"
    for node in filter(is_string, ast.walk(tree)):
        node.value.value = inspect.cleandoc(node.value.value)
    lines, found = text.split("\n"), []

    def comment_above(first, column):
        above = []
        while first > 1 and lines[first - 2].lstrip().startswith("#") and lines[first - 2].index("#") <= column:
            first -= 1
            above.append(lines[first - 1].strip())
        return above if first > 1 else []

    def walk(body, path):
        for n, node in enumerate(body):
            previous, following = body[n - 1] if n else None, body[n + 1] if n + 1 < len(body) else None
            if is_string(node) and isinstance(previous, (ast.Assign, ast.AnnAssign)):
                continue
            target = node.name if isinstance(node, ast.TypeAlias) else node.targets[0] if isinstance(node, ast.Assign) else node.target if isinstance(node, ast.AnnAssign) else None
            name = getattr(target, "id", "") or getattr(node, "name", "")
            first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
            members = node.body if isinstance(node, ast.ClassDef) else []
            if members:
                node.body = []
            docstring = following if target and is_string(following) else None
            own = [ast.dump(node), docstring and ast.dump(docstring), name and comment_above(first, node.col_offset), n == 0 and is_string(node)]
            found.append([[*path, name], first, (docstring or node).end_lineno, repr(own)])
            walk(members, [*path, name])

    walk(tree.body, [])
    return json.dumps(found)
