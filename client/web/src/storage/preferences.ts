import { Store } from "../base/store";
import { keyPrefix, readEntry, writeEntry } from "./entries";

const defaults = {
  name: "",
  /** "light", "dark", or empty to follow the system. */
  theme: "",
  sound: false,
  mute_chat: false,
  rows: 6,
  cols: 7,
  n: 4,
  /** 0 for no clock. */
  seconds: 0,
  increment: 0,
  level: 2,
  /** 0 for a game that is played at one sitting. */
  days: 0,
  swap: false,
  rated: false,
};

export type Preferences = typeof defaults;

function load(): Preferences {
  const saved = readEntry("preferences") ?? {};
  const fields = Object.entries(defaults).map(([key, usual]) => [
    key,
    typeof saved[key] === typeof usual ? saved[key] : usual,
  ]);
  return Object.fromEntries(fields);
}

export const preferences = new Store(load());

export function prefer(change: Partial<Preferences>): void {
  preferences.update(change);
  writeEntry("preferences", { ...readEntry("preferences"), ...change });
}

addEventListener("storage", ({ key }) => {
  if (key === `${keyPrefix}preferences`) preferences.update(load());
});
