import type { Standing, Standings } from "../net/protocol";
import { count, describeRules, dotted } from "./wording";

/** Such as ½, 2 or 2½. */
export const formatPoints = (points: number): string =>
  points % 1 ? `${Math.floor(points) || ""}½` : `${points}`;

export const describePoints = (points: number): string =>
  `${formatPoints(points)} ${points > 0 && points <= 1 ? "point" : "points"}`;

export const describePlace = ({ rank, points }: Standing, entrants: number): string =>
  dotted(rank <= entrants && `Rank ${rank} of ${entrants}`, describePoints(points));

export function describePlan(plan: Standings): string {
  return dotted(
    plan.format === "arena"
      ? `Arena of ${plan.minutes} min`
      : `Round robin, ${count(plan.games ?? 0, "game")} a pair`,
    describeRules(plan),
    plan.random_opening && "random openings",
  );
}

/** Whether somebody new may enter. */
export const takesEntries = ({ status, format }: Standings): boolean =>
  status === "waiting" || (status === "running" && format === "arena");
