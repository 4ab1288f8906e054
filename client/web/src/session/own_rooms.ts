import { Store } from "../base/store";
import { tabTitle } from "../base/title";
import type { ListedRoom, MessageOf, Seat } from "../net/protocol";
import { type HeldSeat, savedSeats } from "../storage/seats";

export interface OwnRoom extends ListedRoom {
  /** When the move is due or the challenge expires, in milliseconds since 1970. */
  dueAt?: number;
}

interface OwnRooms {
  rooms: OwnRoom[];
  /** The `welcome` of the connection whose list this is. Until the next has one, the old list stands. */
  listedOn?: MessageOf<"welcome">;
  /** Rises with each new list, and whenever a game begins or ends. A move leaves it alone. */
  version: number;
  /** The room that this tab is in. The server sends no updates of a seat that the tab holds. */
  here?: { room: string; seat: Seat | null };
}

/** The open rooms and challenges of this browser's player and saved seats. alerts.ts fills it. */
export const ownRooms = new Store<OwnRooms>({ rooms: [], version: 0 });

export const waitsForOwner = ({ challenge, turn, seat }: Partial<ListedRoom>): boolean =>
  challenge === true || (turn !== undefined && turn === seat);

/** A game on the clock cannot wait, and one with no deadline can wait the longest. */
const deadlineOf = ({ clock, challenge, dueAt }: OwnRoom) =>
  clock && !challenge ? 0 : (dueAt ?? Number.MAX_VALUE);

export const byUrgency = (a: OwnRoom, b: OwnRoom): number => deadlineOf(a) - deadlineOf(b);

/** The moves and challenges that wait, apart from what this tab shows. The most urgent is first. */
export function waitingElsewhere({ rooms, here }: OwnRooms): OwnRoom[] {
  const isShown = ({ room, challenge }: OwnRoom) => room === here?.room && (here.seat || challenge);
  return rooms.filter((room) => waitsForOwner(room) && !isShown(room)).sort(byUrgency);
}

/** The challenges that wait for this player's answer. The first to expire is first. */
export const challengesIn = (rooms: OwnRoom[]): OwnRoom[] =>
  rooms.filter(({ challenge }) => challenge).sort(byUrgency);

/** A challenge has no seat until it is accepted. */
export function heldSeatIn({ room, seat, challenge }: ListedRoom): HeldSeat | undefined {
  if (challenge) return undefined;
  return savedSeats().find((saved) => saved.room === room && saved.seat === seat) ?? { room, seat };
}

ownRooms.subscribe(() => tabTitle.update({ waiting: waitingElsewhere(ownRooms.value).length }));
