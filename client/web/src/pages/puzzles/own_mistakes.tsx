import { useState } from "preact/hooks";
import { useTitle } from "../../base/hooks";
import type { Link } from "../../net/link";
import { keyOfPosition } from "../../session/position";
import { leaveMistake } from "../../storage/mistakes";
import { forgetPlay } from "../../storage/puzzles";
import { count, dotted, versus } from "../../text/wording";
import { PageLink } from "../../widgets/page_link";
import type { Outcome } from "../exercise/exercise_table";
import { MistakeTable } from "../exercise/mistake_table";
import { NoBoard, NoPuzzle, Sets } from "./frame";
import { useMistakes } from "./use_mistakes";

export function OwnMistakes({ link }: { link: Link }) {
  const { open, obstacle, hasGames, gamesLeft, complete } = useMistakes(link);
  // The only mistake may come straight back, and must then start afresh.
  const [round, setRound] = useState(0);
  const [mistake] = open;
  const searching = gamesLeft > 0 && !obstacle && `${count(gamesLeft, "game")} still to review`;
  useTitle("Your mistakes");

  if (!mistake) {
    if (obstacle) return <NoPuzzle link={link} set="mistakes" refusal={obstacle} />;
    if (!complete) {
      const text = searching ? `${searching}.` : undefined;
      return <NoBoard set="mistakes" title="Looking through your games…" text={text} waiting />;
    }
    const text = hasGames
      ? "Your recent games have no proven mistake that you have not mended."
      : "Once you have played a game, the moves that decided it against you come back here.";
    return (
      <NoBoard set="mistakes" title="No mistakes to mend" text={text}>
        <PageLink to="?play=computer" class="button primary">
          Play the computer
        </PageLink>
      </NoBoard>
    );
  }

  const { position, point, players, path } = mistake;
  const go = ({ solved, missed }: Outcome) => {
    forgetPlay("mistakes");
    leaveMistake(mistake, { mended: solved && !missed });
    setRound(round + 1);
  };
  return (
    <MistakeTable
      key={`${round} ${keyOfPosition(position)}`}
      {...{ link, position, point, players }}
      slot="mistakes"
      detail={dotted(versus(players), `move ${point.ply + 1}`)}
      onward={{ unsolved: "Later", solved: "Next", go }}
    >
      <Sets current="mistakes" />
      <PageLink to={path} class="button">
        Open that game
      </PageLink>
      <p class="muted legend">
        {dotted(`${count(open.length, "mistake")} to mend`, searching)}. A mistake comes back until
        you find the move at the first try.
      </p>
    </MistakeTable>
  );
}
