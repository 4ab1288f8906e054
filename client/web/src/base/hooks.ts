import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

/** Makes something once, and closes it when the component goes. */
export function useOwned<T extends { close(): void }>(make: () => T): T {
  const owned = useMemo(make, []);
  useLayoutEffect(() => () => owned.close(), [owned]);
  return owned;
}

/** `performance.now()`, drawn again and again while `ticking`. */
export function useNow(ticking: boolean, everyMs = 100): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    if (!ticking) return;
    const timer = setInterval(() => setTick((tick) => tick + 1), everyMs);
    return () => clearInterval(timer);
  }, [ticking, everyMs]);
  return performance.now();
}

export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · Connect-N` : "Connect-N";
  }, [title]);
}

/** Hears the keys that no field or dialog has a use for. `handle` says whether it took the key. */
export function useKeys(handle: (key: string, target: Element) => boolean): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const target = event.target as Element;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (target.closest("input, select, textarea, dialog")) return;
      const held = event.repeat && (event.key === "Enter" || event.key === " ");
      if (held || latest.current(event.key, target)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
