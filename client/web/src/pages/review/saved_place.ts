import { root } from "../../base/router";
import type { GameRecord } from "../../net/protocol";
import { keyOfPosition, type Position } from "../../session/position";

/** A place among moves. */
export interface Place {
  /** The moves that are being tried, from the empty board on. Without it, they are the game's. */
  line?: number[];
  /** How many of them are on the board. Without it, all are. */
  ply?: number;
  /** The game's next move is being tried again, so nothing may give the better one away. */
  retrying?: boolean;
}

interface SavedPlace extends Place {
  /** What the page opened with, or will open with after a reload. */
  opensWith: string;
}

const keyOf = (record?: GameRecord) =>
  `connectn:${root.pathname}:place:${record ? `${record.room}:${record.game}` : "analysis"}`;

/** Where this tab last was in that game, or on the analysis board with that position. */
export function savedPlace(position: Position, record?: GameRecord): Place {
  try {
    const saved: SavedPlace = JSON.parse(sessionStorage.getItem(keyOf(record)) ?? "{}");
    const { opensWith, ...place } = saved;
    return opensWith === keyOfPosition(position) ? place : {};
  } catch {
    return {};
  }
}

export function savePlace(place: Place, opensWith: Position, record?: GameRecord): void {
  const saved: SavedPlace = { ...place, opensWith: keyOfPosition(opensWith) };
  try {
    sessionStorage.setItem(keyOf(record), JSON.stringify(saved));
  } catch {
    // Where storage is blocked, a reload opens the game at its end.
  }
}
