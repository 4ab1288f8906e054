import { useNow } from "../../base/hooks";
import { Piece } from "../../board/picture";
import { type Seat, type State, seats } from "../../net/protocol";
import { formatTime, nameOf } from "../../text/wording";

interface ScoreboardProps {
  state: State;
  receivedAt: number;
  you: Seat | null;
  /** False while the connection is lost, when nobody knows whether the clocks run. */
  live: boolean;
}

export function Scoreboard({ state, receivedAt, you, live }: ScoreboardProps) {
  const { players, clock, turn, result } = state;
  const running = live && clock?.running === true;
  const elapsed = useNow(running) - receivedAt;
  return (
    <section class="scoreboard" aria-label="Players">
      {seats.map((seat) => {
        const player = players[seat];
        const away = !player?.connected;
        const presence = player?.bot ? `Level ${player.bot}` : away ? "Away" : "Online";
        const left =
          clock && Math.max(0, clock[seat] - (clock.running && turn === seat ? elapsed : 0));
        const active = (turn ?? result?.winner) === seat;
        return (
          <div key={seat} class={`card player ${seat}${active ? " active" : ""}`}>
            <Piece seat={seat} />
            <span class="who">
              <bdi>{nameOf(players, seat)}</bdi>{" "}
              <small class={away ? "away" : undefined}>{seat === you ? "You" : presence}</small>
            </span>{" "}
            <span class="score">
              <span class="unseen">wins: </span>
              {player?.wins}
            </span>{" "}
            {left !== undefined && (
              <span role="timer" class={left < 10_000 ? "clock low" : "clock"}>
                {formatTime(left)}
              </span>
            )}
          </div>
        );
      })}
    </section>
  );
}
