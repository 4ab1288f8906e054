import { useLayoutEffect } from "preact/hooks";
import { useStore } from "../../base/store";
import type { Link } from "../../net/link";
import type { GameRecord, Refusal } from "../../net/protocol";
import { useAnswer } from "../../net/use_answer";
import { type GameReview, reviewRequest } from "../../session/analyst";
import { pathOfReplay } from "../../session/use_games";
import { type FinishedGame, useMyGames } from "../../session/use_my_games";
import { entryChange } from "../../storage/entries";
import { addMistakes, type Mistake, savedMistakes } from "../../storage/mistakes";

const gamesSearched = 10;

const pathOf = ({ game, localPath }: FinishedGame) => localPath ?? pathOfReplay(game) ?? "";

/** A room's code may be used again by another database, so the game's end is part of its key. */
const keyOf = (finished: FinishedGame) =>
  [pathOf(finished), finished.seat, finished.game.ended_at].join(" ");

/** At one screen both sides are the browser's own. */
function mistakesIn(finished: FinishedGame, record: GameRecord, review: GameReview): Mistake[] {
  const { rows, cols, n, first, moves, players } = record;
  return review.turning_points
    .filter(({ seat, proven }) => proven && seat === (finished.seat ?? seat))
    .map((point) => ({
      position: { rows, cols, n, first, moves: moves.slice(0, point.ply) },
      point,
      players,
      path: pathOf(finished),
    }));
}

/** These refusals are about the connection, so the game is asked about again at the next visit. */
const isObstacle = (answer?: { type: string }): answer is Refusal =>
  ["password_needed", "not_allowed"].includes((answer as Refusal | undefined)?.code ?? "");

/** The mistakes that are still to be mended. The latest games are reviewed, once each, for more. */
export function useMistakes(link: Link) {
  useStore(entryChange);
  const { finished, complete } = useMyGames(link, true);
  const { open, reviewed } = savedMistakes();
  const recent = finished.filter(pathOf).slice(0, gamesSearched);
  const waiting = recent.filter((game) => !reviewed.includes(keyOf(game)));
  const [next] = waiting;
  const { room, game } = next?.game ?? {};
  const fetched = useAnswer(link, room ? { type: "record", room, game } : undefined);
  const record = fetched?.type === "record" ? fetched : next?.localRecord;
  const review = useAnswer(link, record && reviewRequest(record));
  const obstacle = [fetched, review].find(isObstacle);

  useLayoutEffect(() => {
    if (!next || obstacle || !(review || fetched?.type === "error")) return;
    const isReviewed = record && review?.type === "review";
    addMistakes(keyOf(next), isReviewed ? mistakesIn(next, record, review) : []);
  });

  return {
    open,
    obstacle,
    hasGames: recent.length > 0,
    gamesLeft: waiting.length,
    complete: complete && waiting.length === 0,
  };
}
