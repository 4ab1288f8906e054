import { download } from "../../base/download";
import type { Standing, Standings } from "../../net/protocol";
import { notify } from "../../session/notices";
import type { TournamentSession } from "../../session/tournament_session";
import { csvOf } from "../../text/csv";
import { describePoints, formatPoints } from "../../text/tournament_wording";
import { count, describeFailure } from "../../text/wording";
import { Icon } from "../../widgets/icon";
import { RegisteredMark } from "../../widgets/player_name";
import { Ranking } from "../../widgets/ranking";
import { ownStanding } from "./entry_panel";

const columns = ["rank", "name", "points", "wins", "draws", "losses", "tie_break"] as const;

async function exportStandings(session: TournamentSession, kind: "csv" | "json"): Promise<void> {
  const reply = await session.follow();
  if (reply?.type !== "standings") return notify(describeFailure(reply));
  const { type, id, you, playing, ...standings } = reply;
  const name = `standings-${session.code}.${kind}`;
  if (kind === "csv") download(name, "text/csv", csvOf(columns, standings.players));
  else download(name, "application/json", `${JSON.stringify(standings, null, 2)}\n`);
}

function EntrantName({ entrant, over }: { entrant: Standing; over?: boolean }) {
  const { name, registered, withdrawn, connected } = entrant;
  const note = withdrawn ? "withdrawn" : !connected && !over && "away";
  return (
    <>
      <bdi>{name}</bdi> {registered && <RegisteredMark />}{" "}
      {note && <span class="rating">{note}</span>}
    </>
  );
}

interface StandingsProps {
  session: TournamentSession;
  standings: Standings;
}

export function StandingsCard({ session, standings }: StandingsProps) {
  const { players, entrants, status } = standings;
  const own = ownStanding(session, standings);
  const isOwn = ({ name }: Standing) => name === own?.name;
  const shown = own && own.rank <= entrants && !players.some(isOwn) ? [...players, own] : players;
  const rest = entrants > shown.length && <small>And {entrants - shown.length} more.</small>;
  if (status === "waiting") {
    return (
      <section class="card entrants">
        <h2>{entrants ? count(entrants, "entrant") : "Nobody has entered yet"}</h2>
        <ul>
          {shown.map((entrant) => (
            <li key={entrant.name} class={isOwn(entrant) ? "tag own" : "tag"}>
              <EntrantName entrant={entrant} />
            </li>
          ))}
        </ul>
        {rest}
      </section>
    );
  }
  return (
    <section class="card standings">
      <div class="heading">
        <h2>Standings</h2>
        {(["csv", "json"] as const).map((kind) => (
          <button
            key={kind}
            type="button"
            class="quiet"
            onClick={() => exportStandings(session, kind)}
          >
            <Icon name="save" /> <span class="unseen">Export as </span>
            {kind.toUpperCase()}
          </button>
        ))}
      </div>
      <Ranking
        scoreName="Points"
        rows={shown.map((entrant) => ({
          ...entrant,
          key: entrant.name,
          name: <EntrantName entrant={entrant} over={status === "over"} />,
          score: formatPoints(entrant.points),
          you: isOwn(entrant),
        }))}
      />
      {rest}
      <small>Equal points are ranked by how well the beaten opponents did.</small>
    </section>
  );
}

export function Podium({ players }: { players: Standing[] }) {
  const best = players.filter(({ points }) => points > 0).slice(0, 3);
  if (best.length === 0) return null;
  return (
    <ol class="podium" aria-label="Podium">
      {best.map(({ rank, name, points }) => (
        <li key={name} style={{ "--rank": rank }}>
          {rank === 1 && <Icon name="trophy" />}
          <bdi>{name}</bdi> <small>{describePoints(points)}</small>{" "}
          <b class={`place-${rank}`}>{rank}</b>
        </li>
      ))}
    </ol>
  );
}
