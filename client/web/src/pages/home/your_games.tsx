import { useDeadlines, useOwned, useTitle } from "../../base/hooks";
import { useStore } from "../../base/store";
import { Link } from "../../net/link";
import { other } from "../../net/protocol";
import { pathOfSeat } from "../../session/room_session";
import { keyOfGame } from "../../session/use_games";
import {
  type FinishedGame,
  isYourTurn,
  type RunningGame,
  useMyGames,
} from "../../session/use_my_games";
import { identity } from "../../storage/identity";
import { describeDueTime, describeSettings } from "../../text/wording";
import { ConnectionBanner } from "../../widgets/connection_banner";
import { FinishedRow, MoreButton } from "../../widgets/finished_row";
import { PageLink } from "../../widgets/page_link";
import { PlayerName } from "../../widgets/player_name";
import { RoomRow } from "../../widgets/room_row";
import { ChallengeRow } from "../ladder/challenge_row";

const finishedGamesAtHome = 2;

function runningRow(game: RunningGame) {
  const { held, room } = game;
  const opponent = room?.players.O && room.players[other(held.seat ?? "X")];
  const yours = isYourTurn(game);
  const unpaired = held.room ? `Room ${held.room}` : "A game you started";
  return (
    <RoomRow
      key={held.room ? `${held.room} ${held.seat}` : held.token}
      to={pathOfSeat(held)}
      state={held}
      title={
        opponent ? (
          <>
            Against <PlayerName player={opponent} />
          </>
        ) : room?.opponent ? (
          <>
            Challenge to <bdi>{room.opponent}</bdi>
          </>
        ) : (
          unpaired
        )
      }
      detail={room ? describeSettings(room) : held.room ? "" : "The server’s answer never came"}
      when={room && describeDueTime(room)}
      tag={!room ? "Open" : !opponent ? "Waiting" : yours ? "Your turn" : "Their turn"}
      tone={yours && "urgent"}
    />
  );
}

const finishedRow = ({ game, seat, localPath }: FinishedGame) => (
  <FinishedRow key={localPath ?? keyOfGame(game) + seat} {...{ game, seat, localPath }} />
);

/** The start page has the challenges higher up. */
export function YourGames({ link }: { link: Link }) {
  const { running, finished } = useMyGames(link, false);
  const open = running.map(runningRow);
  useDeadlines();
  if (open.length + finished.length === 0) return null;
  return (
    <section class="card">
      <div class="heading">
        <h2>Your games</h2>
        <PageLink to="games">See all</PageLink>
      </div>
      <ul class="rooms">
        {open}
        {finished.slice(0, finishedGamesAtHome).map(finishedRow)}
      </ul>
    </section>
  );
}

export function GamesPage() {
  const link = useOwned(() => new Link());
  const { player } = useStore(identity);
  const { challenges, running, finished, more, complete } = useMyGames(link, true);
  const open = [
    ...challenges.map((room) => <ChallengeRow key={room.room} link={link} challenge={room} />),
    ...running.map(runningRow),
  ];
  useDeadlines();
  const lost = useStore(link.status).phase === "lost";
  useTitle("Your games");
  return (
    <div class="column-page">
      <ConnectionBanner link={link} />
      <h1>Your games</h1>
      <section class="card">
        <h2>In play</h2>
        {open.length > 0 ? (
          <ul class="rooms">{open}</ul>
        ) : complete ? (
          <p class="muted">
            None just now. <PageLink to="?play=friend">Start one</PageLink>.
          </p>
        ) : (
          <p class="muted">{lost ? "They will be listed when the server answers." : "Loading…"}</p>
        )}
      </section>
      {finished.length > 0 && (
        <section class="card">
          <h2>Finished</h2>
          <ul class="rooms">{finished.map(finishedRow)}</ul>
          <MoreButton more={more} />
        </section>
      )}
      {!player && (
        <p class="muted legend">
          These are the games of this browser. <PageLink to="account">Register</PageLink>, and your
          next online games are on all your devices.
        </p>
      )}
    </div>
  );
}
