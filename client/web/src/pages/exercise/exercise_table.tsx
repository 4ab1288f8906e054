import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useLasting } from "../../base/hooks";
import { Board } from "../../board/board";
import { Piece } from "../../board/picture";
import type { Link } from "../../net/link";
import { moverAt, other, type Players, type Seat } from "../../net/protocol";
import { endingOf, stack } from "../../session/position";
import { count, nameOf } from "../../text/wording";
import { PasswordForm } from "../../widgets/password_form";
import { type Exercise, type Playing, usePlay } from "./use_play";
import { useUnfolding } from "./use_unfolding";
import "../../styles/exercise.css";

export interface Outcome {
  solved: boolean;
  /** A move has been wrong, or a solution shown. */
  missed: boolean;
}

interface ExerciseTableProps {
  link: Link;
  exercise: Exercise;
  players?: Players;
  title: string;
  /** The line below the title. */
  detail: string;
  /** What to do, in a sentence or two. */
  task: string;
  /** The button that leads on, with its words before and after the exercise is solved. */
  onward: { unsolved: string; solved: string; go: (outcome: Outcome) => void };
  onOutcome?: (outcome: Outcome) => void;
  children?: ComponentChildren;
}

/** The words below the board: a short lead, and then the rest. */
function feedbackOf(play: Playing, task: string): [string, string] {
  const { stage, verdict, refusal, solution, line, left } = play;
  if (refusal) return ["", refusal.message];
  if (stage === "judging") return ["", "Checking…"];
  if (solution !== undefined) return [`Column ${solution + 1} is the move.`, "Play it to go on."];
  if (stage === "thinking" && play.revealed) return ["", "Looking for the move…"];
  if (verdict) return [stage === "wrong" ? "Not that one." : "", verdict.text];
  return ["", line.length && left ? `Now win in ${count(left, "move")}.` : task];
}

/** The board shows a refutation move by move, and this lists all of it at once. */
function Refutation(props: { columns: number[]; mover: Seat; players: Players }) {
  const { columns, mover, players } = props;
  return (
    <ol class="refutation" aria-label="The moves that follow">
      {columns.map((column, ply) => (
        <li key={ply}>
          <Piece seat={moverAt(mover, ply)} />
          <span class="unseen">{nameOf(players, moverAt(mover, ply))}, column </span>
          {column + 1}
        </li>
      ))}
    </ol>
  );
}

/** A board on which to find a move. Give it a `key` that changes with the exercise. */
export function ExerciseTable(props: ExerciseTableProps) {
  const { link, exercise, players = {}, title, detail, task, onward, onOutcome, children } = props;
  const { position } = exercise;
  const play = usePlay(link, exercise);
  const { stage, solution, refusal } = play;
  const shown = { ...position, moves: useUnfolding(play.moves) };
  const pieces = stack(shown);
  const solver = moverAt(position.first, position.moves.length);
  const isOpen = stage === "thinking" && shown.moves.length === play.moves.length;
  const outcome = { solved: stage === "solved", missed: Boolean(play.missed && !play.passed) };
  const [lead, words] = feedbackOf(play, task);
  const isSlow = useLasting(stage === "judging");
  const refutation = stage === "wrong" ? (play.verdict?.refutation ?? []) : [];
  const heading = useRef<HTMLHeadingElement>(null);

  useLayoutEffect(() => onOutcome?.(outcome), [outcome.solved, outcome.missed]);
  // The button that led here may have been far below the board.
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);

  const help =
    stage === "solved"
      ? { label: "Start again", onClick: play.restart }
      : stage === "wrong" || (stage === "judging" && refusal)
        ? { label: "Try again", onClick: play.takeBack, class: "primary" }
        : { label: "Show solution", onClick: play.reveal };
  const { label, ...helpButton } = help;

  return (
    <div class="table review exercise">
      <div class={outcome.solved ? "status over" : "status"}>
        <h1 ref={heading} tabIndex={-1} data-usual={title}>
          <span>
            <Piece seat={solver} />
            {outcome.solved ? "Solved!" : title}
          </span>
        </h1>
        <p class="muted">{detail}</p>
      </div>
      <Board
        rows={position.rows}
        {...pieces}
        winning={endingOf(shown)?.cells}
        players={players}
        mover={isOpen ? solver : undefined}
        marked={solution}
        onDrop={play.attempt}
      />
      <div class="side">
        <div class={`feedback ${stage}`} role="status" data-usual={task}>
          {(stage !== "judging" || isSlow) && (
            <p>
              {lead && <strong>{lead}</strong>} {words}
            </p>
          )}
        </div>
        <div class="row even">
          {/* With the key, a second Enter on "Try again" does not show the solution. */}
          <button key={label} type="button" {...helpButton}>
            {label}
          </button>
          <button
            type="button"
            class={outcome.solved ? "primary" : undefined}
            onClick={() => onward.go(outcome)}
          >
            {outcome.solved ? onward.solved : onward.unsolved}
          </button>
        </div>
        {refutation.length > 1 && (
          <Refutation columns={refutation} mover={other(solver)} players={players} />
        )}
        {refusal?.code === "password_needed" && <PasswordForm link={link} />}
        {children}
      </div>
    </div>
  );
}
