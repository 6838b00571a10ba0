// Times one move that 2,000 files have to follow, in each language.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { openWorkspace } from "@multiedit/editor";
import { type Tree, workspace } from "@multiedit/testkit";
import { times } from "./fixtures.ts";
import { median, type Table, timed } from "./table.ts";

const IMPORTERS = 2000;
const FOLDERS = 50;
const ROUNDS = 3;

/** A project in which every importer uses `area`, and the step that moves it. */
interface Job {
  readonly files: Tree;
  readonly importer: (n: number, folder: number) => Tree;
  readonly step: object;
}

const moveArea = (from: string, symbol: string, to: string) => ({
  path: to,
  source: { path: from, symbol, move: true },
});

const JOBS: Record<string, Job> = {
  TypeScript: {
    files: { "lib/shapes.ts": "export function area(n: number) {\n  return n * n;\n}\n\nexport const sides = 4;\n" },
    importer: (n, folder) => ({
      [`app/p${folder}/m${n}.ts`]: `import { area } from "../../lib/shapes.ts";\n\nexport function task${n}() {\n  return area(${n});\n}\n`,
    }),
    step: moveArea("lib/shapes.ts", "area", "lib/sizes.ts"),
  },
  Go: {
    files: {
      "go.mod": "module m\n\ngo 1.21\n",
      "shapes/shapes.go": "package shapes\n\nfunc Area(n int) int {\n\treturn n * n\n}\n\nconst Sides = 4\n",
    },
    importer: (n, folder) => ({
      [`app/p${folder}/m${n}.go`]: `package p${folder}\n\nimport "m/shapes"\n\nfunc Task${n}() int {\n\treturn shapes.Area(${n})\n}\n`,
    }),
    step: moveArea("shapes/shapes.go", "Area", "sizes/sizes.go"),
  },
  Rust: {
    files: {
      "Cargo.toml": '[package]\nname = "m"\nedition = "2021"\n',
      "src/lib.rs": `mod shapes;\n${times(IMPORTERS, (n) => `pub mod m${n};\n`).join("")}`,
      "src/shapes.rs": "pub(crate) fn area(n: u32) -> u32 {\n    n * n\n}\n\npub(crate) const SIDES: u32 = 4;\n",
    },
    importer: (n) => ({
      [`src/m${n}.rs`]: `use crate::shapes::area;\n\npub fn task${n}() -> u32 {\n    area(${n})\n}\n`,
    }),
    step: moveArea("src/shapes.rs", "area", "src/sizes.rs"),
  },
  Java: {
    files: {
      "src/shapes/Area.java":
        "package shapes;\n\npublic class Area {\n  public static int of(int n) {\n    return n * n;\n  }\n}\n",
    },
    importer: (n, folder) => ({
      [`src/p${folder}/M${n}.java`]: `package p${folder};\n\nimport shapes.Area;\n\nclass M${n} {\n  int size = Area.of(${n});\n}\n`,
    }),
    step: { path: "src/shapes/Area.java", action: "rename", new: "src/sizes/Area.java" },
  },
};

/** The time of a job's move, in a new project and a new editor. */
async function timeOf({ files, importer, step }: Job): Promise<number> {
  const cwd = workspace(Object.assign({}, files, ...times(IMPORTERS, (n) => importer(n, n % FOLDERS))), { git: true });
  execFileSync("git", ["add", "--all"], { cwd });
  const { editor, close } = await openWorkspace(cwd, { stateFolder: workspace() });
  const time = await timed(async () => {
    const { ok, text } = await editor.edit({ edits: [step] });
    assert(ok, text);
  });
  await close();
  return time;
}

export async function importers(): Promise<Table> {
  const timesByLanguage = new Map(Object.keys(JOBS).map((language): [string, number[]] => [language, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [language, job] of Object.entries(JOBS)) timesByLanguage.get(language)?.push(await timeOf(job));
  }
  const rows = Array.from(timesByLanguage, ([language, all]) => [language, median(all)]);
  return { title: "A move with 2,000 importers", head: ["Language", "Time, ms"], rows };
}
