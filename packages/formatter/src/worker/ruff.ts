// Ruff's formatter, as WebAssembly.
import { PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";

/** Throws if the text or the settings cannot be read. */
export function format(text: string, settings: object): string {
  const workspace = new Workspace(settings, PositionEncoding.Utf16);
  try {
    return workspace.format(text);
  } finally {
    workspace.free();
  }
}
