import type { Evaluation } from "../net/protocol";

const outcomeRank = ({ outcome }: Evaluation) =>
  outcome === "win" ? 1 : outcome === "loss" ? -1 : 0;

/** The quickest win, then draws and estimates, then the slowest loss. */
function preference(evaluation: Evaluation): number {
  const rank = outcomeRank(evaluation);
  return rank ? rank * (2e6 - (evaluation.in ?? 1e6)) : (evaluation.estimate ?? 0);
}

export function bestOf(evaluations: Evaluation[]): Evaluation[] {
  const best = Math.max(...evaluations.map(preference));
  return evaluations.filter((evaluation) => preference(evaluation) === best);
}

export const evaluationOf = (
  evaluations: Evaluation[] | undefined,
  column?: number,
): Evaluation | undefined => evaluations?.find((evaluation) => evaluation.column === column);

/** A move that is proven to have led to a worse outcome than another would have. */
export interface TurningPoint {
  /** How many pieces were on the board before it. */
  ply: number;
  played: Evaluation;
  better: Evaluation;
}

/** Only proven outcomes count: a move is never called a mistake on estimates alone. */
export function turningPoint(
  ply: number,
  column: number,
  evaluations: Evaluation[] = [],
): TurningPoint[] {
  const played = evaluationOf(evaluations, column);
  const [better] = bestOf(evaluations.filter(({ outcome }) => outcome));
  if (!played?.outcome || !better || outcomeRank(better) <= outcomeRank(played)) return [];
  return [{ ply, played, better }];
}
