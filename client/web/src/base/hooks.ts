import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { tabTitle } from "./title";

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

/** Keeps a list's deadlines true, as no event comes while they draw nearer. */
export function useDeadlines(): void {
  useNow(true, 30_000);
}

/** Whether `condition` has held for a while, so that what passes in a blink is never shown. */
export function useLasting(condition: boolean, ms = 400): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    if (!condition) return;
    const timer = setTimeout(() => setLasted(true), ms);
    return () => clearTimeout(timer);
  }, [condition, ms]);
  return condition && lasted;
}

/** Keeps the screen on while `wanted`. Browsers allow that only on HTTPS and at localhost. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = () => void lock?.then((held) => held?.release());
    // A lock is lost whenever the page is hidden, and may be refused to save the battery.
    const request = () => {
      release();
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      release();
    };
  }, [wanted]);
}

export function useTitle(title: string): void {
  useLayoutEffect(() => tabTitle.update({ page: title }), [title]);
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
