import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { chime } from "../../base/sound";
import { other, type Seat, type State } from "../../net/protocol";
import { notify } from "../../session/notices";
import type { RoomView } from "../../session/room_session";
import { preferences } from "../../storage/preferences";
import { describeOutcome, describeReason, nameOf } from "../../text/wording";

export function headline({ result, players, turn = "X" }: State, seat: Seat | null): string {
  if (result) return describeOutcome(result, players, seat);
  return turn === seat ? "Your turn" : `${nameOf(players, turn)}’s turn`;
}

function describeChange(state: State, before: State | undefined, seat: Seat | null): string {
  const { last, board, rows, players, result } = state;
  const sentences = [];
  if (before?.game === state.game && state.ply < before.ply) {
    sentences.push("A move was taken back.");
  } else if (last && state.ply !== before?.ply) {
    const mover = board[rows - 1 - last.row]?.[last.column] as Seat;
    const who = mover === seat ? "You" : nameOf(players, mover);
    sentences.push(`${who} played column ${last.column + 1}, row ${last.row + 1}.`);
  }
  sentences.push(headline(state, seat).replace(/[^!]$/, "$&."));
  if (result) sentences.push(describeReason(result, players, state.n));
  return sentences.join(" ");
}

/** Chimes and notifies as the game goes on, and returns what a screen reader is to say. */
export function useRoomAlerts({ screen, seat }: RoomView): string {
  const state = screen.kind === "inside" ? screen.state : undefined;
  const previous = useRef<State>();
  const [spoken, setSpoken] = useState("");

  useLayoutEffect(() => {
    const before = previous.current;
    previous.current = state;
    if (!state || state.status === "waiting") return;
    if (state.revision !== before?.revision) {
      setSpoken(describeChange(state, before, seat));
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
