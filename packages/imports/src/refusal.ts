// How following a move ends when it cannot keep what the program does.

/** The message says why, and what would mend it. */
export class Refusal extends Error {
  /** The step that it is due to. By default, the first that moved anything. */
  readonly step?: number;

  constructor(message: string, step?: number) {
    super(message);
    this.step = step;
  }
}

/** A refusal because files would load differently. Another way of writing the imports may avoid it. */
export class LoadingRefusal extends Refusal {
  /** `circle`: a name is needed before it is there. `order`, `lost` and `gained`: statements run in another order, or others do. */
  readonly kind: "circle" | "order" | "lost" | "gained";
  /** The line of code that is the cause, quoted and with its file. */
  readonly culprit?: string;

  constructor(kind: LoadingRefusal["kind"], message: string, culprit?: string) {
    super(message);
    this.kind = kind;
    this.culprit = culprit;
  }
}
