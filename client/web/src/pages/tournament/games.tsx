import { openInnerView, openReview } from "../../base/router";
import { Piece } from "../../board/picture";
import { type ListedGame, type ListedRoom, seats } from "../../net/protocol";
import { stacksOfBoard } from "../../session/position";
import type { GamePages } from "../../session/use_games";
import { formatResult } from "../../text/tournament_wording";
import { describeReason, nameOf } from "../../text/wording";
import { MoreButton } from "../../widgets/finished_row";
import { PageLink } from "../../widgets/page_link";
import { Versus } from "../../widgets/player_name";
import { Miniature } from "../../widgets/position_picture";
import { RoomRow } from "../../widgets/room_row";

function LiveBoard({ room: { rows, board, last, players, turn } }: { room: ListedRoom }) {
  return (
    <>
      {board && <Miniature rows={rows} stacks={stacksOfBoard(board)} last={last} />}
      {seats.map((seat) => (
        <span key={seat} class={seat === turn ? "name to-move" : "name"}>
          <Piece seat={seat} /> <bdi>{nameOf(players, seat)}</bdi>
        </span>
      ))}
    </>
  );
}

export function RunningGames({ code, rooms }: { code: string; rooms: ListedRoom[] }) {
  // The server's order follows the standings, and boards should keep their places.
  const steady = [...rooms].sort((a, b) => a.room.localeCompare(b.room));
  if (rooms.length === 0) return <p class="card muted">No game is running just now.</p>;
  return (
    <ul class={rooms.length > 2 ? "boards" : "boards few"} aria-label="Running games">
      {steady.map((room) => (
        <li key={room.room}>
          <PageLink
            to={`t/${code}?watch=${room.room}`}
            instead={() => openInnerView("watch", room.room)}
            class="card"
          >
            <LiveBoard room={room} />
          </PageLink>
        </li>
      ))}
    </ul>
  );
}

function FinishedGame({ code, game }: { code: string; game: ListedGame }) {
  const { room, result, players, n } = game;
  return (
    <RoomRow
      to={room && `t/${code}?game=${room}`}
      instead={() => room && openReview(room)}
      title={<Versus players={players} />}
      detail={result ? describeReason(result, players, n) : "It was stopped, with no result."}
      tag={formatResult(result)}
    />
  );
}

export function FinishedGames({ code, games, more }: GamePages & { code: string }) {
  if (!games?.length && !more) return null;
  return (
    <section class="card">
      <h2>Finished games</h2>
      <ul class="rooms">
        {games?.map((game) => (
          <FinishedGame key={game.room} code={code} game={game} />
        ))}
      </ul>
      <MoreButton more={more} />
    </section>
  );
}
