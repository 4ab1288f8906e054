import { useLayoutEffect, useReducer } from "preact/hooks";

/** A value that components can follow. */
export class Store<T extends object> {
  private readonly listeners = new Set<() => void>();

  constructor(public value: T) {}

  update(change: Partial<T>): void {
    this.value = { ...this.value, ...change };
    for (const listener of [...this.listeners]) listener();
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export function useStore<T extends object>(store: Store<T>): T {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const drawn = store.value;
  useLayoutEffect(() => {
    if (store.value !== drawn) redraw();
    return store.subscribe(redraw);
  }, [store]);
  return drawn;
}
