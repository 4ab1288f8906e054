import type { Players } from "../net/protocol";
import type { TurningPoint } from "../session/analyst";
import { isPosition, keyOfPosition, type Position } from "../session/position";
import { readEntry, writeEntry } from "./entries";

export interface Mistake {
  /** As it was before the move. */
  position: Position;
  point: TurningPoint;
  players: Players;
  /** The address of the game's replay. */
  path: string;
}

export interface Mistakes {
  /** Those still to be mended, in the order in which they are asked. */
  open: Mistake[];
  /** The games that have been searched for mistakes, the latest first. */
  reviewed: string[];
}

const mostMistakes = 50;
const mostReviewed = 100;

export function savedMistakes(): Mistakes {
  const { open, reviewed } = readEntry("mistakes") ?? {};
  const isWhole = (mistake?: Partial<Mistake>) =>
    isPosition(mistake?.position) &&
    mistake.point?.played &&
    mistake.point.better &&
    mistake.players;
  return {
    open: Array.isArray(open) ? open.filter(isWhole) : [],
    reviewed: Array.isArray(reviewed) ? reviewed : [],
  };
}

const isSame = (a: Mistake, b: Mistake) => keyOfPosition(a.position) === keyOfPosition(b.position);

export function addMistakes(game: string, found: Mistake[]): void {
  const { open, reviewed } = savedMistakes();
  const fresh = found.filter((mistake) => !open.some((known) => isSame(known, mistake)));
  // The first is on the board, so room is made behind it.
  const [first, ...others] = [...open, ...fresh];
  writeEntry("mistakes", {
    open: first ? [first, ...others.slice(1 - mostMistakes)] : [],
    reviewed: [game, ...reviewed].slice(0, mostReviewed),
  });
}

/** One that is not `mended` is asked again after the others. */
export function leaveMistake(mistake: Mistake, { mended }: { mended: boolean }): void {
  const saved = savedMistakes();
  const others = saved.open.filter((known) => !isSame(known, mistake));
  writeEntry("mistakes", { ...saved, open: mended ? others : [...others, mistake] });
}
