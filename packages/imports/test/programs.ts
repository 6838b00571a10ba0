// Random programs of a few modules, in JavaScript and in Python, whose output depends on the order in which they load.

/** In a form, `NAME` is what it declares, and `<kind>` stands for an earlier name of that kind. */
const JAVASCRIPT = {
  number: [
    "const NAME = 3;",
    "const NAME = <number> + 1;",
    "const NAME = <function>();",
    "const NAME = <list>.length;",
    "const NAME = <box>.items.length;",
    "const NAME = (() => <list>.push(0))();",
    "const NAME = new <class>().size();",
    "const NAME = (globalThis.ticks = (globalThis.ticks ?? 0) + 1);",
    "const NAME = Number(`${<list>}`.length);",
    "const { length: NAME } = <list>;",
    "let NAME = 1;\nNAME += <list>.length;",
    "const NAME = Number(process.env.STAGE ?? 0);",
  ],
  list: [
    "const NAME = [];",
    "const NAME = <list>;",
    "const NAME = [...<list>];",
    "const NAME = <box>.items;",
    "const NAME = Array.from([1, 2], (n) => n * <function>());",
    "const NAME = <number> > 2 ? <list> : [];",
    "const NAME = [...new Set(<list>)];",
  ],
  box: [
    "const NAME = { items: <list> };",
    "const NAME = {\n  get items() {\n    <list>.push(9);\n    return [1];\n  },\n};",
    "const NAME = Object.freeze({ items: <list>, run: <function> });",
    "class NAME {\n  static items = [<number>];\n}",
  ],
  function: [
    "function NAME() {\n  return 7;\n}",
    "function NAME(n = <number>) {\n  return n;\n}",
    "const NAME = () => <list>.length;",
    "const NAME = () => <function>() + <number>;",
    "function NAME() {\n  return <box>.items.push(<number>);\n}",
    "const NAME = ((calls) => () => ++calls)(0);",
    'function NAME() {\n  console.log("NAME");\n  return 1;\n}',
    "const NAME = <function>;",
  ],
  class: [
    "class NAME {\n  size() {\n    return <number>;\n  }\n}",
    "class NAME extends <class> {}",
    "class NAME {\n  static made = 0;\n  n = ++this.constructor.made;\n  size() {\n    return this.n;\n  }\n}",
    "class NAME {\n  static {\n    <list>.push(5);\n  }\n  size() {\n    return 0;\n  }\n}",
  ],
  step: [
    "<list>.push(<number>);",
    "<list>.length = 1;",
    "<list>[0] = 8;",
    "<box>.items.push(3);",
    "for (const list of [<list>]) list.push(4);",
    "Object.assign(<list>, [6, 6, 6]);",
    "try {\n  <function>();\n} catch {}",
    "<class>.prototype.size = () => 99;",
    "console.log(<number>);",
    'process.env.STAGE = "2";',
    "new <class>();",
  ],
};

const PYTHON = {
  number: [
    "NAME = 3",
    "NAME = <number> + 1",
    "NAME = <function>()",
    "NAME = len(<list>)",
    "NAME = len(<box>.items)",
    "NAME = (lambda: <list>.append(0) or 2)()",
    "NAME = <class>().size()",
    'NAME = len(f"{<list>}")',
    "NAME = sum(1 for _ in <list>)",
    "NAME = 1\nNAME += len(<list>)",
    'NAME = int(os.environ.get("STAGE", 0))',
    "try:\n    NAME = <list>[0]\nexcept IndexError:\n    NAME = 0",
  ],
  list: [
    "NAME = []",
    "NAME = <list>",
    "NAME = <list> + [1]",
    "NAME = <box>.items",
    "NAME = [n * <function>() for n in (1, 2)]",
    "NAME = <list> if <number> > 2 else []",
    "NAME: list = sorted(<list>, key=lambda n: <function>())",
  ],
  box: [
    "class NAME:\n    items = <list>",
    "class NAME:\n    items = [<number>]",
    'NAME = type("Box", (), {"items": <list>})',
  ],
  function: [
    "def NAME():\n    return 7",
    "def NAME(n=<number>):\n    return n",
    "def NAME(seen=[]):\n    seen.append(1)\n    return len(seen)",
    "NAME = lambda: len(<list>)",
    "def NAME():\n    return <function>() + <number>",
    "def NAME():\n    <box>.items.append(<number>)\n    return 1",
    'def NAME():\n    print("NAME")\n    return 1',
    "@(lambda f: <list>.append(2) or f)\ndef NAME():\n    return 4",
    "NAME = <function>",
  ],
  class: [
    "class NAME:\n    def size(self):\n        return <number>",
    "class NAME(<class>):\n    pass",
    "class NAME:\n    made = 0\n\n    def size(self):\n        type(self).made += 1\n        return self.made",
    "class NAME:\n    def __init_subclass__(cls):\n        <list>.append(5)\n\n    def size(self):\n        return 0",
  ],
  step: [
    "<list>.append(<number>)",
    "del <list>[1:]",
    "<list>[:0] = [8]",
    "<list> += [7]",
    "<box>.items.append(3)",
    "for items in [<list>]:\n    items.append(4)",
    "while len(<list>) < 2:\n    <function>()\n    break",
    "<class>.size = lambda self: 99",
    "print(<number>)",
    'os.environ["STAGE"] = "2"',
    "assert <function>() >= 0",
  ],
};

