// What `cat -A` and the dump programs make of their input.

/** Which characters `cat` spells out. */
export interface Escapes {
  readonly controls: boolean;
  readonly tabs: boolean;
  readonly ends: boolean;
}

function spelled(byte: number): string {
  if (byte >= 0x80) return `M-${spelled(byte - 0x80)}`;
  return byte < 0x20 || byte === 0x7f ? `^${String.fromCharCode(byte ^ 0x40)}` : String.fromCharCode(byte);
}

/** A line as `cat` prints it under `-v`, `-T` and `-E`. */
export function escaped(line: string, { controls, tabs, ends }: Escapes): string {
  const visible = controls
    ? line.replace(/[^\t\n -~]+/g, (run) => Array.from(Buffer.from(run), spelled).join(""))
    : line;
  const tabbed = tabs ? visible.replaceAll("\t", "^I") : visible;
  return ends ? tabbed.replace(/\r\n$/, "^M\n").replace(/\n$/, "$$\n") : tabbed;
}

/** Whether `output` is a dump of `text`: by its bytes for xxd, and by the closing offset for od and hexdump. */
export function isDumpOf(program: string, output: string, text: string): boolean {
  const bytes = Buffer.from(text);
  const rows = output.trimEnd().split("\n");
  if (program === "xxd") {
    const digits = rows.map((row) => row.replace(/^\w+: (.*?) {2}.*$/, "$1").replaceAll(" ", "")).join("");
    return digits.toLowerCase() === bytes.toString("hex");
  }
  return [8, 10, 16].some((radix) => bytes.length.toString(radix) === rows[rows.length - 1].replace(/^0+(?=.)/, ""));
}
