import type { RequestOf, Seat } from "../net/protocol";
import { entryNames, readEntry, writeEntry } from "./entries";

export type SeatRequest = RequestOf<"create" | "match">;

/** Each has an entry of its own, so that tabs never overwrite each other's. */
export interface SavedSeat {
  token: string;
  room?: string;
  seat?: Seat;
  /** Until the room is known: what to send again to learn it. */
  request?: SeatRequest;
  saved_at?: number;
}

/** A registered player's seat needs no token. */
export type HeldSeat = Partial<SavedSeat>;

/** `randomUUID` would need a secure context. */
export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const saveSeat = (seat: SavedSeat): boolean =>
  writeEntry(`seat:${seat.token}`, { ...seat, saved_at: Date.now() });

export const forgetSeat = (token: string): boolean => writeEntry(`seat:${token}`, undefined);

function isSeat(entry: Partial<SavedSeat> | undefined): entry is SavedSeat {
  return (
    typeof entry?.token === "string" &&
    (typeof entry.room === "string" || typeof entry.request?.type === "string")
  );
}

/** The newest first. */
export function savedSeats(): SavedSeat[] {
  return entryNames("seat:")
    .map((name): Partial<SavedSeat> | undefined => readEntry(name))
    .filter(isSeat)
    .sort((a, b) => (b.saved_at ?? 0) - (a.saved_at ?? 0));
}
