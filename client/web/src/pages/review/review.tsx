import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useOwned, useTitle } from "../../base/hooks";
import { useStore } from "../../base/store";
import { Board } from "../../board/board";
import { Piece } from "../../board/picture";
import type { Link } from "../../net/link";
import type { GameRecord, Players, Refusal, Result } from "../../net/protocol";
import { hasEnded, moverAt, seats } from "../../net/protocol";
import { type Analysis, Analyst, type TurningPoint } from "../../session/analyst";
import type { Position } from "../../session/position";
import { endingOf, pathOfPosition, stack } from "../../session/position";
import {
  abbreviateEvaluation,
  capitalized,
  describeEvaluation,
  describeOutcome,
  describeReason,
  describeSettings,
  nameOf,
} from "../../text/wording";
import { IconButton } from "../../widgets/icon";
import { PasswordForm } from "../../widgets/password_form";
import { ShareButton } from "../../widgets/share_button";
import { DecidingMoves } from "./deciding_moves";
import { PlayOn } from "./play_on";
import { Retry, startRetry } from "./retry";
import { type Line, useLine } from "./use_line";
import "../../styles/review.css";

/** An opening with more moves than this might not fit into a request. */
const longestOpening = 1500;

/** The replay of a server's game that has yet to end shows only its moves. */
export const isRunning = (record: GameRecord): boolean => Boolean(record.room) && !hasEnded(record);

/** What is on the board. Only an `open` position takes moves and shows evaluations. */
type Scene =
  | { kind: "open" | "running" }
  /** A line or a full board. */
  | { kind: "over"; result: Result }
  /** The game stopped here, as by a resignation, though moves were left. */
  | { kind: "stopped"; result?: Result; isLocal: boolean };

function sceneOf({ shown, ply, fork }: Line, record?: GameRecord): Scene {
  if (record && isRunning(record)) return { kind: "running" };
  const result = endingOf(shown);
  const atEnd = record && fork === undefined && ply === record.moves.length;
  if (result) return { kind: "over", result: { ...result, void: atEnd && record.result?.void } };
  return atEnd
    ? { kind: "stopped", result: record.result, isLocal: !record.room }
    : { kind: "open" };
}

/** The heading, and the line below it. `advice` is that line for an open position. */
function statusOf(scene: Scene, shown: Position, players: Players, advice: string): string[] {
  switch (scene.kind) {
    case "open":
      return [`${nameOf(players, moverAt(shown.first, shown.moves.length))} to move`, advice];
    case "running":
      return ["Still being played", "Analysis is for after the game."];
    case "over":
      return [describeOutcome(scene.result, players), "Step back to try other moves."];
    case "stopped":
      return scene.result
        ? [describeOutcome(scene.result, players), describeReason(scene.result, players, shown.n)]
        : [
            "Not finished",
            scene.isLocal
              ? "A new game was started before this one ended."
              : "The room closed before this game ended.",
          ];
  }
}

function adviceOf(finding: Analysis | Refusal | undefined, locked?: boolean): string {
  if (locked) return "Analysis needs the password.";
  if (finding && "code" in finding) return finding.message;
  const best = finding?.columns.find(({ column }) => column === finding.best);
  return best ? `Best: column ${best.column + 1}, ${describeEvaluation(best)}` : "Analyzing…";
}

/** What to show and say above a column. `next` is the column that the game went on with. */
function annotation(column: number, analysis?: Analysis, next?: number) {
  const evaluation = analysis?.columns.find((entry) => entry.column === column);
  if (!evaluation) return undefined;
  const marks = [
    evaluation.outcome,
    column === analysis?.best && "best",
    column === next && "played",
  ];
  return {
    badge: (
      <b class={`evaluation ${marks.filter(Boolean).join(" ")}`}>
        {abbreviateEvaluation(evaluation)}
      </b>
    ),
    words: describeEvaluation(evaluation) + (column === next ? ", played next" : ""),
  };
}

function Stepper({ line, ply, goTo }: Line) {
  return (
    <div class="row stepper">
      <IconButton icon="start" label="First position" onClick={() => goTo(0)} />
      <IconButton icon="back" label="Previous move" onClick={() => goTo(ply - 1)} />
      <output aria-label="Move">
        {ply} / {line.length}
      </output>
      <IconButton icon="next" label="Next move" onClick={() => goTo(ply + 1)} />
      <IconButton icon="end" label="Last position" onClick={() => goTo(line.length)} />
    </div>
  );
}

