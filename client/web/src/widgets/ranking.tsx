import type { ComponentChildren } from "preact";

interface RankedRow {
  key: string;
  /** Missing for somebody who is listed but not ranked. */
  rank?: number;
  name: ComponentChildren;
  score: string;
  wins: number;
  draws: number;
  losses: number;
  you: boolean;
  /** A control at the end of the row. */
  action?: ComponentChildren;
}

/** `scoreName` heads the column that the rows are ranked by. */
export function Ranking({ rows, scoreName }: { rows: RankedRow[]; scoreName: string }) {
  const hasActions = rows.some(({ action }) => action);
  return (
    <table class={hasActions ? "ranking with-actions" : "ranking"}>
      <thead>
        <tr>
          <th aria-label="Rank">#</th>
          <th>Player</th>
          <th>{scoreName}</th>
          <th aria-label="Wins">W</th>
          <th aria-label="Draws">D</th>
          <th aria-label="Losses">L</th>
          {hasActions && <td />}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, rank, name, score, wins, draws, losses, you, action }) => (
          <tr key={key} aria-current={you || undefined}>
            <td>
              <span class={wins + draws > 0 ? `rank place-${rank}` : "rank"}>{rank ?? "–"}</span>
            </td>
            <th scope="row">{name}</th>
            <td>{score}</td>
            <td>{wins}</td>
            <td>{draws}</td>
            <td>{losses}</td>
            {hasActions && <td>{action}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
