import type {
  Evaluation,
  Message,
  Offer,
  Players,
  Result,
  Seat,
  Settings,
  TimeControl,
} from "../net/protocol";
import { other } from "../net/protocol";

export const nameOf = (players: Players, seat: Seat): string =>
  players[seat]?.name ?? (seat === "X" ? "Red" : "Yellow");

export const pathOfPlayer = (name: string): string => `@${encodeURIComponent(name)}`;

export const versus = (players: Players): string =>
  `${nameOf(players, "X")} vs ${nameOf(players, "O")}`;

const describeClock = ({ seconds, increment = 0 }: TimeControl): string =>
  `${seconds % 60 ? `${seconds} s` : `${seconds / 60} min`}${increment ? ` + ${increment} s` : ""}`;

export const count = (number: number, noun: string): string =>
  `${number} ${noun}${number === 1 ? "" : "s"}`;

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Joins the parts that are not empty into one line. */
export const dotted = (...parts: unknown[]): string => parts.filter(Boolean).join(" · ");

export const describeSettings = ({ rows, cols, n, clock, ...rules }: Settings): string =>
  dotted(
    `${n} in a row`,
    `${rows} × ${cols}`,
    clock && describeClock(clock),
    rules.days && `${count(rules.days, "day")} a move`,
    rules.rated && "rated",
    rules.swap && "swap rule",
    rules.opening?.length && "from a position",
  );

export const swapRule =
  "The second player may take the first piece as their own, in place of a move.";

/** Such as 2 d 23 h, 5 h 12 min or 3 min. */
export function formatSpan(ms: number): string {
  const minutes = Math.max(0, Math.ceil(ms / 60_000));
  const hours = Math.floor(minutes / 60);
  const part = (amount: number, unit: string) => (amount ? ` ${amount} ${unit}` : "");
  const nearestHours = Math.round(minutes / 60);
  if (hours >= 24) return `${Math.floor(nearestHours / 24)} d${part(nearestHours % 24, "h")}`;
  return hours ? `${hours} h${part(minutes % 60, "min")}` : `${minutes} min`;
}

/** How long a move or a challenge can still wait. `dueAt` is in milliseconds since 1970. */
export function describeDueTime(room: { dueAt?: number; opponent?: string }): string | undefined {
  if (room.dueAt === undefined) return undefined;
  return `${room.opponent ? "Expires" : "Due"} in ${formatSpan(room.dueAt - Date.now())}`;
}

/** In the reader's own time zone and manner. */
export const formatDate = (date: string | number): string =>
  new Date(date).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** A question mark says that the rating is still provisional. */
export const formatRating = (player: { rating?: number; provisional?: boolean }): string =>
  `${player.rating ?? ""}${player.provisional ? "?" : ""}`;

export function describeRatingChange({ ratings }: Result, seat: Seat): string {
  return ratings ? signed(ratings[seat].after - ratings[seat].before) : "";
}

/** Whether a game that was to be rated has ended with a score, and yet changed no rating. */
export const wentUnrated = ({ rated, result }: { rated?: boolean; result?: Result }): boolean =>
  Boolean(rated && result && !result.ratings && !result.void && result.reason !== "aborted");

export const unratedNote = "The game was not rated: it ended before both had moved.";

/** Why a request did not get the reply that was hoped for. */
export const describeFailure = (reply?: Message): string =>
  reply?.type === "error" ? reply.message : "No connection. Try again in a moment.";

/** Such as 1:02:03, 2:03 or 0:09.4. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const two = (part: number) => String(part % 60).padStart(2, "0");
  if (minutes >= 60) return `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
  return `${minutes}:${two(seconds)}${seconds < 10 ? `.${Math.floor(ms / 100) % 10}` : ""}`;
}

/** A game that has no winner is not always a draw: in the other two cases nobody scores. */
export function withoutWinner({ reason }: Result): "draw" | "aborted" | "unplayed" {
  return reason === "aborted" ? "aborted" : reason === "no_show" ? "unplayed" : "draw";
}

export function describeOutcome(result: Result, players: Players, you?: Seat | null): string {
  if (result.void) return "Void game";
  const words = { draw: "It’s a draw", aborted: "Game aborted", unplayed: "Not played" };
  if (!result.winner) return words[withoutWinner(result)];
  return result.winner === you ? "You won!" : `${nameOf(players, result.winner)} won`;
}

const causes: Partial<Record<string, string>> = {
  crash: "the program crashed",
  illegal: "the program gave an illegal answer",
  silence: "the program gave no move in time",
};

export function describeReason(result: Result, players: Players, n: number): string {
  if (result.void) return "The host has set its result aside.";
  const loser = result.winner && nameOf(players, other(result.winner));
  const cause = result.cause && causes[result.cause];
  const reasons: Partial<Record<string, string>> = {
    line: `${n} in a row.`,
    full: "The board is full.",
    resigned: cause ? `${loser} forfeited: ${cause}.` : `${loser} resigned.`,
    agreed: "Both players agreed.",
    timeout: `${loser} ran out of time.`,
    abandoned: `${loser} left the game.`,
    no_show: `${loser ? `${loser} made no` : "Neither player made a"} first move in time.`,
    aborted: "The score stays as it was.",
  };
  return reasons[result.reason] ?? "";
}

export const describeOffer = ({ by, what }: Offer, players: Players): string =>
  `${nameOf(players, by)} ${what === "takeback" ? "asks for" : "offers"} a ${what}.`;

const signed = (number = 0) => (number > 0 ? `+${number}` : `${number}`);

export function describeEvaluation(evaluation: Evaluation): string {
  if (!evaluation.outcome) return `estimate ${signed(evaluation.estimate)}`;
  const verb = { win: "wins", draw: "draws", loss: "loses" }[evaluation.outcome];
  return evaluation.in ? `${verb} in ${evaluation.in}` : verb;
}

export function abbreviateEvaluation(evaluation: Evaluation): string {
  if (!evaluation.outcome) return signed(evaluation.estimate);
  return evaluation.outcome.charAt(0).toUpperCase() + (evaluation.in || "");
}
