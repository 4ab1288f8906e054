import { useState } from "preact/hooks";
import { useKeys } from "../../base/hooks";

/** A place among moves, which are the game's until another move is tried. */
export function useLine(game: number[]) {
  const [{ line, ply }, setPlace] = useState({ line: game, ply: game.length });
  const goTo = (to: number) => setPlace({ line, ply: Math.max(0, Math.min(line.length, to)) });
  const showGameAt = (at: number) => setPlace({ line: game, ply: at });
  const fork = line.findIndex((column, index) => column !== game[index]);

  function play(column: number): void {
    const moves = [...line.slice(0, ply), column];
    const leadsInto = (known: number[]) => moves.every((move, index) => move === known[index]);
    setPlace({ line: [game, line].find(leadsInto) ?? moves, ply: moves.length });
  }

  useKeys((key) => {
    const to = { ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: line.length }[key];
    if (to !== undefined) goTo(to);
    return to !== undefined;
  });

  /** `fork` is the ply at which the line leaves the game. */
  return { line, ply, fork: fork < 0 ? undefined : fork, goTo, showGameAt, play };
}
