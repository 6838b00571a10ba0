export interface EditorSettings {
  readonly fuzzyMatch: boolean;
  readonly fuzzyThreshold: number;
  readonly unseen: "refuse" | "allow";
  readonly lineLabels: "anchors" | "numbers";
  readonly syntaxCheck: boolean;
  /** Whether a partial read names the blocks around it. */
  readonly selectionRange: boolean;
  readonly bashView: boolean;
  readonly bashViewMaxFiles: number;
  readonly bashViewMaxRows: number;
}

export const DEFAULT_SETTINGS: EditorSettings = {
  fuzzyMatch: true,
  fuzzyThreshold: 0.95,
  unseen: "refuse",
  lineLabels: "anchors",
  syntaxCheck: true,
  selectionRange: true,
  bashView: true,
  bashViewMaxFiles: 10,
  bashViewMaxRows: 2000,
};
