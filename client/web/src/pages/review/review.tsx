import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useOwned, useTitle } from "../../base/hooks";
import { useStore } from "../../base/store";
import { Board } from "../../board/board";
import { Piece } from "../../board/picture";
import type { Link } from "../../net/link";
import { type GameRecord, moverAt, other, type Result } from "../../net/protocol";
import { useSharedAddress } from "../../net/use_link";
import { Analyst } from "../../session/analyst";
import { bestOf, evaluationOf } from "../../session/evaluations";
import { type Position, pathOfPosition, queryOfPosition, stack } from "../../session/position";
import {
  abbreviateEvaluation,
  describeEvaluation,
  describeOutcome,
  describeSettings,
  nameOf,
} from "../../text/wording";
import { Dialog } from "../../widgets/dialog";
import { IconButton } from "../../widgets/icon";
import { PageLink } from "../../widgets/page_link";
import { PasswordForm } from "../../widgets/password_form";
import { ShareBox } from "../../widgets/share_box";
import { DecidingMoves, positionsToSearch } from "./deciding_moves";
import { useLine } from "./use_line";

/** An opening with more moves than this might not fit into a request. */
const longestOpening = 1500;

/** How the game ended with this position's last move, if the server's analysis says that it did. */
function ending(analyst: Analyst, { rows, cols, first, moves }: Position): Result | undefined {
  const finding = analyst.finding(moves);
  if (!finding || Array.isArray(finding) || finding.code !== "game_over") return undefined;
  const won: Result = { winner: other(moverAt(first, moves.length)), reason: "line" };
  if (moves.length < rows * cols) return won;
  // The piece that fills the board may also make a line.
  const played = evaluationOf(analyst.evaluations(moves.slice(0, -1)), moves[moves.length - 1]);
  return played && (played.outcome === "win" ? won : { winner: null, reason: "full" });
}

function SharePosition({ link, position }: { link: Link; position: Position }) {
  const address = useSharedAddress(link, pathOfPosition(position));
  return <ShareBox address={address} text="Look at this position:" />;
}

interface ReviewProps {
  link: Link;
  position: Position;
  /** The game that led to the position, if one did. */
  record?: GameRecord;
  onShow?: (position: Position) => void;
  children?: ComponentChildren;
}

export function Review({ link, position, record, onShow, children }: ReviewProps) {
  const analyst = useOwned(() => new Analyst(link, position));
  useStore(analyst.progress);
  const { locked } = useStore(link.status);
  const [sharing, setSharing] = useState(false);
  const { line, ply, fork, goTo, showGameAt, play } = useLine(position.moves);
  const shown = { ...position, moves: line.slice(0, ply) };
  const players = record?.players ?? {};
  const mover = moverAt(position.first, ply);
  const recorded = fork === undefined && ply === line.length ? record?.result : undefined;
  const result = recorded?.cells ? recorded : ending(analyst, shown);
  // After a resignation, say, the game has an outcome and the position can still be played.
  const outcome = result ?? recorded;
  const finding = analyst.finding(shown.moves);
  const evaluations = result ? undefined : analyst.evaluations(shown.moves);
  const refusal = Array.isArray(finding) ? undefined : finding;
  const best = bestOf(evaluations ?? []);
  const playable = !result && refusal?.code !== "game_over";
  useTitle(record ? "Review" : "Analysis");

  useEffect(() => {
    onShow?.(shown);
    const game = record ? positionsToSearch(position.moves) : [];
    analyst.want([shown.moves, shown.moves.slice(0, -1), ...game]);
  }, [line, ply]);

  function verdict(): string {
    if (result) return "Step back to try other moves.";
    if (locked) return "Analysis needs the password.";
    if (refusal) return refusal.message;
    return best[0]
      ? `Best: column ${best[0].column + 1}, ${describeEvaluation(best[0])}`
      : "Analyzing…";
  }

  function annotate(column: number) {
    const evaluation = evaluationOf(evaluations, column);
    if (!evaluation) return undefined;
    const played = fork === undefined && line[ply] === column;
    const marks = `${evaluation.outcome ?? ""}${best.includes(evaluation) ? " best" : ""}${played ? " played" : ""}`;
    return {
      badge: <b class={`evaluation ${marks}`}>{abbreviateEvaluation(evaluation)}</b>,
      words: describeEvaluation(evaluation) + (played ? ", played next" : ""),
    };
  }

  return (
    <div class="table review">
      <div class="status" aria-live="polite" aria-atomic="true">
        <h1>
          {!outcome && <Piece seat={mover} />}
          {outcome ? describeOutcome(outcome, players) : `${nameOf(players, mover)} to move`}
        </h1>
        <p class="muted">{verdict()}</p>
      </div>
      <Board
        rows={position.rows}
        {...stack(shown)}
        winning={result?.cells}
        players={players}
        mover={playable ? mover : undefined}
        onDrop={play}
        annotate={annotate}
      />
      <div class="side">
        <div class="row stepper">
          <IconButton icon="start" label="First position" onClick={() => goTo(0)} />
          <IconButton icon="back" label="Previous move" onClick={() => goTo(ply - 1)} />
          <output aria-label="Move">
            {ply} / {line.length}
          </output>
          <IconButton icon="next" label="Next move" onClick={() => goTo(ply + 1)} />
          <IconButton icon="end" label="Last position" onClick={() => goTo(line.length)} />
        </div>
        {record && fork !== undefined && (
          <button type="button" class="primary" onClick={() => showGameAt(fork)}>
            Back to the game’s moves
          </button>
        )}
        {children}
        {record && !locked && (
          <DecidingMoves analyst={analyst} game={position} players={players} onShow={showGameAt} />
        )}
        <button type="button" onClick={() => setSharing(true)}>
          Share this position
        </button>
        {playable && ply <= longestOpening && (
          <PageLink to={`?play=computer&${queryOfPosition(shown)}`} class="button">
            Play from this position
          </PageLink>
        )}
        {locked && (
          <div class="card">
            <PasswordForm link={link} />
          </div>
        )}
        <p class="muted legend">
          {describeSettings(position)}. Choose a column to try it. W5 wins in 5 moves, L5 loses in 5
          and D draws; these are proven. A bare number is an estimate, from −100 to +100.
        </p>
      </div>
      {sharing && (
        <Dialog title="Share this position" dismiss="Close" onClose={() => setSharing(false)}>
          <SharePosition link={link} position={shown} />
        </Dialog>
      )}
    </div>
  );
}
