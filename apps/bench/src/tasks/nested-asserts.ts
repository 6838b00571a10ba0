// A task: rewrite calls that a regular expression cannot tell from their look-alikes.
import { bash, filesOf, type Task } from "./task.ts";

const project = (equal: (left: string, right: string) => string) =>
  filesOf(["basket", "calendar", "ledger", "matrix", "parser", "router"], (name) => [
    `tests/test_${name}.py`,
    `import unittest

from app import ${name}


class ${name[0].toUpperCase() + name.slice(1)}Test(unittest.TestCase):
    def test_build(self):
        ${equal(`${name}.build(1, 2)`, "(1, 2)")}
        ${equal(`len(${name}.split("a, b", ","))`, "2")}
        ${equal(`${name}.merge([1, 2], {"k": (3, 4)})`, `${name}.merge([1, 2], dict(k=(3, 4)))`)}

    def test_report(self):
        # Was: self.assertEqual(report, None)
        report = ${name}.report(width=max(10, 20))
        ${equal("report.title", '"Totals (net, gross)"')}
        self.assertNotEqual(report.rows, [])
        self.assertIn("self.assertEqual(a, b)", report.hint)
        ${equal("sorted(report.keys(), key=str.lower)", '["a", "b"]')}

    def test_empty(self):
        with ${name}.scratch() as scratch:
            scratch.assertEqual(0, 0)
            ${equal("scratch.count(min(0, 1), None)", "0")}
`,
  ]);

const LOOK = "grep -rn assertEqual tests | head -12";

export const nestedAsserts: Task = {
  name: "Nested `assertEqual` beside look-alikes",
  prompt: "In tests/, turn each call self.assertEqual(a, b) into `assert a == b`. Leave comments and strings alone.",
  before: project((left, right) => `self.assertEqual(${left}, ${right})`),
  after: project((left, right) => `assert ${left} == ${right}`),
  ourLook: bash(LOOK),
  steps: [{ glob: "tests/*.py", ast: "self.assertEqual($A, $B)", new: "assert $A == $B", count: "all" }],
  look: LOOK,
  builtIn: [
    bash(`python3 - <<'EOF'
import ast,glob
for f in glob.glob("tests/*.py"):
 s=t=open(f).read()
 g=lambda n:ast.get_source_segment(s,n)
 for n in ast.walk(ast.parse(s)):
  if isinstance(n,ast.Call) and g(n.func)=="self.assertEqual":
   t=t.replace(g(n),"assert "+" == ".join(map(g,n.args)))
 open(f,"w").write(t)
EOF`),
  ],
};
