import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { chime } from "../../base/sound";
import { other, type Seat, type State } from "../../net/protocol";
import type { GameView } from "../../session/game_session";
import { notify } from "../../session/notices";
import { maySwap } from "../../session/own_moves";
import { preferences } from "../../storage/preferences";
import {
  describeOutcome,
  describeRatingChange,
  describeReason,
  nameOf,
  unratedNote,
  wentUnrated,
} from "../../text/wording";

export function headline({ result, players, turn = "X" }: State, seat: Seat | null): string {
  if (result) return describeOutcome(result, players, seat);
  return turn === seat ? "Your turn" : `${nameOf(players, turn)}’s turn`;
}

export function describeEnding({ result, rated, players, n }: State, seat: Seat | null): string {
  if (!result) return "";
  const reason = describeReason(result, players, n);
  if (wentUnrated({ rated, result })) return `${reason} ${unratedNote}`;
  if (!seat || !result.ratings) return reason;
  const change = describeRatingChange(result, seat);
  return `${reason} Your rating is now ${result.ratings[seat].after} (${change}).`;
}

const isSwap = (state: State, before?: State) =>
  before?.swap === "open" && state.swap === "taken" && state.ply === 1 && !state.result;

function describeSwap({ players, turn = "X" }: State, seat: Seat | null): string {
  const swapper = other(turn);
  if (swapper === seat) return "You swapped, so the first piece is yours.";
  return `${nameOf(players, swapper)} swapped, so the first piece is theirs.`;
}

function describeChange(state: State, before: State | undefined, seat: Seat | null): string {
  const { last, board, rows, players, result } = state;
  const sentences = [];
  if (isSwap(state, before)) {
    sentences.push(describeSwap(state, seat));
  } else if (before?.game === state.game && state.ply < before.ply) {
    sentences.push("A move was taken back.");
  } else if (last && state.ply !== before?.ply) {
    const mover = board[rows - 1 - last.row]?.[last.column] as Seat;
    const who = mover === seat ? "You" : nameOf(players, mover);
    sentences.push(`${who} played column ${last.column + 1}, row ${last.row + 1}.`);
  }
  sentences.push(headline(state, seat).replace(/[^!]$/, "$&."));
  if (maySwap(state, seat)) sentences.push("You may swap.");
  if (result) sentences.push(describeEnding(state, seat));
  return sentences.join(" ");
}

type Viewpoint = Pick<GameView, "state" | "seat">;

/** Chimes and notifies as the game goes on, and returns what a screen reader is to say. */
function useRoomAlerts({ state, seat }: Viewpoint): string {
  const previous = useRef<State>();
  const [spoken, setSpoken] = useState("");

  useLayoutEffect(() => {
    const before = previous.current;
    previous.current = state;
    if (!state || state.status === "waiting") return;
    if (state.revision !== before?.revision) {
      setSpoken(describeChange(state, before, seat));
      if (isSwap(state, before) && state.turn === seat) notify(describeSwap(state, seat));
      const calling = state.turn === seat || state.result || before?.status === "waiting";
      if (before && seat && calling && preferences.value.sound) chime();
    } else if (seat && before.offer?.by === seat && !state.offer) {
      notify(
        `Your ${before.offer.what} offer to ${nameOf(state.players, other(seat))} was not taken.`,
      );
    }
  }, [state, seat]);

  return spoken;
}

export function RoomAlerts({ view }: { view: Viewpoint }) {
  return (
    <p class="unseen" aria-live="polite" aria-atomic="true">
      {useRoomAlerts(view)}
    </p>
  );
}
