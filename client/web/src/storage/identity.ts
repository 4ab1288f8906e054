import { Store } from "../base/store";
import {
  entryChange,
  entryNames,
  readEntry,
  removeEntry,
  restoreEntry,
  writeEntry,
} from "./entries";
import { newToken } from "./seats";
import { type Filed, filedName, isOfThisServer, server, thisServer } from "./server";

export interface SavedPlayer extends Filed {
  name: string;
  key: string;
  /** When this key became the one in use. */
  saved_at?: number;
  /** The server did not know the key when it was last asked. */
  refused?: boolean;
  /** The key is set aside for another player's, and is used only when the person switches to it. */
  spare?: boolean;
}

interface SavedPassword extends Filed {
  password: string;
}

/** What this browser can show to the server. A guest on an open server has none of it. */
interface Identity {
  /** Who this browser plays as: the first of `players` whose key has not been refused. */
  player?: SavedPlayer;
  /**
   * The keys to log in with, the latest first. A refused key is kept and tried again, as its host
   * may put a newer database back.
   */
  players: SavedPlayer[];
  /** The first of `players`, if every key was refused, so that this browser is a guest. */
  refused?: SavedPlayer;
  spares: SavedPlayer[];
  password?: SavedPassword;
  /** A player whose key belongs to another server at this address. */
  hidden?: SavedPlayer;
}

function readPlayer(entry: string): SavedPlayer | undefined {
  const { version, ...fields } = readEntry(entry) ?? {};
  const { name, key } = fields;
  return typeof name === "string" && typeof key === "string" ? { ...fields, name, key } : undefined;
}

function readPassword(filed: Filed): SavedPassword | undefined {
  const password = readEntry(filedName("password", filed))?.password;
  return typeof password === "string" ? { ...filed, password } : undefined;
}

/** A player saved by version 1.0.0 has no server id, and is in the one entry of that version. */
const entryOf = (player: SavedPlayer) =>
  player.server_id ? `${filedName("player", player)}:${player.key}` : "player";

function load(): Identity {
  const all = entryNames("player")
    .flatMap((entry) => readPlayer(entry) ?? [])
    .sort((a, b) => (b.saved_at ?? 0) - (a.saved_at ?? 0));
  const own = all.filter(isOfThisServer);
  const players = own.filter(({ spare }) => !spare);
  const player = players.find(({ refused }) => !refused);
  return {
    player,
    players,
    refused: player ? undefined : players[0],
    spares: own.filter(({ spare }) => spare),
    password: readPassword(thisServer()) ?? readPassword({}),
    hidden: all.find((saved) => !isOfThisServer(saved)),
  };
}

export const identity = new Store(load());

/** This store is updated when connections have to log in anew. */
export const identityChange = new Store({});

server.subscribe(() => identity.update(load()));

entryChange.subscribe(() => {
  const { name, isOwn } = entryChange.value;
  if (!/^(player|password|$)/.test(name)) return;
  const { player, password } = identity.value;
  const now = load();
  identity.update(now);
  const isSame = now.player?.key === player?.key && now.password?.password === password?.password;
  if (!isOwn && !isSame) identityChange.update({});
});

/** Files a key under this server's id. False if the browser stores nothing. */
function filePlayer({ name, key }: SavedPlayer, spare?: true): boolean {
  const player = { name, key, ...thisServer(), saved_at: Date.now(), spare };
  const stored = writeEntry(entryOf(player), player);
  for (const entry of ["player", ...entryNames("registration")]) {
    if (stored && readPlayer(entry)?.key === key) writeEntry(entry, undefined);
  }
  return stored;
}

/** Makes a key that the server has accepted the one in use. False if the browser stores nothing. */
export const notePlayer = (player: SavedPlayer): boolean => filePlayer(player);

/** Notes that the server does not know a key, unless the person has given the key up meanwhile. */
export function noteRefusal(player: SavedPlayer): void {
  const saved = readPlayer(entryOf(player));
  if (saved && !saved.refused) writeEntry(entryOf(player), { ...saved, refused: true });
}

export const saveSparePlayer = (player: SavedPlayer): boolean => filePlayer(player, true);

/**
 * Logs in with a key that a person has given or registered. Whoever this browser played as before
 * becomes a spare. False if the browser stores nothing.
 */
export function savePlayer(player: SavedPlayer): boolean {
  const before = identity.value.player;
  const stored = notePlayer(player);
  if (before && before.key !== player.key) saveSparePlayer(before);
  identityChange.update({});
  return stored;
}

/**
 * Deletes a key. Call this only for a key that the person has just been shown, and has agreed to
 * give up, or whose player they have deleted.
 */
export function forgetPlayer(player: SavedPlayer): void {
  removeEntry(entryOf(player));
  identityChange.update({});
}

/** Adds a copy of a key. A copy never takes the place of the player who is in use. */
export function restorePlayer(player: SavedPlayer): void {
  const inUse = identity.value.player;
  if (inUse?.key === player.key) return;
  restoreEntry(entryOf(player), inUse && !player.refused ? { ...player, spare: true } : player);
}

/** Files a password that the server has accepted under that server's id. */
export function notePassword(password: string): void {
  const stored = writeEntry(filedName("password", thisServer()), { password });
  if (stored && readPassword({})?.password === password) writeEntry("password", undefined);
}

export function savePassword(password: string): void {
  notePassword(password);
  identityChange.update({});
}

export const restorePassword = (password: string): void =>
  restoreEntry(filedName("password", thisServer()), { password });

interface Registration {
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
  writeEntry(entry, { name, key });
  return { key, refused: () => writeEntry(entry, undefined) };
}
