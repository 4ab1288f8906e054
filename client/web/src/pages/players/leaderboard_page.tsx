import { useOwned, useTitle } from "../../base/hooks";
import { useStore } from "../../base/store";
import { Link } from "../../net/link";
import { useReply } from "../../net/use_link";
import { ownRooms } from "../../session/own_rooms";
import { formatRating, pathOfPlayer } from "../../text/wording";
import { ConnectionBanner } from "../../widgets/connection_banner";
import { PageLink } from "../../widgets/page_link";
import { Unanswered } from "../../widgets/password_form";
import { Ranking } from "../../widgets/ranking";
import { ChallengeByName } from "../ladder/challenge_by_name";
import { ChallengeLink } from "../ladder/challenge_links";
import { provisionalNote } from "./player_summary";

/** `shown` is missing for the present season. */
function Seasons({ names, shown }: { names: string[]; shown?: string }) {
  return (
    <nav class="seasons" aria-label="Seasons">
      {[undefined, ...names].map((name) => (
        <PageLink
          key={name}
          to={name ? `leaderboard?season=${encodeURIComponent(name)}` : "leaderboard"}
          class={name === shown ? "button primary" : "button"}
          aria-current={name === shown ? "page" : undefined}
        >
          <bdi class="one-line">{name ?? "This season"}</bdi>
        </PageLink>
      ))}
    </nav>
  );
}

/** `season` names a past season. */
export function LeaderboardPage({ season }: { season: string | null }) {
  const link = useOwned(() => new Link());
  const you = useStore(link.status).player?.name;
  // A season's name is much shorter, and a very long line would end the connection.
  const request = { type: "leaderboard", season: season?.slice(0, 100) || undefined } as const;
  const reply = useReply(link, request, useStore(ownRooms).version);
  const { seasons, season: shown } = reply?.type === "leaderboard" ? reply : {};
  const title = shown ? `Leaderboard of ${shown}` : "Leaderboard";
  useTitle(title);
  return (
    <div class="column-page">
      <ConnectionBanner link={link} />
      <h1>{title}</h1>
      <div class="card">
        {reply?.type !== "leaderboard" ? (
          <Unanswered link={link} reply={reply} />
        ) : reply.players.length === 0 ? (
          <p class="muted">
            {shown
              ? "Nobody played a rated game in this season."
              : `Nobody has played a rated game ${seasons?.length ? "in this season " : ""}yet.`}
          </p>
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
              action: you && !shown && player.name !== you && (
                <ChallengeLink name={player.name} class="button quiet" />
              ),
            }))}
          />
        )}
      </div>
      {reply?.type === "leaderboard" && !shown && <ChallengeByName link={link} />}
      {(seasons || season) && (
        <Seasons names={seasons ?? []} shown={shown ?? season ?? undefined} />
      )}
      <p class="muted legend">
        {provisionalNote} Those come after the others. To get on the list,{" "}
        {!you && (
          <>
            <PageLink to="account">register</PageLink> and{" "}
          </>
        )}
        challenge a player, or choose Rated under a new game’s More options.
      </p>
    </div>
  );
}
