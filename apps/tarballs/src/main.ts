// `pnpm run tarballs`
import { join, relative } from "node:path";
import { packAll, ROOT } from "./pack.ts";

for (const { tarball } of packAll(join(ROOT, "tarballs"))) console.log(relative(ROOT, tarball));
