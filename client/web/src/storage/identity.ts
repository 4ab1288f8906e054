import { Store } from "../base/store";
import { entryNames, keyPrefix, readEntry, writeEntry } from "./entries";
import { newToken } from "./seats";
import { type Filed, filedName, isOfThisServer, server, thisServer } from "./server";

export interface SavedPlayer extends Filed {
  name: string;
  key: string;
  /** When this key became the one in use. */
  saved_at?: number;
}

export interface SavedPassword extends Filed {
  password: string;
}

/** What this browser can show to the server. A guest on an open server has none of it. */
export interface Identity {
  /** The first of `players`. */
  player?: SavedPlayer;
  /** The latest first. A refused key is kept, as its host may put a newer database back. */
  players: SavedPlayer[];
  password?: SavedPassword;
  /** A player whose key belongs to another server at this address. */
  hidden?: SavedPlayer;
}

/** What the browser has refused to store. It lasts until the page is left. */
const unstored = new Map<string, Record<string, unknown>>();

const read = (name: string) => unstored.get(name) ?? readEntry(name);

function write(name: string, fields: object | undefined): boolean {
  const stored = writeEntry(name, fields);
  if (stored || !fields) unstored.delete(name);
  else unstored.set(name, { ...fields });
  return stored;
}

function readPlayer(entry: string): SavedPlayer | undefined {
  const { version, ...fields } = read(entry) ?? {};
  const { name, key } = fields;
  return typeof name === "string" && typeof key === "string" ? { ...fields, name, key } : undefined;
}

function readPassword(filed: Filed): SavedPassword | undefined {
  const password = read(filedName("password", filed))?.password;
  return typeof password === "string" ? { ...filed, password } : undefined;
}

/** The second release had one entry, for its only player. */
const entryOf = (player: SavedPlayer) =>
  player.server_id ? `${filedName("player", player)}:${player.key}` : "player";

function load(): Identity {
  const all = [...new Set([...entryNames("player"), ...unstored.keys()])]
    .flatMap((entry) => (entry.startsWith("player") && readPlayer(entry)) || [])
    .sort((a, b) => (b.saved_at ?? 0) - (a.saved_at ?? 0));
  const players = all.filter(isOfThisServer);
  return {
    player: players[0],
    players,
    password: readPassword(thisServer()) ?? readPassword({}),
    hidden: all.find((player) => !isOfThisServer(player)),
  };
}

export const identity = new Store(load());

const reload = () => identity.update(load());
server.subscribe(reload);

/**
 * This store is updated when a person has changed the identity, so that connections log in anew.
 */
export const identityChange = new Store({});

/** Makes a key that the server has accepted the one in use. False if the browser stores nothing. */
export function notePlayer({ name, key }: SavedPlayer): boolean {
  const player = { name, key, ...thisServer(), saved_at: Date.now() };
  const stored = write(entryOf(player), player);
  if (stored && readPlayer("player")?.key === key) write("player", undefined);
  for (const entry of entryNames("registration")) {
    if (stored && readPlayer(entry)?.key === key) write(entry, undefined);
  }
  reload();
  return stored;
}

/** The same, for a key that a person has just given or registered. */
export function savePlayer(player: SavedPlayer): boolean {
  const stored = notePlayer(player);
  identityChange.update({});
  return stored;
}

/**
 * Deletes a key. Call this only for a key that the person has just been shown, and has agreed to
 * give up.
 */
export function forgetPlayer(player: SavedPlayer): void {
  write(entryOf(player), undefined);
  reload();
  identityChange.update({});
}

/** Files a password that the server has accepted under that server's id. */
export function notePassword(password: string): void {
  const stored = write(filedName("password", thisServer()), { password });
  if (stored && readPassword({})?.password === password) write("password", undefined);
  reload();
}

export function savePassword(password: string): void {
  notePassword(password);
  identityChange.update({});
}

export interface Registration {
  key: string;
  /** To be called if the server refuses. It keeps a key that an earlier try may have registered. */
  refused: () => void;
}

/** The same key each time that `name` is tried, so that a lost reply does not lose the name. */
export function startRegistration(name: string): Registration {
  const entry = `${filedName("registration", thisServer())}:${name}`;
  const earlier = [entry, "registration"].map(readPlayer).find((saved) => saved?.name === name);
  if (earlier) return { key: earlier.key, refused: () => {} };
  const key = newToken();
  write(entry, { name, key });
  return { key, refused: () => write(entry, undefined) };
}

addEventListener("storage", ({ key }) => {
  if (!["player", "password"].some((name) => key?.startsWith(keyPrefix + name))) return;
  const { player, password } = identity.value;
  reload();
  const now = identity.value;
  if (now.player?.key !== player?.key || now.password?.password !== password?.password) {
    identityChange.update({});
  }
});
