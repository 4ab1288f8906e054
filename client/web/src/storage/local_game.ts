import { seats } from "../net/protocol";
import type { LocalGame } from "../session/local_game";
import { entryNames, readEntry, writeEntry } from "./entries";

/** The longest side of a board that is played at one screen. A larger one would hang the tab. */
export const longestLocalSide = 100;

const isWithin = (value: unknown, least: number, most: number) =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

export function isLocalGame(game?: Partial<LocalGame> | null): game is LocalGame {
  if (!game) return false;
  const { rows, cols = 0, n, first, moves, names, wins, left } = game;
  return (
    [rows, cols].every((side) => isWithin(side, 1, longestLocalSide)) &&
    [n, game.game, game.revision].every((count) => isWithin(count, 1, Infinity)) &&
    seats.some((seat) => seat === first) &&
    Array.isArray(moves) &&
    moves.every((column) => isWithin(column, 0, cols - 1)) &&
    seats.every(
      (seat) =>
        typeof names?.[seat] === "string" &&
        Number.isFinite(wins?.[seat]) &&
        Number.isFinite(left?.[seat]),
    )
  );
}

/** The game that is on the board at this screen. */
export function savedLocalGame(): LocalGame | undefined {
  const game = readEntry("local") as Partial<LocalGame> | undefined;
  return isLocalGame(game) ? game : undefined;
}

/** A game that has ended, or was left for a new one. */
export interface PlayedGame extends LocalGame {
  saved_at: number;
}

const mostGames = 100;
/** A few games on huge boards must not crowd the keys and seats out of the browser's storage. */
const mostMoves = 20_000;

export const idOfLocalGame = ({ started_at = 0, game }: LocalGame): string =>
  `${started_at}-${game}`;

const entryOf = (game: LocalGame) => `played:${idOfLocalGame(game)}`;

/** The games that were played at this screen, the newest first. Each is also a `Position`. */
export function recentLocalGames(): PlayedGame[] {
  return entryNames("played:")
    .map((name) => readEntry(name) as Partial<PlayedGame> | undefined)
    .filter((game): game is PlayedGame => isWithin(game?.saved_at, 0, 1e15) && isLocalGame(game))
    .sort((a, b) => b.saved_at - a.saved_at);
}

function keep(game: LocalGame): void {
  const isWorthKeeping = game.moves.length > 0 && game.result?.reason !== "aborted";
  // A finished game is saved again whenever it is shown, and is to keep its date.
  if (!isWorthKeeping || readEntry(entryOf(game))?.result) return;
  writeEntry(entryOf(game), { ...game, saved_at: Date.now() });
  let moves = 0;
  for (const [newer, played] of recentLocalGames().entries()) {
    moves += played.moves.length;
    if (newer >= mostGames || moves > mostMoves) writeEntry(entryOf(played), undefined);
  }
}

/** Puts `game` on the board. It is kept if it has ended, and so is a game that it replaces. */
export function saveLocalGame(game: LocalGame): void {
  const last = savedLocalGame();
  if (last && idOfLocalGame(last) !== idOfLocalGame(game)) keep(last);
  writeEntry("local", game);
  if (game.result) keep(game);
}
