import type { RatedPlayer } from "../../net/protocol";
import { formatRating } from "../../text/wording";
import { RegisteredMark } from "../../widgets/player_name";

export const provisionalNote = "A ? marks a rating that rests on few recent games.";

/** `player` is missing until the server has answered. */
export function PlayerSummary({ name, player }: { name: string; player?: RatedPlayer }) {
  const figures = {
    Rating: player && formatRating(player),
    Wins: player?.wins,
    Draws: player?.draws,
    Losses: player?.losses,
  };
  return (
    <>
      <h1 class="player-title">
        <bdi>{name}</bdi> <RegisteredMark />
      </h1>
      <dl class="figures">
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure ?? "–"}</dd>
          </div>
        ))}
      </dl>
      {player?.provisional && <small>{provisionalNote}</small>}
    </>
  );
}
