import { useId, useState } from "preact/hooks";
import { Piece } from "../../board/picture";
import type { Players } from "../../net/protocol";
import type { ReviewStatus, TurningPoint } from "../../session/analyst";
import { capitalized, nameOf } from "../../text/wording";

interface DecidingMovesProps {
  status: ReviewStatus;
  players: Players;
  /** The turning point whose position is on the board. */
  current?: TurningPoint;
  onShow: (ply: number) => void;
  onRetry: (point: TurningPoint) => void;
}

/** Draws the server's review. Its judgements and its sentences are the terminal's. */
export function DecidingMoves({ status, players, current, onShow, onRetry }: DecidingMovesProps) {
  const { answer, done, left = 1 } = status;
  const id = useId();
  // A reason names the better column, so it waits until the person has had the chance to find that.
  const [withReasons, setWithReasons] = useState(false);
  const points = answer?.type === "review" ? answer.turning_points : [];
  return (
    <section class="card deciding">
      <h2>Deciding moves</h2>
      {points.map((point) => (
        <div key={point.ply} class="row">
          <button
            type="button"
            class={point.proven ? undefined : "estimated"}
            aria-current={point === current}
            aria-describedby={`${id}-${point.ply}`}
            onClick={() => onShow(point.ply)}
          >
            <Piece seat={point.seat} />
            <span>
              Move {point.ply + 1}, <bdi>{nameOf(players, point.seat)}</bdi>{" "}
              <em id={`${id}-${point.ply}`} aria-hidden="true">
                {capitalized(point.label)}
                {!point.proven && <i> · estimate</i>}
              </em>
              {withReasons && <small>{capitalized(point.reason)}</small>}
            </span>
          </button>
          <button
            type="button"
            class="fixed retry"
            aria-label={`Try again at move ${point.ply + 1}`}
            onClick={() => onRetry(point)}
          >
            Try again
          </button>
        </div>
      ))}
      {points.length > 0 && (
        <button type="button" class="quiet" onClick={() => setWithReasons(!withReasons)}>
          {withReasons ? "Hide the answers" : "Show the answers"}
        </button>
      )}
      {answer ? (
        <p class="muted">{answer.type === "review" ? answer.summary : answer.message}</p>
      ) : (
        <progress aria-label="Moves analyzed" value={done} max={done + left} />
      )}
    </section>
  );
}
