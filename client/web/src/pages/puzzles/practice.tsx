import { useLayoutEffect, useState } from "preact/hooks";
import { useTitle } from "../../base/hooks";
import { navigate } from "../../base/router";
import type { Link } from "../../net/link";
import { useAnswer } from "../../net/use_answer";
import {
  forgetPlay,
  type Practice,
  progressOn,
  savePractice,
  saveProgress,
  usePractice,
} from "../../storage/puzzles";
import { Choice, submitting } from "../../widgets/fields";
import { BoardFields } from "../../widgets/game_fields";
import { PositionField } from "../../widgets/position_field";
import type { Outcome } from "../exercise/exercise_table";
import { NoPuzzle } from "./frame";
import { PuzzleTable, pathOfPuzzle } from "./puzzle_table";

const levels: [string, number | undefined][] = [
  ["Auto", undefined],
  ...[1, 2, 3, 4, 5].map((level): [string, number] => [`${level}`, level]),
];

interface SettingsProps {
  link: Link;
  practice: Practice;
  open?: boolean;
  onChoose: (choice: Partial<Practice>) => void;
}

function Settings({ link, practice: { rows, cols, n, level }, open, onChoose }: SettingsProps) {
  const [choice, setChoice] = useState({ rows, cols, n, level });
  const change = (fields: Partial<typeof choice>) => setChoice({ ...choice, ...fields });
  return (
    <details class="card board-size" open={open}>
      <summary>Level and board</summary>
      <form class="stack" onSubmit={submitting(() => onChoose(choice))}>
        <Choice
          legend="Level (Auto follows your results)"
          options={levels}
          chosen={(option) => option === choice.level}
          onChange={(level) => change({ level })}
        />
        <BoardFields value={choice} onChange={change} />
        <button type="submit" class="primary">
          New puzzle
        </button>
        <PositionField
          link={link}
          label="Or make a puzzle of a position"
          shape={choice}
          onRead={(position) => navigate(pathOfPuzzle(position))}
        />
      </form>
    </details>
  );
}

/** One puzzle after another, on the board and at the level that the browser remembers. */
export function PracticePuzzles({ link }: { link: Link }) {
  const practice = usePractice();
  const { rows, cols, n, level, puzzle } = practice;
  const [seed, setSeed] = useState(newSeed);
  const difficulty = level ? { level } : { progress: progressOn(practice) };
  const answer = useAnswer(
    link,
    puzzle ? undefined : { type: "puzzle", rows, cols, n, seed, ...difficulty },
  );
  useTitle("Puzzles");
  useLayoutEffect(() => {
    if (answer?.type !== "puzzle") return;
    forgetPlay("practice");
    savePractice({ puzzle: answer });
    // Another tab may ask for the next one.
    setSeed(newSeed());
  }, [answer]);

  function next(choice: Partial<Practice> = {}): void {
    setSeed(newSeed());
    savePractice({ ...choice, puzzle: undefined });
  }

  if (!puzzle) {
    return (
      <NoPuzzle link={link} set="practice" refusal={answer?.type === "error" ? answer : undefined}>
        <Settings link={link} practice={practice} onChoose={next} open />
      </NoPuzzle>
    );
  }

  // These are whole values and no steps, so a reload cannot count a result twice.
  const score = ({ solved, missed }: Outcome) => {
    const reached = missed ? puzzle.progress_if_missed : puzzle.progress_if_solved;
    if (reached !== undefined && (solved || missed)) saveProgress(puzzle, reached);
  };
  return (
    <PuzzleTable
      link={link}
      slot="practice"
      puzzle={puzzle}
      onward={{ unsolved: "Skip", solved: "Next puzzle", go: () => next() }}
      onOutcome={score}
    >
      <Settings link={link} practice={practice} onChoose={next} />
    </PuzzleTable>
  );
}

const newSeed = () => Math.floor(Math.random() * 2 ** 31);
