import type { Result, Standing, Standings } from "../net/protocol";
import { count, describeSettings, dotted, withoutWinner } from "./wording";

/** Such as ½, 2 or 2½. */
export const formatPoints = (points: number): string =>
  points % 1 ? `${Math.floor(points) || ""}½` : `${points}`;

const describePoints = (points: number): string =>
  `${formatPoints(points)} ${points > 0 && points <= 1 ? "point" : "points"}`;

export const formatShare = (share: number): string => `${Number((100 * share).toFixed(1))}%`;

/** What the entrant is ranked by, such as "2½ points" or "83.3% of the points". */
export const describeMerit = ({ points, share }: Standing): string =>
  share === undefined ? describePoints(points) : `${formatShare(share)} of the points`;

export const isCounted = ({ counted }: Standing): boolean => counted !== false;

export function describePlace(entrant: Standing, entrants: number): string {
  if (!isCounted(entrant)) return "Not counted";
  const { rank } = entrant;
  return dotted(rank <= entrants && `Rank ${rank} of ${entrants}`, describeMerit(entrant));
}

/** Such as 1–0. A game that was stopped has no result. */
export function formatResult(result?: Result): string {
  if (!result) return "Unfinished";
  if (result.void) return "Void";
  if (result.winner) return { X: "1–0", O: "0–1" }[result.winner];
  return { draw: "½–½", aborted: "Aborted", unplayed: "0–0" }[withoutWinner(result)];
}

/** The games that an entrant gave away, such as "2 crashes · 1 missed game", or nothing. */
export function describeForfeits({ forfeits, missed }: Standing): string {
  const { crash, illegal, silence } = forfeits ?? {};
  return dotted(
    crash && `${crash} ${crash === 1 ? "crash" : "crashes"}`,
    illegal && count(illegal, "illegal answer"),
    silence && `${count(silence, "game")} with no move in time`,
    missed && count(missed, "missed game"),
  );
}

/** How a tournament that is over came to its end. */
export function describeEnd({ complete, finished }: Standings): string {
  if (!complete && finished === 0) return "Cancelled";
  return `${complete ? "Over" : "Stopped"}, after ${count(finished, "game")}`;
}

/** What the page knows about a format. `FormatTraits` in proto/messages/ is its C++ counterpart. */
interface FormatTraits {
  /** Such as "Arena of 20 min". */
  summary(plan: Standings): string;
  /** People can enter, or come back after withdrawing, while the tournament runs. */
  takesLateEntries: boolean;
  /** What an entrant is told before they withdraw from a running tournament. */
  withdrawal: string;
  /** What the organizer is told about entrants who are away at the start. */
  absence: string;
  /** What a removal from a running tournament does to the results. */
  removal: string;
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
      "You keep your points, and can enter again. A game in which you have moved is played out. Any other is called off, and nobody loses it.",
    absence: "They are paired when they come back.",
    removal: "They lose a game in which they have moved, and their results stay.",
  },
  "round-robin": {
    name: "Round robin",
    explanation: "Everybody plays everybody. Entries close at the start.",
    length: { key: "games", label: "Games a pair", max: 20 },
    summary: ({ games }) => `Round robin, ${count(games ?? 0, "game")} a pair`,
    takesLateEntries: false,
    withdrawal: "You lose every game that you have not finished, and cannot come back.",
    absence: "They are paired last, and lose the games that they miss.",
    removal:
      "They lose the games that they have left. If they played fewer than half, their games count for nobody.",
  },
};

/** The page offers to enter a format that it does not know, and leaves the answer to the server. */
const unknownFormat: FormatTraits = {
  summary: () => "Tournament",
  takesLateEntries: true,
  withdrawal:
    "You may lose the games that you have not finished, and may not be able to come back.",
  absence: "They may lose the games that they miss.",
  removal: "They may lose the games that they have left.",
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
export const takesEntries = ({ status, format, ends_in }: Standings): boolean =>
  status === "waiting" ||
  (status === "running" && traitsOf(format).takesLateEntries && ends_in !== 0);

/** What comes next for an entrant who has no game just now, or nothing if that may be a game. */
export function whyNoGame(standings: Standings, { finished = 0 }: Standing): string {
  const { status, ends_in, forfeit_in, games, entrants } = standings;
  if (status !== "running") return "";
  if (ends_in === 0)
    return "The time is up, so you get no more games. The last ones are finishing.";
  if (games && finished >= games * (entrants - 1)) {
    return "You have played all your games. The others are finishing theirs.";
  }
  if (forfeit_in === undefined) return "";
  return "Only the games of paused entrants are left. Keep this page open, in case they come back.";
}
