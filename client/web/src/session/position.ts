import type { Cell, Seat, Shape } from "../net/protocol";
import { moverAt } from "../net/protocol";

export interface Position extends Shape {
  first: Seat;
  moves: number[];
}

/** Few servers allow more, and a million cells would hang the tab. */
export const isHuge = ({ rows, cols }: Shape): boolean => Math.max(rows, cols) > 100;

/** Each column's pieces, from the bottom. */
export type Stacks = Seat[][];

/** From the `board` of a `state`, which has the top row first. */
export function stacksOfBoard(board: string[]): Stacks {
  const upwards = [...board].reverse();
  return Array.from(board[0] ?? "", (_, column) =>
    upwards.map((row) => row[column]).filter((piece) => piece === "X" || piece === "O"),
  );
}

/** Only stacks the pieces: who has won is for the server to say. */
export function stack({ cols, first, moves }: Position): { stacks: Stacks; last?: Cell } {
  const stacks: Stacks = Array.from({ length: cols }, () => []);
  let last: Cell | undefined;
  for (const [ply, column] of moves.entries()) {
    last = { column, row: (stacks[column]?.push(moverAt(first, ply)) ?? 0) - 1 };
  }
  return { stacks, last };
}

/** Addresses count columns from 1, as people do. */
export function queryOfPosition({ rows, cols, n, first, moves }: Position): string {
  const played = moves.length ? `&moves=${moves.map((column) => column + 1).join()}` : "";
  return `rows=${rows}&cols=${cols}&n=${n}${played}${first === "O" ? "&first=O" : ""}`;
}

export const pathOfPosition = (position: Position): string =>
  `analysis?${queryOfPosition(position)}`;

/** The position, or a sentence that says what is wrong with the address. */
export function positionInQuery(query: URLSearchParams): Position | string {
  const shape = { rows: 6, cols: 7, n: 4 };
  for (const key of ["rows", "cols", "n"] as const) {
    const value = Number(query.get(key) ?? shape[key]);
    if (!Number.isInteger(value) || value < 1 || value > 1000) {
      return `“${key}” must be a whole number from 1 to 1000.`;
    }
    shape[key] = value;
  }
  const text = (query.get("moves") ?? "").replace(/[.)\s]+$/, "");
  const words = text.split(shape.cols < 10 && /^\d+$/.test(text) ? "" : /[,\s]+/).filter(Boolean);
  const moves: number[] = [];
  const heights = new Map<number, number>();
  for (const word of words) {
    const column = Number(word);
    const move = `Move ${moves.length + 1}`;
    if (!/^\d+$/.test(word) || column < 1 || column > shape.cols) {
      return `${move} is “${word}”, and the columns are 1 to ${shape.cols}.`;
    }
    const height = heights.get(column) ?? 0;
    if (height === shape.rows) return `${move} is in column ${column}, which is full by then.`;
    heights.set(column, height + 1);
    moves.push(column - 1);
  }
  return { ...shape, moves, first: query.get("first")?.toUpperCase() === "O" ? "O" : "X" };
}
