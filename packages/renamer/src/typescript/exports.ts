// What modules export, by TypeScript's checker. It sees through `export *`, into installed packages too.
import type { Api } from "./api.ts";

/** Those of `modules` that export every one of `names`. Their projects have to be loaded. */
export async function exporting(api: Api, modules: readonly string[], names: readonly string[]): Promise<string[]> {
  await api.settle();
  const { snapshot } = (await api.ask("getCurrentLanguageServerSnapshot", { changes: { ensurePrograms: true } })) ?? {};
  if (snapshot === undefined) return [];
  const found: string[] = [];
  for (const file of modules) {
    const project = (await api.ask("getDefaultProjectForFile", { snapshot, file }))?.handle;
    const symbol =
      project === undefined
        ? undefined
        : (await api.ask("getSymbolOfSourceFile", { snapshot, project, file }))?.reference;
    if (project === undefined || !symbol) continue;
    const members = await api.askEach(
      "getMemberInModuleExports",
      names.map((name) => ({ snapshot, project, symbol, name })),
    );
    if (members.every(Boolean)) found.push(file);
  }
  await api.ask("release", { snapshot });
  return found;
}
