import { root } from "../base/router";

const version = 1;
/** Two servers may share an origin, each under its own path. */
export const keyPrefix = `connectn:${root.pathname}:`;

type Entry = Record<string, unknown>;

function parse(name: string): Entry | undefined {
  try {
    return JSON.parse(localStorage.getItem(keyPrefix + name) ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Nothing if the entry is missing, damaged or of another version. */
export function readEntry(name: string): Entry | undefined {
  const entry = parse(name);
  return entry?.version === version ? entry : undefined;
}

/** False if the browser stores nothing. What a later version wrote is never overwritten. */
export function writeEntry(name: string, fields: object | undefined): boolean {
  if (Number(parse(name)?.version) > version) return false;
  try {
    if (fields) localStorage.setItem(keyPrefix + name, JSON.stringify({ ...fields, version }));
    else localStorage.removeItem(keyPrefix + name);
    return true;
  } catch {
    return false;
  }
}

export function entryNames(start: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(keyPrefix + start))
      .map((key) => key.slice(keyPrefix.length));
  } catch {
    return [];
  }
}
