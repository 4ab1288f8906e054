// The page's copy of the rules, for two people at one screen, who need no server.
// tests/web/local_rules.test.ts holds it to the C++ on generated games.
import type { GameRecord, Result, Seat, Shape, State, TimeControl } from "../net/protocol";
import { moverAt, other } from "../net/protocol";
import { endingOf, stack } from "./position";

type BySeat<T> = Record<Seat, T>;

export interface LocalSettings extends Shape {
  names: BySeat<string>;
  clock?: Required<TimeControl>;
  swap?: boolean;
  /** When the first of these games began, in milliseconds since 1970. Older pages left it out. */
  started_at?: number;
}

export interface LocalGame extends LocalSettings {
  /** Counts from 1 through the rematches. */
  game: number;
  revision: number;
  first: Seat;
  moves: number[];
  swapped: boolean;
  wins: BySeat<number>;
  /** The milliseconds on each clock. */
  left: BySeat<number>;
  result?: Result;
}

/** The player to move does all of these, but for a takeback, which undoes the other's move. */
export type LocalAction =
  | { type: "move"; column: number }
  | { type: "swap" | "takeback" | "draw" | "resign" | "abort" | "rematch" };

export function newLocalGame(settings: LocalSettings, first: Seat): LocalGame {
  const time = (settings.clock?.seconds ?? 0) * 1000;
  const start = { first, moves: [], swapped: false, left: { X: time, O: time }, result: undefined };
  return { ...settings, ...start, game: 1, revision: 1, wins: { X: 0, O: 0 } };
}

export const turnOf = ({ first, moves }: LocalGame): Seat => moverAt(first, moves.length);

/** A swap is a move. */
const bothHaveMoved = ({ swapped, moves }: LocalGame) => swapped || moves.length >= 2;

export const isClockRunning = (game: LocalGame): boolean =>
  game.clock !== undefined && !game.result && bothHaveMoved(game);

export function isAllowed(game: LocalGame, action: LocalAction): boolean {
  const { result, moves, swapped } = game;
  if (result) return action.type === "rematch";
  switch (action.type) {
    case "move":
      return (stack(game).stacks[action.column]?.length ?? game.rows) < game.rows;
    case "swap":
      return game.swap === true && !swapped && moves.length === 1;
    case "takeback":
      return moves.length > (swapped ? 1 : 0);
    case "abort":
      return !bothHaveMoved(game);
    default:
      return action.type !== "rematch";
  }
}

function finished(game: LocalGame, result: Result): LocalGame {
  const { winner } = result;
  const wins = winner ? { ...game.wins, [winner]: game.wins[winner] + 1 } : game.wins;
  return { ...game, result, wins };
}

function afterMove(game: LocalGame, column: number): LocalGame {
  const mover = turnOf(game);
  const next = { ...game, moves: [...game.moves, column] };
  const ending = endingOf(next);
  if (ending) return finished(next, ending);
  const gain = isClockRunning(game) ? (game.clock?.increment ?? 0) * 1000 : 0;
  return { ...next, left: { ...game.left, [mover]: game.left[mover] + gain } };
}

function outcomeOf(game: LocalGame, action: LocalAction): LocalGame {
  switch (action.type) {
    case "move":
      return afterMove(game, action.column);
    case "swap":
      return { ...game, first: other(game.first), swapped: true };
    case "takeback":
      return { ...game, moves: game.moves.slice(0, -1) };
    case "draw":
      return finished(game, { winner: null, reason: "agreed" });
    case "resign":
      return finished(game, { winner: other(turnOf(game)), reason: "resigned" });
    case "abort":
      return finished(game, { winner: null, reason: "aborted" });
    case "rematch": {
      // Whoever did not drop the first piece drops it now. After a swap, `first` is that seat.
      const first = game.swapped ? game.first : other(game.first);
      return { ...newLocalGame(game, first), game: game.game + 1, wins: game.wins };
    }
  }
}

/** An action that is not allowed changes nothing. */
export const afterAction = (game: LocalGame, action: LocalAction): LocalGame =>
  isAllowed(game, action) ? { ...outcomeOf(game, action), revision: game.revision + 1 } : game;

/** The game once `ms` more have passed, in which a flag may fall. */
export function afterTime(game: LocalGame, ms: number): LocalGame {
  if (!isClockRunning(game)) return game;
  const turn = turnOf(game);
  const next = { ...game, left: { ...game.left, [turn]: Math.max(0, game.left[turn] - ms) } };
  if (next.left[turn] > 0) return next;
  const over = finished(next, { winner: other(turn), reason: "timeout" });
  return { ...over, revision: game.revision + 1 };
}

function playersOf({ names, wins }: LocalGame) {
  const player = (seat: Seat) => ({ name: names[seat], connected: true, wins: wins[seat] });
  return { X: player("X"), O: player("O") };
}

/** The game as a server would describe it, so that a room's widgets can draw it. */
export function stateOf(game: LocalGame): State {
  const { rows, cols, n, revision, result, clock } = game;
  const { stacks, last } = stack(game);
  const rowAt = (row: number) => stacks.map((pieces) => pieces[row] ?? "*").join("");
  const swap = game.swapped ? "taken" : isAllowed(game, { type: "swap" }) ? "open" : "allowed";
  return {
    type: "state",
    room: "",
    ...{ rows, cols, n, revision, result, last },
    game: game.game,
    status: result ? "over" : "playing",
    ply: game.moves.length,
    turn: result ? undefined : turnOf(game),
    board: Array.from({ length: rows }, (_, fromTop) => rowAt(rows - 1 - fromTop)),
    players: playersOf(game),
    spectators: 0,
    clock: clock && { ...clock, ...game.left, running: isClockRunning(game) },
    swap: game.swap ? swap : undefined,
  };
}

export function recordOf(game: LocalGame): GameRecord {
  const { rows, cols, n, first, moves, result, clock, swap, swapped } = game;
  const fields = { rows, cols, n, first, moves, result, clock, swap, swapped };
  return { type: "record", room: "", game: game.game, players: playersOf(game), ...fields };
}
