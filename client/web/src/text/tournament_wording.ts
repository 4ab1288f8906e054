import type { Standing, Standings } from "../net/protocol";
import { count, describeSettings, dotted } from "./wording";

/** Such as ½, 2 or 2½. */
export const formatPoints = (points: number): string =>
  points % 1 ? `${Math.floor(points) || ""}½` : `${points}`;

export const describePoints = (points: number): string =>
  `${formatPoints(points)} ${points > 0 && points <= 1 ? "point" : "points"}`;

export const describePlace = ({ rank, points }: Standing, entrants: number): string =>
  dotted(rank <= entrants && `Rank ${rank} of ${entrants}`, describePoints(points));

/** What the page knows about a format. `FormatTraits` in proto/messages/ is its C++ counterpart. */
interface FormatTraits {
  /** Such as "Arena of 20 min". */
  summary(plan: Standings): string;
  /** People can enter, or come back after withdrawing, while the tournament runs. */
  takesLateEntries: boolean;
  /** What an entrant is told before they withdraw from a running tournament. */
  withdrawal: string;
}

interface KnownFormat extends FormatTraits {
  name: string;
  explanation: string;
  /** The field of `organize` that says how long the tournament lasts. */
  length: { key: "games" | "minutes"; label: string; max: number };
}

/** In the order in which the organizer's form offers them. */
export const formats: Record<Standings["format"], KnownFormat> = {
  arena: {
    name: "Arena",
    explanation: "Whoever is free plays at once, until the time is up. People may come late.",
    length: { key: "minutes", label: "Minutes", max: 1440 },
    summary: ({ minutes }) => `Arena of ${minutes} min`,
    takesLateEntries: true,
    withdrawal:
      "You keep your points, and can enter again. A game in which both have moved is played out; one that has only been paired is lost.",
  },
  "round-robin": {
    name: "Round robin",
    explanation: "Everybody plays everybody. Entries close at the start.",
    length: { key: "games", label: "Games a pair", max: 20 },
    summary: ({ games }) => `Round robin, ${count(games ?? 0, "game")} a pair`,
    takesLateEntries: false,
    withdrawal: "You lose every game that you have not finished, and cannot come back.",
  },
};

/** The page offers to enter a format that it does not know, and leaves the answer to the server. */
const unknownFormat: FormatTraits = {
  summary: () => "Tournament",
  takesLateEntries: true,
  withdrawal:
    "You may lose the games that you have not finished, and may not be able to come back.",
};

/** A tab that stayed open while its server was upgraded can meet a format that is newer than it. */
export const traitsOf = (format: string): FormatTraits =>
  Object.entries(formats).find(([word]) => word === format)?.[1] ?? unknownFormat;

export function describePlan(plan: Standings): string {
  return dotted(
    traitsOf(plan.format).summary(plan),
    describeSettings(plan),
    plan.random_opening && "random openings",
  );
}

/** Whether somebody new may enter. */
export const takesEntries = ({ status, format }: Standings): boolean =>
  status === "waiting" || (status === "running" && traitsOf(format).takesLateEntries);
