import { Store } from "./store";

/** Where the app is served, with a final slash. A proxy may have put it under a prefix. */
export const root = new URL(".", document.baseURI);

export const urlOf = (path: string): string => new URL(path || ".", root).href;

export interface Visit {
  /** Rises with each navigation, so that a page starts afresh. */
  key: number;
  /** The path below the app's root, with no slash at either end. */
  path: string;
  query: URLSearchParams;
  /** The part after # may hold a secret, so it is taken out of the address bar at once. */
  fragment: URLSearchParams;
}

function currentVisit(key: number): Visit {
  const path = location.pathname.slice(root.pathname.length).replace(/\/+$/, "");
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (location.hash) history.replaceState(history.state, "", location.href.replace(/#.*/, ""));
  return { key, path, query: new URLSearchParams(location.search), fragment };
}

export const visit = new Store(currentVisit(0));

const arrive = () => visit.update(currentVisit(visit.value.key + 1));
addEventListener("popstate", arrive);

/** `state` stays with this tab through a reload, and is never part of an address. */
export function navigate(path: string, state: unknown = null, { replace = false } = {}): void {
  if (replace) replaceAddress(path, state);
  else history.pushState(state, "", urlOf(path));
  scrollTo(0, 0);
  arrive();
}

/** Changes what a reload would open, and leaves the page as it is. */
export function replaceAddress(path: string, state: unknown = null): void {
  try {
    history.replaceState(state, "", urlOf(path));
  } catch {
    // Safari refuses more than 100 changes in 10 seconds, as a held arrow key makes.
  }
}
