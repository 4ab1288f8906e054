import { Store } from "../base/store";
import { keyPrefix, readEntry, writeEntry } from "./entries";
import { newToken } from "./seats";

export interface SavedPlayer {
  name: string;
  key: string;
}

/** What every connection logs in with. A guest on an open server has neither. */
export interface Identity {
  player?: SavedPlayer;
  password?: string;
}

function readPlayer(entry: string): SavedPlayer | undefined {
  const { name, key } = readEntry(entry) ?? {};
  return typeof name === "string" && typeof key === "string" ? { name, key } : undefined;
}

function load(): Identity {
  const password = readEntry("password")?.password;
  return {
    player: readPlayer("player"),
    password: typeof password === "string" ? password : undefined,
  };
}

export const identity = new Store(load());

/** With nobody, it logs out. False if the browser stores nothing. */
export function savePlayer(player: SavedPlayer | undefined): boolean {
  const saved = writeEntry("player", player);
  writeEntry("registration", undefined);
  identity.update({ player });
  return saved;
}

export function savePassword(password: string): void {
  writeEntry("password", { password });
  identity.update({ password });
}

let attempt: SavedPlayer | undefined;

/** The same key each time that `name` is tried, so that a lost reply does not lose the name. */
export function keyToRegister(name: string): string {
  attempt = readPlayer("registration") ?? attempt;
  if (attempt?.name !== name) attempt = { name, key: newToken() };
  writeEntry("registration", attempt);
  return attempt.key;
}

addEventListener("storage", ({ key }) => {
  if (key === `${keyPrefix}player` || key === `${keyPrefix}password`) identity.update(load());
});