/** Says where the board is in the game, in a space that stays the same, so that nothing jumps. */
function Caption({ line, scene, point }: { line: Line; scene: Scene; point?: TurningPoint }) {
  const { fork, ply } = line;
  const next = line.line[ply];
  function content() {
    if (fork !== undefined) {
      return (
        <button type="button" class="primary" onClick={() => line.showGameAt(fork)}>
          Back to the game’s moves
        </button>
      );
    }
    if (scene.kind === "stopped") {
      return (
        <button type="button" onClick={line.tryOn}>
          Try moves from here
        </button>
      );
    }
    if (!point) {
      const text = next === undefined ? "That was the last move." : `Next came column ${next + 1}.`;
      return <p class="muted">{text}</p>;
    }
    return (
      <p>
        <strong>The next move {point.label}.</strong> {capitalized(point.reason)}.
      </p>
    );
  }
  return (
    <div class="caption" aria-live="polite">
      {content()}
    </div>
  );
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
  const line = useLine(position, record);
  const { shown, ply, fork } = line;
  const scene = sceneOf(line, record);
  const open = scene.kind === "open";
  const running = scene.kind === "running";
  const reviewed = !running && record?.moves.length ? record : undefined;
  const analyst = useOwned(() => new Analyst(link, position, reviewed));
  const status = useStore(analyst.status);
  const { locked } = useStore(link.status);
  const heading = useRef<HTMLHeadingElement>(null);
  const players = record?.players ?? {};
  const mover = moverAt(position.first, ply);
  const finding = open ? analyst.finding(shown.moves) : undefined;
  const analysis = finding && "columns" in finding ? finding : undefined;
  const next = fork === undefined ? line.line[ply] : undefined;
  const points = status.answer?.type === "review" ? status.answer.turning_points : [];
  const point = points.find((turning) => turning.ply === ply && next !== undefined);
  // After a reload, the deciding move is known only once the review has come again.
  const retrying = line.retrying && !locked && (point !== undefined || !status.answer);
  const [title = "", subtitle] = statusOf(scene, shown, players, adviceOf(finding, locked));
  // A long name is cut short, so that the words after it always show.
  const names = seats.map((seat) => nameOf(players, seat));
  const name = names.find((candidate) => title.startsWith(`${candidate} `)) ?? "";
  useTitle(running ? "Replay" : record ? "Review" : "Analysis");

  function revealBoard(): void {
    const top = heading.current?.getBoundingClientRect().top ?? 0;
    if (top < 0) scrollTo(0, 0);
  }

  // The button that opened the review has gone, and would leave the focus nowhere.
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    revealBoard();
  }, [retrying]);

  useEffect(() => {
    onShow?.(shown);
    analyst.show(open && !retrying ? shown.moves : undefined);
  }, [line.line, ply, open, retrying]);

  if (retrying) {
    if (!point) return <progress aria-label="Moves analyzed" />;
    return <Retry {...{ link, line, players, point }} next={points[points.indexOf(point) + 1]} />;
  }

  return (
    <div class="table review">
      <div class="status" aria-live="polite" aria-atomic="true">
        <h1 ref={heading} class="headline" tabIndex={-1} aria-label={title}>
          {open && <Piece seat={mover} />}
          {name && <bdi>{name}</bdi>}
          <span>{title.slice(name.length)}</span>
        </h1>
        <p class="muted">{subtitle}</p>
      </div>
      <Board
        rows={position.rows}
        {...stack(shown)}
        winning={scene.kind === "over" ? scene.result.cells : undefined}
        players={players}
        mover={open ? mover : undefined}
        onDrop={line.play}
        annotate={(column) => annotation(column, analysis, next)}
      />
      <div class="side">
        <Stepper {...line} />
        {record && !running && <Caption line={line} scene={scene} point={point} />}
        {children}
        {reviewed && !locked && (
          <DecidingMoves
            status={status}
            players={players}
            current={point}
            onShow={(at) => {
              line.showGameAt(at);
              revealBoard();
            }}
            onRetry={(retried) => startRetry(line, retried)}
          />
        )}
        {!running && (
          <>
            <ShareButton
              link={link}
              label="Share this position"
              path={pathOfPosition(shown)}
              text="Look at this position:"
            />
            {scene.kind !== "over" && ply <= longestOpening && (
              <PlayOn shown={shown} record={record} />
            )}
            {locked && (
              <div class="card">
                <PasswordForm link={link} />
              </div>
            )}
            <p class="muted legend">
              {describeSettings(position)}. Choose a column to try it. W5 wins in 5 moves, L5 loses
              in 5 and D draws; these are proven. A bare number is an estimate, from −100 to +100.
            </p>
          </>
        )}
      </div>
    </div>
  );
}
