import { entryNames, readEntry, writeEntry } from "./entries";

/** What this browser is in a tournament: its organizer, an entrant, or both. */
export interface SavedTournament {
  tournament: string;
  title?: string;
  organizer_token?: string;
  /** A guest's entry. */
  token?: string;
  /** The registered player who entered, whose key leads to the entry. */
  player?: string;
  name?: string;
  /** The server has confirmed the entry, and with it the name. */
  entered?: boolean;
  /** Entering again would undo it, so that waits for the person. */
  withdrawn?: boolean;
  /** Of the entry's game, until its end has been seen. */
  room?: string;
  saved_at?: number;
}

export function savedTournament(code: string): SavedTournament | undefined {
  const entry: Partial<SavedTournament> | undefined = readEntry(`tournament:${code}`);
  return entry?.tournament === code ? { ...entry, tournament: code } : undefined;
}

/** Keeps the fields that `change` does not name, which another tab may have written. */
export function saveTournament(change: SavedTournament): boolean {
  const fields = { ...savedTournament(change.tournament), ...change, saved_at: Date.now() };
  return writeEntry(`tournament:${change.tournament}`, fields);
}

export const forgetTournament = (code: string): boolean =>
  writeEntry(`tournament:${code}`, undefined);

/** The newest first. */
export function savedTournaments(): SavedTournament[] {
  return entryNames("tournament:")
    .flatMap((name) => savedTournament(name.slice("tournament:".length)) ?? [])
    .sort((a, b) => (b.saved_at ?? 0) - (a.saved_at ?? 0));
}
