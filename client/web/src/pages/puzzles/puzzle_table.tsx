import type { ComponentProps } from "preact";
import { moverAt, type Puzzle } from "../../net/protocol";
import {
  keyOfPosition,
  type Position,
  pathOfPosition,
  queryOfPosition,
} from "../../session/position";
import type { Slot } from "../../storage/puzzles";
import { count, describeSettings, dotted, nameOf } from "../../text/wording";
import { PageLink } from "../../widgets/page_link";
import { ShareButton } from "../../widgets/share_button";
import { ExerciseTable } from "../exercise/exercise_table";
import { Sets } from "./frame";

export const pathOfPuzzle = (position: Position): string => `puzzles?${queryOfPosition(position)}`;

interface PuzzleTableProps
  extends Pick<ComponentProps<typeof ExerciseTable>, "link" | "onward" | "onOutcome" | "children"> {
  slot: Extract<Slot, "practice" | "daily" | "link">;
  puzzle: Puzzle;
  /** Who dropped the first piece. In the server's own puzzles that is red. */
  first?: Position["first"];
}

export function PuzzleTable({ slot, puzzle, first = "X", children, ...table }: PuzzleTableProps) {
  const { rows, cols, n, moves, solution, level, day } = puzzle;
  const position = { rows, cols, n, first, moves };
  const solver = nameOf({}, moverAt(first, moves.length));
  return (
    <ExerciseTable
      {...table}
      key={keyOfPosition(position)}
      exercise={{ slot, position, solution, in: puzzle.in }}
      title={`${solver} wins in ${puzzle.in}`}
      detail={dotted(day, `Level ${level}`, describeSettings(position))}
      task={`You are ${solver}, and it is your turn. Only one column wins in ${count(puzzle.in, "move")}.`}
    >
      <Sets current={slot === "link" ? undefined : slot} />
      {children}
      <div class="row">
        <ShareButton
          link={table.link}
          label="Share this puzzle"
          path={pathOfPuzzle(position)}
          text={`${solver} wins in ${puzzle.in}. Can you find it?`}
        />
        <PageLink to={pathOfPosition(position)} class="button">
          Analyze
        </PageLink>
      </div>
    </ExerciseTable>
  );
}
