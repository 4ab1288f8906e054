import type { ComponentChildren } from "preact";
import { type ListedGame, other, type Seat, winnerOf } from "../net/protocol";
import { pathOfReplay } from "../session/use_games";
import {
  describeOutcome,
  describeRatingChange,
  describeSettings,
  dotted,
  formatDate,
  withoutWinner,
} from "../text/wording";
import { PageLink } from "./page_link";
import { PlayerName, Versus } from "./player_name";

interface RoomRowProps {
  /** Without it the row only informs. */
  to?: string;
  state?: unknown;
  instead?: () => void;
  title: ComponentChildren;
  detail: string;
  when?: string;
  tag: string;
  tone?: "urgent" | "won" | false;
  /** Controls that go below the row. */
  children?: ComponentChildren;
}

export function RoomRow({ to, title, detail, when, tag, tone, children, ...link }: RoomRowProps) {
  const content = (
    <>
      <span>
        <strong>{title}</strong> <small>{detail}</small> <small>{when}</small>
      </span>{" "}
      <span class={`tag ${tone || ""}`}>{tag}</span>
    </>
  );
  return (
    <li>
      {to === undefined ? (
        <div class="room-row">{content}</div>
      ) : (
        <PageLink to={to} {...link} class="room-row">
          {content}
        </PageLink>
      )}
      {children}
    </li>
  );
}

function outcomeFor({ result, players }: ListedGame, seat?: Seat): string {
  if (!result) return "Unfinished";
  if (result.void) return "Void";
  const words = { draw: "Draw", aborted: "Aborted", unplayed: "Not played" };
  if (!result.winner) return words[withoutWinner(result)];
  if (!seat) return describeOutcome(result, players);
  return result.winner === seat ? "Won" : "Lost";
}

/** A row that opens a game's replay. With a `seat`, the result is worded from that seat's side. */
export function FinishedRow({ game, seat }: { game: ListedGame; seat?: Seat }) {
  const { players, result, ended_at } = game;
  const change = result && seat ? describeRatingChange(result, seat) : "";
  return (
    <RoomRow
      to={pathOfReplay(game)}
      title={
        seat ? (
          <>
            Against <PlayerName player={players[other(seat)]} />
          </>
        ) : (
          <Versus players={players} />
        )
      }
      detail={describeSettings(game)}
      when={dotted(ended_at && formatDate(ended_at), !game.room && "private")}
      tag={`${outcomeFor(game, seat)} ${change}`}
      tone={seat !== undefined && winnerOf(result) === seat && "won"}
    />
  );
}

export function MoreButton({ more }: { more?: () => void }) {
  return more ? (
    <button type="button" onClick={more}>
      Older games
    </button>
  ) : null;
}
