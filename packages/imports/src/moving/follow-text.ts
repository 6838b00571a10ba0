// The stages by which text that has come to another file keeps the meaning of its names.
import type { Context } from "../language.ts";
import type { Transfer } from "../relocations.ts";
import { checkLookups, checkPatches } from "../unfollowed/lookups.ts";
import { checkOtherFiles } from "../unfollowed/other-files.ts";
import { warnOfOwnPlace } from "../unfollowed/own-place.ts";
import { checkInstanceState, makeRoom } from "./arrivals.ts";
import { takeCompanions } from "./companions.ts";
import { followImporters } from "./importers.ts";
import { bringNeeds } from "./needs.ts";
import { ensureLoads, mendOldFile } from "./old-file.ts";
import { unqualifyOwnNames } from "./own-module.ts";
import { canBeRead, noteRelocations, takeInHeads } from "./transfers.ts";

/** Mends the files that text has come to and left, and all that import what it declares. */
export async function followText(context: Context, candidates: readonly Transfer[]): Promise<void> {
  const { project, language, transfers, relocations } = context;
  for (const transfer of candidates)
    if ((await language.receive(context, transfer)) && (await canBeRead(context, transfer))) transfers.push(transfer);
  const moves = transfers.filter(({ isMove }) => isMove);

  for (const transfer of transfers) await takeInHeads(context, transfer);
  for (const transfer of moves) await noteRelocations(context, transfer);
  for (const transfer of transfers) await takeCompanions(context, transfer);
  for (const transfer of moves) await checkInstanceState(context, transfer);
  await language.settle?.(context);
  for (const transfer of transfers) await makeRoom(context, transfer);

  for (const transfer of moves) await checkPatches(context, transfer);
  for (const from of relocations.keys()) {
    await checkLookups(context, from, await followImporters(context, from));
    await checkOtherFiles(context, from);
  }
  for (const transfer of transfers) await unqualifyOwnNames(context, transfer);
  for (const transfer of transfers) await bringNeeds(context, transfer);
  for (const path of new Set([...moves.map(({ from }) => from), ...relocations.keys()]))
    await mendOldFile(context, path);
  if (context.strategy.importers === "follow, loading both")
    for (const { from, to } of moves) await ensureLoads(context, to, from);

  for (const { to, pieces, step } of transfers) warnOfOwnPlace(context, await project.parsed(to), pieces, step);
}
