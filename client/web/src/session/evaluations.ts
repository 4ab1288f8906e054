import type { Worth } from "../net/protocol";

const outcomeRank = ({ outcome }: Worth) => (outcome === "win" ? 1 : outcome === "loss" ? -1 : 0);

/** The quickest win, then draws and estimates, then the slowest loss. */
function preference(worth: Worth): number {
  const rank = outcomeRank(worth);
  return rank ? rank * (2e6 - (worth.in ?? 1e6)) : (worth.estimate ?? 0);
}

export function bestOf(worths: Worth[]): Worth[] {
  const best = Math.max(...worths.map(preference));
  return worths.filter((worth) => preference(worth) === best);
}

export const worthOf = (worths: Worth[] | undefined, column?: number): Worth | undefined =>
  worths?.find((worth) => worth.column === column);

/** A move that is proven to have led to a worse outcome than another would have. */
export interface TurningPoint {
  /** How many pieces were on the board before it. */
  ply: number;
  played: Worth;
  better: Worth;
}

/** Estimates accuse nobody. */
export function turningPoint(ply: number, column: number, worths: Worth[] = []): TurningPoint[] {
  const played = worthOf(worths, column);
  const [better] = bestOf(worths.filter(({ outcome }) => outcome));
  if (!played?.outcome || !better || outcomeRank(better) <= outcomeRank(played)) return [];
  return [{ ply, played, better }];
}
