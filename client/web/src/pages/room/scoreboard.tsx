import { useNow } from "../../base/hooks";
import { Piece } from "../../board/picture";
import { type Seat, type State, seats, winnerOf } from "../../net/protocol";
import {
  describeRatingChange,
  dotted,
  formatRating,
  formatTime,
  nameOf,
  pathOfPlayer,
} from "../../text/wording";
import { PageLink } from "../../widgets/page_link";
import { RegisteredMark } from "../../widgets/player_name";

interface ScoreboardProps {
  state: State;
  receivedAt: number;
  you: Seat | null;
  /** False while the connection is lost, when nobody knows whether the clocks run. */
  live: boolean;
  /** Both players are at this screen, so neither is online or away. */
  shared?: boolean;
}

export function Scoreboard({ state, receivedAt, you, live, shared }: ScoreboardProps) {
  const { players, clock, turn, result } = state;
  const running = live && clock?.running === true;
  const elapsed = useNow(running) - receivedAt;
  return (
    <section class="scoreboard" aria-label="Players">
      {seats.map((seat) => {
        const player = players[seat];
        const away = !player?.connected;
        const present = player?.bot ? `Level ${player.bot}` : !player?.registered && "Online";
        const presence = !shared && (seat === you ? "You" : away ? "Away" : present);
        const left =
          clock && Math.max(0, clock[seat] - (clock.running && turn === seat ? elapsed : 0));
        const active = (turn ?? winnerOf(result)) === seat;
        const name = <bdi>{nameOf(players, seat)}</bdi>;
        // A stray tap must not take a player out of a game.
        const linked = player?.registered && (result || !you);
        const change = result && describeRatingChange(result, seat);
        // The player's own rating has moved on if they have played since.
        const after = result?.ratings?.[seat].after;
        const ratedThen = after === player?.rating ? player : { rating: after };
        // The room's score still counts a win that the host has set aside.
        const voidWins = result?.void && result.winner === seat ? 1 : 0;
        return (
          <div key={seat} class={`card player ${seat}${active ? " active" : ""}`}>
            <Piece seat={seat} />
            <span class="who">
              <span class="name">
                {linked ? <PageLink to={pathOfPlayer(player.name)}>{name}</PageLink> : name}{" "}
                {player?.registered && <RegisteredMark />}
              </span>{" "}
              <small class={away && !change ? "away" : undefined}>
                {change ? (
                  <>
                    {ratedThen && formatRating(ratedThen)}{" "}
                    <b class={Number(change) < 0 ? "away" : "gain"}>{change}</b>
                  </>
                ) : (
                  dotted(player && formatRating(player), presence)
                )}
              </small>
            </span>{" "}
            <span class="score">
              <span class="unseen">wins: </span>
              {player && player.wins - voidWins}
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
