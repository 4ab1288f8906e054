import { useStore } from "../base/store";
import type { Puzzle, Shape, Verdict } from "../net/protocol";
import { isPosition, keyOfPosition, type Position } from "../session/position";
import { entryChange, readEntry, writeEntry } from "./entries";

export interface Practice extends Shape {
  /** Without it, the level follows `progress`. */
  level?: number;
  /** The server's measure of the results so far, for each board by `keyOfShape`. */
  progress: Record<string, unknown>;
  /** The puzzle on the board. It stays until the person asks for another. */
  puzzle?: Puzzle;
  /** How many steps of the lesson are done. */
  lesson?: number;
}

const integerOrNothing = (value: unknown) => (Number.isInteger(value) ? Number(value) : undefined);

function savedPractice(): Practice {
  const saved = readEntry("puzzles") ?? {};
  const puzzle = saved.puzzle as Puzzle | undefined;
  return {
    rows: integerOrNothing(saved.rows) ?? 6,
    cols: integerOrNothing(saved.cols) ?? 7,
    n: integerOrNothing(saved.n) ?? 4,
    level: integerOrNothing(saved.level),
    progress: { ...(saved.progress as Practice["progress"]) },
    puzzle: isPosition({ ...puzzle, first: "X" }) ? puzzle : undefined,
    lesson: integerOrNothing(saved.lesson),
  };
}

export function savePractice(change: Partial<Practice>): void {
  writeEntry("puzzles", { ...savedPractice(), ...change });
}

const keyOfShape = ({ rows, cols, n }: Shape): string => `${rows}x${cols}x${n}`;

/** A board that has only easy puzzles must not lower the level on the others. */
export const progressOn = (practice: Practice): number =>
  integerOrNothing(practice.progress[keyOfShape(practice)]) ?? 0;

export function saveProgress(shape: Shape, points: number): void {
  savePractice({ progress: { ...savedPractice().progress, [keyOfShape(shape)]: points } });
}

export function usePractice(): Practice {
  useStore(entryChange);
  return savedPractice();
}

/** How far somebody has got with an exercise. */
export interface Play {
  /** The right moves so far, each with the defence's reply. */
  line: number[];
  /** The column that waits for its verdict, or was wrong. */
  tried?: number;
  /** On `tried` if there is one, and else on the last right move. */
  verdict?: Omit<Verdict, "type">;
  /** How many moves the win still takes, once `line` has begun. */
  left?: number;
  /** A column that wins so quickly, once `line` has begun. */
  solution?: number;
  /** The solution has been asked for at the end of `line`. */
  revealed?: boolean;
  /** A move has been wrong, or a solution shown. */
  missed?: boolean;
  /** It was solved at the first try and then started again, so a miss no longer counts. */
  passed?: boolean;
}

/** Each kind of exercise keeps the play of its latest one. */
export type Slot = "practice" | "daily" | "link" | "lesson" | "mistakes" | "review";

export function savedPlay(slot: Slot, position: Position): Play {
  const saved = readEntry(`exercise:${slot}`);
  const play = saved?.play as Play | undefined;
  const isOfPosition = saved?.position === keyOfPosition(position);
  return isOfPosition && Array.isArray(play?.line) ? play : { line: [] };
}

export function savePlay(slot: Slot, position: Position, play: Play): void {
  writeEntry(`exercise:${slot}`, { position: keyOfPosition(position), play });
}

export function forgetPlay(slot: Slot): void {
  writeEntry(`exercise:${slot}`, undefined);
}
