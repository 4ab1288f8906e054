import type { RequestOf, Seat } from "../net/protocol";
import { entryNames, readEntry, removeEntry, restoreEntry, writeEntry } from "./entries";
import { type Filed, isOfThisServer } from "./server";

export type SeatRequest = RequestOf<"create" | "match">;

/** Each seat has a storage entry of its own, so that tabs never overwrite each other's. */
export interface SavedSeat extends Filed {
  token: string;
  room?: string;
  seat?: Seat;
  /** Until the room is known: what to send again to learn it. */
  request?: SeatRequest;
  /** The room has days for each move, so it may outlast the browser's local storage. */
  slow?: boolean;
  /** The room's latest game had ended when the server was last asked. */
  finished?: boolean;
  /** The server did not know the room when it was last asked, as after restoring an old backup. */
  unrecorded?: boolean;
  /** When the server was last asked about an `unrecorded` seat. */
  asked_at?: number;
  saved_at?: number;
}

/** A registered player's seat needs no token. */
export type HeldSeat = Partial<SavedSeat>;

/** `randomUUID` would need a secure context. */
export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function saveSeat(seat: SavedSeat): boolean {
  const name = `seat:${seat.token}`;
  return writeEntry(name, { slow: readEntry(name)?.slow, ...seat, saved_at: Date.now() });
}

export const restoreSeat = (seat: SavedSeat): void => restoreEntry(`seat:${seat.token}`, seat);

/** Notes that `room` has days for each move. */
export function markSlow(room: string): void {
  for (const seat of savedSeats()) {
    if (seat.room === room && !seat.slow) writeEntry(`seat:${seat.token}`, { ...seat, slow: true });
  }
}

/** Notes what the server has said of a seat's room. The seat keeps its place in the order. */
export function markSeat(token: string, marks: Pick<SavedSeat, "finished" | "unrecorded">): void {
  const saved = readEntry(`seat:${token}`);
  const isNews = Object.entries(marks).some(([mark, value]) => Boolean(saved?.[mark]) !== value);
  const asked_at = marks.unrecorded ? Date.now() : undefined;
  if (saved && (isNews || asked_at)) writeEntry(`seat:${token}`, { ...saved, ...marks, asked_at });
}

/**
 * Of seats that are in order from the newest, the `unrecorded` ones to ask about again. The server
 * counts each code that it does not know as a wrong guess against the whole address, except a
 * repeated one. So it is asked about the newest, and a few others in turn, each after ten minutes.
 */
export function unrecordedSeatsToAskAbout(seats: SavedSeat[]): SavedSeat[] {
  const unrecorded = seats.filter((seat) => seat.unrecorded);
  const inTurn = unrecorded
    .slice(1)
    .filter(({ asked_at = 0 }) => Math.abs(Date.now() - asked_at) >= 10 * 60_000)
    .sort((a, b) => (a.asked_at ?? 0) - (b.asked_at ?? 0));
  return [...unrecorded.slice(0, 1), ...inTurn.slice(0, 3)];
}

export const forgetSeat = (token: string): boolean => removeEntry(`seat:${token}`);

function isSeat(entry: Partial<SavedSeat> | undefined): entry is SavedSeat {
  return (
    typeof entry?.token === "string" &&
    (typeof entry.room === "string" || typeof entry.request?.type === "string")
  );
}

function seatsOfAllServers(): SavedSeat[] {
  return entryNames("seat:")
    .map((name): Partial<SavedSeat> | undefined => readEntry(name))
    .filter(isSeat)
    .sort((a, b) => (b.saved_at ?? 0) - (a.saved_at ?? 0));
}

/** The seats that are saved for this server, the newest first. */
export const savedSeats = (): SavedSeat[] => seatsOfAllServers().filter(isOfThisServer);

/** The server's limit for the tokens of one `alerts`. */
const mostFollowed = 100;

/**
 * The seats in which a move may come to wait. Those of finished slow games are among them, as an
 * offer of a rematch outlasts its maker's departure there.
 */
export function seatsToFollow(): SavedSeat[] {
  const known = savedSeats().filter(({ room, unrecorded }) => room && !unrecorded);
  return [
    ...known.filter(({ finished }) => !finished),
    ...known.filter(({ finished, slow }) => finished && slow),
  ].slice(0, mostFollowed);
}

/** Whether a seat in `room` is saved for another server at this address. */
export const hasHiddenSeat = (room: string): boolean =>
  seatsOfAllServers().some((seat) => seat.room === room && !isOfThisServer(seat));

/**
 * Leaves out all but the first of several tokens for one seat, which a restored backup can cause.
 */
export function oneForEachSeat(seats: SavedSeat[]): SavedSeat[] {
  const places = new Set<string>();
  return seats.filter(({ room, seat, token }) => {
    const place = room ? `${room}:${seat}` : token;
    return !places.has(place) && places.add(place);
  });
}
