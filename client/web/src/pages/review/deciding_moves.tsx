import { Piece } from "../../board/picture";
import { moverAt, type Players } from "../../net/protocol";
import type { Analyst } from "../../session/analyst";
import { turningPoint } from "../../session/evaluations";
import type { Position } from "../../session/position";
import { describeEvaluation, nameOf } from "../../text/wording";

/** Each position may cost the server seconds, so a long game is searched only near its end. */
const searchedPlies = 60;

/** The positions before each move, from the last, which is the quickest to prove. */
export function positionsToSearch(moves: number[]): number[][] {
  const length = Math.min(moves.length, searchedPlies);
  return Array.from({ length }, (_, back) => moves.slice(0, moves.length - 1 - back));
}

interface DecidingMovesProps {
  analyst: Analyst;
  game: Position;
  players: Players;
  onShow: (ply: number) => void;
}

export function DecidingMoves({ analyst, game, players, onShow }: DecidingMovesProps) {
  const positions = positionsToSearch(game.moves).reverse();
  const done = positions.filter((moves) => analyst.finding(moves)).length;
  const points = positions.flatMap((moves) =>
    turningPoint(moves.length, game.moves[moves.length] ?? 0, analyst.evaluations(moves)),
  );
  const scope = game.moves.length > searchedPlies ? ` of the last ${searchedPlies}` : "";
  return (
    <section class="card deciding">
      <h2>Deciding moves</h2>
      {done < positions.length ? (
        <progress aria-label="Moves analyzed" value={done} max={positions.length} />
      ) : (
        points.length === 0 && (
          <p class="muted">No move{scope} is proven to have changed the outcome.</p>
        )
      )}
      {points.map(({ ply, played, better }) => {
        const seat = moverAt(game.first, ply);
        return (
          <button key={ply} type="button" onClick={() => onShow(ply)}>
            <Piece seat={seat} />
            <span>
              Move {ply + 1}, <bdi>{nameOf(players, seat)}</bdi>{" "}
              <small>
                Column {played.column + 1} {describeEvaluation(played)}; column {better.column + 1}{" "}
                {describeEvaluation(better)}
              </small>
            </span>
          </button>
        );
      })}
    </section>
  );
}
