import type { Link } from "../../net/link";
import type { Players } from "../../net/protocol";
import type { TurningPoint } from "../../session/analyst";
import { forgetPlay } from "../../storage/puzzles";
import { dotted, versus } from "../../text/wording";
import { MistakeTable } from "../exercise/mistake_table";
import type { Line } from "./use_line";

export function startRetry(line: Line, point: TurningPoint): void {
  forgetPlay("review");
  line.retryAt(point.ply);
}

interface RetryProps {
  link: Link;
  line: Line;
  players: Players;
  point: TurningPoint;
  /** The deciding move after this one. */
  next?: TurningPoint;
}

/** A review's deciding move, with nothing in sight that tells the better one. */
export function Retry({ link, line, players, point, next }: RetryProps) {
  // The game's end has no evaluations, so a move that is not solved yet is not given away.
  const back = (solved: boolean) => line.showGameAt(solved ? point.ply : line.line.length);
  return (
    <MistakeTable
      key={point.ply}
      {...{ link, players, point }}
      slot="review"
      position={line.shown}
      detail={dotted(versus(players), `move ${point.ply + 1}`)}
      onward={{
        unsolved: "Back to the review",
        solved: "Back to the review",
        go: ({ solved }) => back(solved),
      }}
    >
      {next && (
        <button type="button" data-meaning={next.ply} onClick={() => startRetry(line, next)}>
          Next deciding move
        </button>
      )}
    </MistakeTable>
  );
}
