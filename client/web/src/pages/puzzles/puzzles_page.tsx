import { useOwned, useTitle } from "../../base/hooks";
import { navigate } from "../../base/router";
import { Link } from "../../net/link";
import { useAnswer } from "../../net/use_answer";
import { type Position, pathOfPosition } from "../../session/position";
import { ConnectionBanner } from "../../widgets/connection_banner";
import { PageLink } from "../../widgets/page_link";
import { NoPuzzle } from "./frame";
import { Lesson } from "./lesson";
import { OwnMistakes } from "./own_mistakes";
import { PracticePuzzles } from "./practice";
import { PuzzleTable } from "./puzzle_table";

const onward = { unsolved: "More puzzles", solved: "More puzzles", go: () => navigate("puzzles") };

function DailyPuzzle({ link }: { link: Link }) {
  const answer = useAnswer(link, { type: "puzzle", rows: 6, cols: 7, n: 4, daily: true });
  useTitle("Puzzle of the day");
  if (answer?.type !== "puzzle") return <NoPuzzle link={link} set="daily" refusal={answer} />;
  return <PuzzleTable link={link} slot="daily" puzzle={answer} onward={onward} />;
}

/** The address has only the position, so it gives nothing away. The server proves it again. */
function LinkedPuzzle({ link, position }: { link: Link; position: Position }) {
  const { rows, cols, n, moves, first } = position;
  const answer = useAnswer(link, { type: "puzzle", rows, cols, n, moves });
  useTitle("Puzzle");
  if (answer?.type === "puzzle") {
    return <PuzzleTable link={link} slot="link" puzzle={answer} first={first} onward={onward} />;
  }
  return (
    <NoPuzzle link={link} refusal={answer}>
      <PageLink to={pathOfPosition(position)} class="button primary">
        Open it on the analysis board
      </PageLink>
    </NoPuzzle>
  );
}

export function PuzzlesPage({ set, position }: { set?: string | null; position?: Position }) {
  const link = useOwned(() => new Link());
  function content() {
    if (position) return <LinkedPuzzle link={link} position={position} />;
    if (set === "daily") return <DailyPuzzle link={link} />;
    if (set === "mistakes") return <OwnMistakes link={link} />;
    if (set === "lesson") return <Lesson link={link} />;
    return <PracticePuzzles link={link} />;
  }
  return (
    <>
      <ConnectionBanner link={link} />
      {content()}
    </>
  );
}
