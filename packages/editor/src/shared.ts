// Counts the users of a shared resource.
/** Resources that several workspaces use at once, by key. Each is closed when its last user lets go. */
export class Shared<T> {
  private readonly open = new Map<string, { readonly value: Promise<T>; users: number }>();
  private readonly close: (value: T) => void;

  constructor(close: (value: T) => void) {
    this.close = close;
  }

  /** The resource for `key`, made by `create` if no one is using it, and the function that lets go of it. */
  async use(key: string, create: () => Promise<T>): Promise<[T, () => void]> {
    const entry = this.open.get(key) ?? { value: create(), users: 0 };
    this.open.set(key, entry);
    entry.users++;
    const value = await entry.value;
    let isHeld = true;
    const release = () => {
      if (!isHeld) return;
      isHeld = false;
      if (--entry.users > 0) return;
      this.open.delete(key);
      this.close(value);
    };
    return [value, release];
  }
}
