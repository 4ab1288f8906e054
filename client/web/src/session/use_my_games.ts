import { useEffect, useMemo, useState } from "preact/hooks";
import { useStore } from "../base/store";
import type { Link } from "../net/link";
import type { GameRecord, ListedGame, Seat } from "../net/protocol";
import { hasEnded, moverAt, seatOfPlayer } from "../net/protocol";
import { entryChange } from "../storage/entries";
import { recentLocalGames } from "../storage/local_game";
import type { HeldSeat, SavedSeat } from "../storage/seats";
import { markSeat, oneForEachSeat, savedSeats, unrecordedSeatsToAskAbout } from "../storage/seats";
import { server } from "../storage/server";
import { pathOfPlayed, recordOfPlayed } from "./local_session";
import {
  byUrgency,
  challengesIn,
  heldSeatIn,
  type OwnRoom,
  ownRooms,
  waitsForOwner,
} from "./own_rooms";
import { useGames } from "./use_games";

const finishedRoomsAtOnce = 30;
/** How many of a guest's games in one room are listed. */
const rematchesListed = 10;

export interface RunningGame {
  held: HeldSeat;
  /** Missing until the server has answered about this game. */
  room?: Omit<OwnRoom, "status" | "clock"> & Pick<GameRecord, "clock">;
}

export interface FinishedGame {
  game: ListedGame;
  seat?: Seat;
  /** The replay of a game that was played at this screen. */
  localPath?: string;
  localRecord?: GameRecord;
}

export const isYourTurn = ({ held, room }: RunningGame): boolean =>
  waitsForOwner({ turn: room?.turn, seat: held.seat });

const withTurn = (record: GameRecord) => ({
  ...record,
  turn: record.players.O && moverAt(record.first, record.moves.length),
});

/**
 * Reads the saved seats' games on each connection, and at each new `version` of the own rooms. It
 * asks with `record`, which takes no seat, so a game that is open in another tab goes on.
 */
function useGuestGames(link: Link, withRematches: boolean, version: number) {
  useStore(entryChange);
  const { id } = useStore(server);
  const { welcome } = useStore(link.status);
  /** The connection on which the saved seats were last asked about. */
  const [asked, setAsked] = useState<{ on?: unknown }>({});
  const wanted = useMemo(() => ({ finishedRooms: finishedRoomsAtOnce }), []);
  // The database behind a new connection may be another one, so each starts afresh.
  /** Each room's games, the latest first. A room that the server does not know has none. */
  const records = useMemo(() => new Map<string | undefined, GameRecord[]>(), [welcome]);
  const isOver = (room?: string) => records.get(room)?.slice(0, 1).some(hasEnded);

  async function refresh({ room, token }: SavedSeat): Promise<void> {
    const isOpen = ownRooms.value.rooms.some((open) => open.room === room);
    // Nothing changes in a room that has closed.
    if (!room || (!isOpen && (isOver(room) || records.get(room)?.length === 0))) return;
    const latest = await link.request({ type: "record", room });
    if (latest?.type === "error" && latest.code === "no_such_room") {
      records.set(room, []);
      markSeat(token, { unrecorded: true });
    }
    if (latest?.type !== "record") return;
    markSeat(token, { finished: hasEnded(latest), unrecorded: false });
    const known = records.get(room) ?? [];
    const games = [latest];
    const oldest = withRematches ? Math.max(1, latest.game - rematchesListed) : latest.game;
    for (let game = latest.game - 1; game >= oldest; game--) {
      const earlier =
        known.find((record) => record.game === game && hasEnded(record)) ??
        (await link.request({ type: "record", room, game }));
      if (earlier?.type === "record") games.push(earlier);
    }
    records.set(room, games);
  }

  async function refreshAll(): Promise<void> {
    if (link.status.value.phase !== "up") return;
    const seats = oneForEachSeat(savedSeats());
    const known = seats.filter(({ unrecorded }) => !unrecorded);
    await Promise.all(
      [
        ...known.filter(({ finished }) => !finished),
        ...known.filter(({ finished }) => finished).slice(0, wanted.finishedRooms),
        ...unrecordedSeatsToAskAbout(seats),
      ].map(refresh),
    );
    if (link.status.value.phase === "up") setAsked({ on: welcome });
  }

  function showOlder(): void {
    wanted.finishedRooms += finishedRoomsAtOnce;
    void refreshAll();
  }

  useEffect(() => void refreshAll(), [welcome, version]);

  const saved = id ? oneForEachSeat(savedSeats()).filter(({ unrecorded }) => !unrecorded) : [];
  const hasOlder = saved.filter((seat) => seat.finished).length > wanted.finishedRooms;
  const running = saved
    .filter((seat) => !seat.finished && !isOver(seat.room))
    .map((held): RunningGame => {
      const latest = records.get(held.room)?.[0];
      return { held, room: latest && withTurn(latest) };
    });
  const finished = saved.flatMap(({ room, seat }) =>
    (records.get(room) ?? []).flatMap((game): FinishedGame[] =>
      hasEnded(game) ? [{ game, seat }] : [],
    ),
  );
  const answered = welcome !== undefined && asked.on === welcome;
  return { running, finished, answered, more: hasOlder ? showOlder : undefined };
}

/** The games of this browser's screen and saved seats, and of its player from any device. */
export function useMyGames(link: Link, whole: boolean) {
  const { player, phase, welcome } = useStore(link.status);
  const { rooms, version, listedOn } = useStore(ownRooms);
  const guest = useGuestGames(link, whole, version);
  const query = player && ({ type: "games" } as const);
  const { games, more } = useGames(link, query, { version, polled: false });

  const open = rooms.filter(({ status }) => status !== "over").sort(byUrgency);
  const running: RunningGame[] = [
    ...open.flatMap((room) => {
      const held = heldSeatIn(room);
      return held ? { held, room } : [];
    }),
    ...guest.running.filter(
      ({ held }) => !rooms.some(({ room, seat }) => room === held.room && seat === held.seat),
    ),
  ];
  const finished: FinishedGame[] = [
    ...(games ?? []).map((game) => ({ game, seat: seatOfPlayer(game.players, player?.name) })),
    ...guest.finished.filter(({ game }) => !seatOfPlayer(game.players, player?.name)),
    ...recentLocalGames().map((game) => ({
      game: recordOfPlayed(game),
      localPath: pathOfPlayed(game),
      localRecord: recordOfPlayed(game),
    })),
  ];
  const endOf = ({ game }: FinishedGame) => game.ended_at ?? "";
  return {
    challenges: challengesIn(open),
    running: running.sort((a, b) => Number(isYourTurn(b)) - Number(isYourTurn(a))),
    finished: finished.sort((a, b) => endOf(b).localeCompare(endOf(a))),
    more: more ?? guest.more,
    /** The server has been heard, so an empty list means that there are no games. */
    complete:
      phase === "up" && guest.answered && listedOn === welcome && (!query || games !== undefined),
  };
}
