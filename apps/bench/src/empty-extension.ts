// An extension that does nothing.
/** Loaded by pi, to show how much of our start-up any extension costs. */
export default function empty(): void {}