export const LANGUAGES = {
  js: {
    forms: JAVASCRIPT,
    command: [process.execPath],
    files: { "package.json": '{"type": "module"}' },
    head: () => [],
    offered: (text) => `export ${text}`,
    importOf: (module, names, isMain) => `import { ${names.join(", ")} } from "./${isMain ? "p/" : ""}${module}.js";`,
    wholeImportOf: (module) => `import * as ${module} from "./p/${module}.js";`,
    show: (value) => `console.log(JSON.stringify(${value}));`,
    values: { function: "NAME()", class: "new NAME().size()", box: "NAME.items" },
    loader: (path) => ["--input-type=module", "--eval", `await import("./${path}")`],
    gap: "\n\n",
  },
  py: {
    forms: PYTHON,
    command: ["python3", "-B"],
    files: { "p/__init__.py": "" },
    head: (code) => (code.includes("os.") ? ["import os"] : []),
    offered: (text) => text,
    importOf: (module, names, isMain) => `from ${isMain ? "p" : ""}.${module} import ${names.join(", ")}`,
    wholeImportOf: (module) => `from p import ${module}`,
    show: (value) => `print(${value})`,
    values: { function: "NAME()", class: "NAME().size()", box: "NAME.items" },
    loader: (path) => ["-c", `import ${path.slice(0, -3).replace("/", ".")}`],
    gap: "\n\n\n",
  },
};

const MODULES = ["one", "two", "three", "four"];
const KINDS = ["number", "list", "list", "box", "function", "function", "class", "step"];

/** A module of a few statements, which use its own names and some of `known`. */
function moduleOf(language, module, known, pick) {
  const symbols = [];
  const used = new Set();
  const statements = [];
  for (let count = pick([2, 3, 4, 5, 6]); statements.length < count; ) {
    const kind = pick(KINDS);
    const form = pick(language.forms[kind]);
    const candidates = (wanted) => [...known, ...symbols].filter((symbol) => symbol.kind === wanted);
    if (Array.from(form.matchAll(/<(\w+)>/g)).some(([, wanted]) => candidates(wanted).length === 0)) continue;
    const isPrivate = pick([true, false, false, false]);
    const name = `${isPrivate ? "_" : ""}${module}_${kind}${statements.length}`;
    const text = form.replaceAll("NAME", name).replace(/<(\w+)>/g, (_, wanted) => {
      const symbol = pick(candidates(wanted));
      used.add(symbol);
      return symbol.name;
    });
    statements.push(kind === "step" || isPrivate ? text : language.offered(text));
    if (kind !== "step") symbols.push({ name, kind, module, isPrivate });
  }
  const imported = Map.groupBy(
    known.filter((symbol) => used.has(symbol)),
    (symbol) => symbol.module,
  );
  const imports = Array.from(imported, ([from, names]) =>
    language.importOf(
      from,
      names.map(({ name }) => name),
    ),
  );
  const head = [...language.head(statements.join()), ...imports].join("\n");
  return { symbols, text: `${[head, ...statements].filter(Boolean).join(language.gap)}\n` };
}

/** A program, and a step that moves one or two of its symbols. `pick` gives one item of a list. */
export function programOf(extension, pick) {
  const language = LANGUAGES[extension];
  const pathOf = (module) => `p/${module}.${extension}`;
  const files = { ...language.files };
  const symbols = [];
  for (const module of MODULES) {
    const visible = MODULES.filter(() => pick([true, false]));
    const known = symbols.filter((symbol) => !symbol.isPrivate && visible.includes(symbol.module));
    const made = moduleOf(language, module, known, pick);
    files[pathOf(module)] = made.text;
    symbols.push(...made.symbols);
  }
  if (symbols.length === 0) return programOf(extension, pick);

  const moved = pick(symbols);
  const shown = symbols.filter(
    (symbol) => !symbol.isPrivate && (symbol === moved || pick([true, false, false, false])),
  );
  const byModule = Map.groupBy(shown, (symbol) => symbol.module);
  const order = [...byModule.keys()]
    .map((module) => [pick([1, 2, 3, 4]), module])
    .sort()
    .map(([, module]) => module);
  const whole = order.filter(() => pick([true, false, false]));
  const imports = order.map((module) =>
    whole.includes(module)
      ? language.wholeImportOf(module)
      : language.importOf(
          module,
          byModule.get(module).map(({ name }) => name),
          true,
        ),
  );
  const shows = shown.map(({ name, kind, module }) =>
    language.show(
      (language.values[kind] ?? "NAME").replace("NAME", whole.includes(module) ? `${module}.${name}` : name),
    ),
  );
  files[`main.${extension}`] = `${[...imports, "", ...shows].join("\n")}\n`;

  const second = pick([undefined, undefined, pick(symbols.filter(({ module }) => module === moved.module))]);
  const target = pick(["new", "new", pick(MODULES.filter((module) => module !== moved.module))]);
  const names = [...new Set([moved, second ?? moved])].map(({ name }) => name);
  return {
    files,
    step: { path: pathOf(target), source: { path: pathOf(moved.module), symbol: names.join(", "), move: true } },
  };
}
