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
  /** The room of the entry's game, until the end of that game has been seen. */
  room?: string;
  saved_at?: number;
}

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

/** Whether something of that tournament is saved for another server at this address. */
export const hasHiddenTournament = (code: string): boolean =>
  tournamentsOfAllServers().some((saved) => saved.tournament === code && !isOfThisServer(saved));
