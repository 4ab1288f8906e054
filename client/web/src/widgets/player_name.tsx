import type { Player, Players } from "../net/protocol";
import { formatRating } from "../text/wording";
import { Icon } from "./icon";

/** The mark of a registered player is a drawing, so that no guest can type it into a name. */
export function RegisteredMark() {
  return (
    <span class="registered" role="img" aria-label="registered" title="Registered">
      <Icon name="tick" />
    </span>
  );
}

type Named = Pick<Player, "name" | "registered" | "rating" | "provisional">;

export function PlayerName({ player }: { player?: Named }) {
  return (
    <>
      <bdi>{player?.name}</bdi>
      {player?.registered && (
        <>
          {" "}
          <RegisteredMark /> <span class="rating">{formatRating(player)}</span>
        </>
      )}
    </>
  );
}

export function Versus({ players }: { players: Players }) {
  return (
    <>
      <PlayerName player={players.X} /> vs <PlayerName player={players.O} />
    </>
  );
}
