import { useMemo } from "preact/hooks";
import { useOwned } from "../../base/hooks";
import { Link } from "../../net/link";
import { recordOfPlayed } from "../../session/local_session";
import { idOfLocalGame, recentLocalGames } from "../../storage/local_game";
import { ConnectionBanner } from "../../widgets/connection_banner";
import { MessageCard } from "../../widgets/message_card";
import { PageLink } from "../../widgets/page_link";
import { GameSummary } from "../review/replay_page";
import { Review } from "../review/review";

export function LocalReplay({ id }: { id: string }) {
  const link = useOwned(() => new Link());
  const record = useMemo(() => {
    const game = recentLocalGames().find((played) => idOfLocalGame(played) === id);
    return game && recordOfPlayed(game);
  }, [id]);
  const wayBack = (
    <PageLink to="games" class="button">
      Your games
    </PageLink>
  );
  if (!record) {
    return (
      <MessageCard
        title="This game is not in this browser"
        text="A game at one screen stays in the browser that it was played in, until newer ones take its place."
      >
        {wayBack}
      </MessageCard>
    );
  }
  return (
    <>
      <ConnectionBanner link={link} />
      <Review link={link} position={record} record={record}>
        <GameSummary record={record} embedded />
        {wayBack}
      </Review>
    </>
  );
}
