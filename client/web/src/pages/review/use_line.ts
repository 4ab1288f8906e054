import { useState } from "preact/hooks";
import { useKeys } from "../../base/hooks";
import type { GameRecord } from "../../net/protocol";
import type { Position } from "../../session/position";
import { type Place, savedPlace, savePlace } from "./saved_place";

/**
 * A place among moves, which are the game's until another move is tried. The tab keeps the place
 * through a reload, and through a visit to another page.
 */
export function useLine(position: Position, record?: GameRecord) {
  const game = position.moves;
  const [place, setPlace] = useState(() => savedPlace(position, record));
  const line = place.line ?? game;
  const ply = Math.min(place.ply ?? line.length, line.length);
  const shown = { ...position, moves: line.slice(0, ply) };

  function move(to: number, along?: number[], retrying?: boolean): void {
    const moves = along ?? game;
    const next: Place = {
      line: along,
      ply: to < moves.length ? Math.max(0, to) : undefined,
      retrying,
    };
    setPlace(next);
    // The analysis board's address has only the moves on show, so all of its line is saved.
    if (record) savePlace(next, position, record);
    else savePlace({ ...next, line: moves }, { ...position, moves: moves.slice(0, next.ply) });
  }

  const goTo = (to: number) => move(to, place.line);

  function play(column: number): void {
    const moves = [...shown.moves, column];
    const leadsInto = (known: number[]) => moves.every((move, index) => move === known[index]);
    if (record && leadsInto(game)) move(moves.length);
    else move(moves.length, [line, game].find(leadsInto) ?? moves);
  }

  useKeys((key) => {
    if (place.retrying) return false;
    const to = { ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: line.length }[key];
    if (to !== undefined) goTo(to);
    return to !== undefined;
  });

  const fork = line.findIndex((column, index) => column !== game[index]);
  return {
    line,
    ply,
    shown,
    /** While other moves are being tried: the ply at which the line leaves the game. */
    fork: place.line && (fork < 0 ? game.length : fork),
    goTo,
    play,
    showGameAt: (at: number) => move(at),
    retrying: place.retrying,
    retryAt: (at: number) => move(at, undefined, true),
    /** Lets moves be tried after the game's last. */
    tryOn: () => move(game.length, game),
  };
}

export type Line = ReturnType<typeof useLine>;
