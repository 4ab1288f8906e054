import { entryNames, readEntry, writeEntry } from "./entries";
import { type Filed, filedName, isOfThisServer, thisServer } from "./server";

/** What this browser is in a tournament: its organizer, an entrant, or both. */
export interface SavedTournament extends Filed {
  tournament: string;
  title?: string;
  organizer_token?: string;
  /** The token of a guest's entry. */
  token?: string;
  /** The registered player who entered, whose key leads to the entry. */
  player?: string;
  name?: string;
  /** The server has confirmed the entry, and with it the name. */
  entered?: boolean;
  /**
   * The entrant has withdrawn. Entering again would undo that, so the page does not do it unasked.
   */
  withdrawn?: boolean;
  /**
   * The organizer has removed the entry. If that was before the start, `entered` is false, and the
   * person can make a new entry.
   */
  removed?: boolean;
  /** The room of the entry's game, until the end of that game has been seen. */
  room?: string;
  /** Guests' entries that came from elsewhere while this browser had one, or were switched from. */
  spare_entries?: SpareEntry[];
  saved_at?: number;
}

type SpareEntry = Pick<SavedTournament, "player" | "name" | "withdrawn"> & { token: string };

/** Whether the entry was removed before the start, so that only its token is left. */
export const isEntryGone = (saved?: SavedTournament): boolean =>
  saved?.removed === true && !saved.entered;

const entryOf = (code: string, filed: Filed) => filedName(`tournament:${code}`, filed);

function readTournament(name: string): SavedTournament | undefined {
  const entry: Partial<SavedTournament> | undefined = readEntry(name);
  const tournament = entry?.tournament;
  return typeof tournament === "string" ? { ...entry, tournament } : undefined;
}

export const savedTournament = (code: string): SavedTournament | undefined =>
  readTournament(entryOf(code, thisServer())) ?? readTournament(entryOf(code, {}));

/**
 * Keeps the fields that `change` does not name, which another tab may have written. What an earlier
 * release saved stays without an id until `change` gives one.
 */
export function saveTournament(change: SavedTournament): boolean {
  const code = change.tournament;
  const before = savedTournament(code);
  const fields = { ...(before ?? thisServer()), ...change, saved_at: Date.now() };
  const stored = writeEntry(entryOf(code, fields), fields);
  if (stored && before && before.server_id !== fields.server_id) {
    writeEntry(entryOf(code, before), undefined);
  }
  return stored;
}

/** Adds what a copy has and this browser lacks. A second entry becomes a spare. */
export function restoreTournament(copy: SavedTournament): void {
  const own = savedTournament(copy.tournament);
  if (!own) return void writeEntry(entryOf(copy.tournament, copy), copy, false);
  const { tournament, title, organizer_token, token, player, name, entered, withdrawn } = copy;
  const change: SavedTournament = { tournament };
  if (title && !own.title) change.title = title;
  if (organizer_token && !own.organizer_token) change.organizer_token = organizer_token;
  const spares = own.spare_entries ?? [];
  const given = [...(copy.spare_entries ?? [])];
  if (own.token ?? own.player) {
    if (token) given.push({ token, name, withdrawn });
  } else if (token ?? player) {
    Object.assign(change, { token, player, name, entered, withdrawn });
  }
  const known = new Set([own, ...spares].map((entry) => entry.token));
  const added = given.filter((entry) => !known.has(entry.token));
  if (added.length > 0) change.spare_entries = [...spares, ...added];
  if (Object.keys(change).length > 1) saveTournament(change);
}

/** Makes the spare entry with that token the one in use, and the one in use a spare. */
export function switchEntry(tournament: string, wanted: string): void {
  const { token, name, withdrawn, spare_entries = [] } = savedTournament(tournament) ?? {};
  const entry = spare_entries.find((spare) => spare.token === wanted);
  if (!entry) return;
  const others = spare_entries.filter((spare) => spare !== entry);
  saveTournament({
    tournament,
    token: entry.token,
    name: entry.name,
    withdrawn: entry.withdrawn,
    entered: true,
    removed: undefined,
    player: undefined,
    room: undefined,
    spare_entries: token ? [{ token, name, withdrawn }, ...others] : others,
  });
}

export function forgetTournament(code: string): void {
  writeEntry(entryOf(code, thisServer()), undefined);
}

const tournamentsOfAllServers = () =>
  entryNames("tournament:").flatMap((name) => readTournament(name) ?? []);

/** The tournaments that are saved for this server, the newest first. */
export function savedTournaments(): SavedTournament[] {
  return tournamentsOfAllServers()
    .filter(isOfThisServer)
    .sort((a, b) => (b.saved_at ?? 0) - (a.saved_at ?? 0));
}

/** A registered player's entries go by name, so they follow when the host renames the player. */
export function renameEntrant(from: string, to: string): void {
  for (const { tournament, player } of savedTournaments().reverse()) {
    if (player === from) saveTournament({ tournament, player: to });
  }
}

/** Whether something of that tournament is saved for another server at this address. */
export const hasHiddenTournament = (code: string): boolean =>
  tournamentsOfAllServers().some((saved) => saved.tournament === code && !isOfThisServer(saved));
