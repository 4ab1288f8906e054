import { useState } from "preact/hooks";
import { useOwned, useTitle } from "../../base/hooks";
import { useStore } from "../../base/store";
import { Link } from "../../net/link";
import { type MessageOf, seatOfPlayer } from "../../net/protocol";
import { useReply } from "../../net/use_link";
import { notify } from "../../session/notices";
import { keyOfGame, useGames } from "../../session/use_games";
import { describeFailure } from "../../text/wording";
import { ConnectionBanner } from "../../widgets/connection_banner";
import { FinishedRow, MoreButton } from "../../widgets/finished_row";
import { Loading, MessageCard } from "../../widgets/message_card";
import { PageLink } from "../../widgets/page_link";
import { RefusalCard } from "../../widgets/refusal_card";
import { ChallengeLink } from "../ladder/challenge_links";
import { PlayerSummary } from "./player_summary";

interface ProfileProps {
  link: Link;
  player: MessageOf<"player">;
}

/** Is drawn only while the server says that the player is blocked. */
function Blocked({ link, player }: ProfileProps) {
  const [unblocked, setUnblocked] = useState(false);
  async function unblock(): Promise<void> {
    const reply = await link.request({ type: "unblock", player: player.name });
    if (reply?.type === "player") setUnblocked(true);
    else notify(describeFailure(reply));
  }
  if (unblocked) return null;
  return (
    <div class="banner">
      <p>You have blocked this player’s challenges.</p>
      <button type="button" onClick={unblock}>
        Unblock
      </button>
    </div>
  );
}

function Profile({ link, player }: ProfileProps) {
  const isOwn = useStore(link.status).player?.name === player.name;
  const { name, wins, draws, losses } = player;
  const query = { type: "games", player: name, private: true } as const;
  const { games, more } = useGames(link, query, { version: wins + draws + losses });
  useTitle(name);
  return (
    <div class="column-page">
      <div class="card centred">
        <PlayerSummary name={name} player={player} />
        {!isOwn && <ChallengeLink name={name} class="button primary" />}
        {player.blocked && <Blocked link={link} player={player} />}
      </div>
      <section class="card">
        <div class="heading">
          <h2>Games</h2>
          <PageLink to="leaderboard">Leaderboard</PageLink>
        </div>
        {!games?.length && <p class="muted">{games ? "No rated games yet." : "Loading…"}</p>}
        <ul class="rooms">
          {games?.map((game) => (
            <FinishedRow
              key={keyOfGame(game)}
              game={game}
              seat={seatOfPlayer(game.players, name)}
            />
          ))}
        </ul>
        <MoreButton more={more} />
      </section>
      <p class="muted legend">
        The totals count this season’s rated games in which both players moved. Other people see
        only rated and tournament games, and can replay a private one once its room has closed.
      </p>
    </div>
  );
}

export function ProfilePage({ name }: { name: string }) {
  const link = useOwned(() => new Link());
  // A name is much shorter, and a very long line would end the connection.
  const reply = useReply(link, { type: "profile", player: name.slice(0, 100) });
  return (
    <>
      <ConnectionBanner link={link} />
      {reply?.type === "player" ? (
        <Profile link={link} player={reply} />
      ) : reply?.type !== "error" ? (
        <Loading />
      ) : reply.code === "no_such_player" || reply.code === "bad_request" ? (
        <MessageCard title="No such player" text="Nobody has registered that name here.">
          <PageLink to="leaderboard" class="button primary">
            See the leaderboard
          </PageLink>
        </MessageCard>
      ) : (
        <RefusalCard link={link} refusal={reply} />
      )}
    </>
  );
}
