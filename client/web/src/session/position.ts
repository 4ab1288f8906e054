import type { Cell, Result, Seat, Shape } from "../net/protocol";
import { moverAt } from "../net/protocol";

export interface Position extends Shape {
  first: Seat;
  moves: number[];
}

/** Few servers allow more, and a million cells would hang the tab. */
export const isHuge = ({ rows, cols }: Shape): boolean => Math.max(rows, cols) > 100;

/** Whether something that was stored has the form of a position that can be drawn. */
export function isPosition(stored?: Partial<Position>): stored is Position {
  const { rows, cols, n, moves } = stored ?? {};
  const isSize = (size = 0) => Number.isInteger(size) && size >= 1 && size <= 1000;
  return [rows, cols, n].every(isSize) && Array.isArray(moves) && moves.every(Number.isInteger);
}

export const keyOfPosition = ({ rows, cols, n, first, moves }: Position): string =>
  [rows, cols, n, first, moves].join();

/** Each column's pieces, from the bottom. */
export type Stacks = Seat[][];

/** From the `board` of a `state`, which has the top row first. */
export function stacksOfBoard(board: string[]): Stacks {
  const upwards = [...board].reverse();
  return Array.from(board[0] ?? "", (_, column) =>
    upwards.map((row) => row[column]).filter((piece) => piece === "X" || piece === "O"),
  );
}

export function stack({ cols, first, moves }: Position): { stacks: Stacks; last?: Cell } {
  const stacks: Stacks = Array.from({ length: cols }, () => []);
  let last: Cell | undefined;
  for (const [ply, column] of moves.entries()) {
    last = { column, row: (stacks[column]?.push(moverAt(first, ply)) ?? 0) - 1 };
  }
  return { stacks, last };
}

const directions = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
] as const;

/** Every piece of every run of `n` or more through the top piece of a column. */
function winningCells(stacks: Stacks, column: number, n: number): Cell[] {
  const row = (stacks[column]?.length ?? 0) - 1;
  const beyond = (up: number, right: number) => {
    const cells: Cell[] = [];
    for (let step = 1; ; step++) {
      const cell = { row: row + step * up, column: column + step * right };
      if (stacks[cell.column]?.[cell.row] !== stacks[column]?.[row]) return cells;
      cells.push(cell);
    }
  };
  const lines = directions
    .map(([up, right]) => [...beyond(up, right), ...beyond(-up, -right)])
    .filter((others) => others.length + 1 >= n);
  return lines.length ? [{ row, column }, ...lines.flat()] : [];
}

/**
 * How the position's last move ended the game, if it did. A board that takes moves without the
 * server must know this before the next tap. A test holds it to the server's rules.
 */
export function endingOf(position: Position): Result | undefined {
  const { rows, cols, n, first, moves } = position;
  const { stacks, last } = stack(position);
  const cells = last ? winningCells(stacks, last.column, n) : [];
  if (cells.length) return { winner: moverAt(first, moves.length - 1), reason: "line", cells };
  return moves.length === rows * cols ? { winner: null, reason: "full" } : undefined;
}

/** Addresses count columns from 1, as people do. */
export function queryOfPosition({ rows, cols, n, first, moves }: Position): string {
  const played = moves.length ? `&moves=${moves.map((column) => column + 1).join()}` : "";
  return `rows=${rows}&cols=${cols}&n=${n}${played}${first === "O" ? "&first=O" : ""}`;
}

export const pathOfPosition = (position: Position): string =>
  `analysis?${queryOfPosition(position)}`;

/** The board, or a sentence that says what is wrong with the address. */
export function shapeInQuery(query: URLSearchParams): Shape | string {
  const shape = { rows: 6, cols: 7, n: 4 };
  for (const key of ["rows", "cols", "n"] as const) {
    const value = Number(query.get(key) ?? shape[key]);
    if (!Number.isInteger(value) || value < 1 || value > 1000) {
      return `“${key}” must be a whole number from 1 to 1000.`;
    }
    shape[key] = value;
  }
  return shape;
}

export const movesInQuery = (query: URLSearchParams): string =>
  query.get("pos") || query.get("moves") || "";

export const hasPosition = (query: URLSearchParams): boolean =>
  ["rows", "cols", "n", "pos", "moves"].some((key) => query.has(key));

/**
 * Reads back what `queryOfPosition` wrote. Any other way to write a position, and any illegal one,
 * gives nothing, and is for the server to read.
 */
export function positionInQuery(query: URLSearchParams): Position | undefined {
  const shape = shapeInQuery(query);
  const text = movesInQuery(query);
  if (typeof shape === "string" || query.has("pos") || !/^([1-9]\d*(,|$))*$/.test(text)) return;
  const moves = text.match(/\d+/g)?.map((word) => Number(word) - 1) ?? [];
  const stacks: Stacks = Array.from({ length: shape.cols }, () => []);
  for (const [ply, column] of moves.entries()) {
    const pieces = stacks[column];
    if (!pieces || pieces.push(moverAt("X", ply)) > shape.rows) return;
    if (ply + 1 < moves.length && winningCells(stacks, column, shape.n).length) return;
  }
  return { ...shape, moves, first: query.get("first")?.toUpperCase() === "O" ? "O" : "X" };
}
