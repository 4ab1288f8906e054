import { type ListedGame, other, type Seat, winnerOf } from "../net/protocol";
import { pathOfReplay } from "../session/use_games";
import {
  describeOutcome,
  describeRatingChange,
  describeSettings,
  dotted,
  formatDate,
  wentUnrated,
  withoutWinner,
} from "../text/wording";
import { PlayerName, Versus } from "./player_name";
import { RoomRow } from "./room_row";

function outcomeFor({ result, players }: ListedGame, seat?: Seat): string {
  if (!result) return "Unfinished";
  if (result.void) return "Void";
  const words = { draw: "Draw", aborted: "Aborted", unplayed: "Not played" };
  if (!result.winner) return words[withoutWinner(result)];
  if (!seat) return describeOutcome(result, players);
  return result.winner === seat ? "Won" : "Lost";
}

interface FinishedRowProps {
  game: ListedGame;
  /** The result is worded from this seat's side. */
  seat?: Seat;
  /** The replay of a game that was played at this screen, and so has no room. */
  localPath?: string;
}

/** A row that opens a game's replay. */
export function FinishedRow({ game, seat, localPath }: FinishedRowProps) {
  const { players, result, ended_at } = game;
  const change = result && seat ? describeRatingChange(result, seat) : "";
  return (
    <RoomRow
      to={localPath ?? pathOfReplay(game)}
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
      when={dotted(
        ended_at && formatDate(ended_at),
        localPath ? "at this screen" : !game.room && "private",
        wentUnrated(game) && "not rated",
      )}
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
