// The page's copy of what a seat may do. tests/web/allowed.test.ts holds it to the server.
import type { Seat, State } from "../net/protocol";

/** The pieces that no takeback reaches: the opening's, or the one that was swapped. */
const fixedPlies = ({ swap, opening }: State) => (swap === "taken" ? 1 : (opening?.length ?? 0));

/** A swap is a move of one's own, and the opening is not. */
const bothHaveMoved = (state: State): boolean =>
  state.swap === "taken" || state.ply >= fixedPlies(state) + 2;

export const mayAbort = (state: State): boolean => !bothHaveMoved(state) && !state.in_tournament;

export const hasMoveToTakeBack = (state: State, seat: Seat): boolean =>
  state.ply >= fixedPlies(state) + (state.turn === seat ? 2 : 1);

export const maySwap = (state: State, seat: Seat | null): boolean =>
  state.swap === "open" && state.turn === seat;
