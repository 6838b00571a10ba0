// The edit of the sample project that the demo and several tests make.
import { join } from "node:path";
import { type Pi, REPOSITORY } from "./pi.ts";
import { anchorsIn, readTree, workspace } from "./workspace.ts";

/** A temporary copy of the sample project. */
export const sampleProject = (): string => workspace(readTree(join(REPOSITORY, "examples/shop")), { git: true });

/** The four-step change to the sample project, given what `read` showed of `src/users.ts`. */
function mainChange(shown: string) {
  const anchors = anchorsIn(shown);
  const carts =
    'import { repo } from "./repo.ts";\n\nexport const fetchCart = (id: string) => repo.find("carts", id);\n';
  return {
    edits: [
      { path: "src/users.ts", from: anchors[6], to: anchors[9], action: "delete" },
      { path: "src/carts.ts", new: carts },
      { glob: "src/**/*.ts", old: "repo.find(", new: "repo.get(", count: "all" },
      { path: "modules.json", json: "/modules/-", new: { name: "carts", path: "src/carts.ts" } },
    ],
  };
}

/** Has the scripted model read one file and make the change. */
export async function runMainJob(pi: Pi) {
  const read = await pi.call("read", { path: "src/users.ts" });
  const request = mainChange(read.text);
  return { read, request, result: await pi.call("edit", request) };
}
