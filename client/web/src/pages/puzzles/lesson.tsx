import { useTitle } from "../../base/hooks";
import type { Link } from "../../net/link";
import { useAnswer } from "../../net/use_answer";
import { forgetPlay, savePractice, usePractice } from "../../storage/puzzles";
import { PageLink } from "../../widgets/page_link";
import { ExerciseTable } from "../exercise/exercise_table";
import { NoBoard, NoPuzzle, Sets } from "./frame";

function goTo(step: number): void {
  forgetPlay("lesson");
  savePractice({ lesson: step });
}

export function Lesson({ link }: { link: Link }) {
  const { lesson: done = 0 } = usePractice();
  const answer = useAnswer(link, { type: "lesson" });
  useTitle("A first lesson");
  if (answer?.type !== "lesson") return <NoPuzzle link={link} set="lesson" refusal={answer} />;
  const step = answer.steps[done];
  if (!step) {
    return (
      <NoBoard set="lesson" title="That was the lesson" text="The puzzles put these ideas to work.">
        <PageLink to="puzzles" class="button primary">
          Try a puzzle
        </PageLink>
        <button type="button" onClick={() => goTo(0)}>
          Take the lesson again
        </button>
      </NoBoard>
    );
  }
  const { rows, cols, n, moves, answers, praise, hint } = step;
  function verdictOn(column: number) {
    const right = answers.includes(column);
    return { right, text: right ? praise : hint, refutation: [] };
  }
  const position = { rows, cols, n, moves, first: "X" } as const;
  return (
    <ExerciseTable
      key={done}
      link={link}
      exercise={{ slot: "lesson", position, solution: answers[0] ?? 0, verdictOn }}
      title={step.title}
      detail={`Step ${done + 1} of ${answer.steps.length}`}
      task={step.text}
      onward={{ unsolved: "Skip", solved: "Next step", go: () => goTo(done + 1) }}
    >
      <Sets current="lesson" />
      {done > 0 && (
        <button type="button" data-meaning={done} onClick={() => goTo(done - 1)}>
          Previous step
        </button>
      )}
    </ExerciseTable>
  );
}
