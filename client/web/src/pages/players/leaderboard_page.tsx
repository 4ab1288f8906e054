import { useOwned, useTitle } from "../../base/hooks";
import { useStore } from "../../base/store";
import { Link } from "../../net/link";
import { useReply } from "../../net/use_link";
import { formatRating, pathOfPlayer } from "../../text/wording";
import { ConnectionBanner } from "../../widgets/connection_banner";
import { PageLink } from "../../widgets/page_link";
import { Unanswered } from "../../widgets/password_form";
import { Ranking } from "../../widgets/ranking";
import { provisionalNote } from "./player_summary";

export function LeaderboardPage() {
  const link = useOwned(() => new Link());
  const you = useStore(link.status).player?.name;
  const reply = useReply(link, { type: "leaderboard" });
  useTitle("Leaderboard");
  return (
    <div class="column-page">
      <ConnectionBanner link={link} />
      <h1>Leaderboard</h1>
      <div class="card">
        {reply?.type !== "leaderboard" ? (
          <Unanswered link={link} reply={reply} />
        ) : reply.players.length === 0 ? (
          <p class="muted">Nobody has played a rated game yet.</p>
        ) : (
          <Ranking
            scoreName="Rating"
            rows={reply.players.map((player, index) => ({
              ...player,
              key: player.name,
              rank: index + 1,
              name: (
                <PageLink to={pathOfPlayer(player.name)}>
                  <bdi>{player.name}</bdi>
                </PageLink>
              ),
              score: formatRating(player),
              you: player.name === you,
            }))}
          />
        )}
      </div>
      <p class="muted legend">
        {provisionalNote} Those come after the others. To get on the list,{" "}
        {!you && (
          <>
            <PageLink to="account">register</PageLink> and{" "}
          </>
        )}
        choose Rated under a new game’s More options.
      </p>
    </div>
  );
}
