import type { Offer, Players, Result, Rules, Seat, TimeControl, Worth } from "../net/protocol";
import { other } from "../net/protocol";

export const nameOf = (players: Players, seat: Seat): string =>
  players[seat]?.name ?? (seat === "X" ? "Red" : "Yellow");

export const versus = (players: Players): string =>
  `${nameOf(players, "X")} vs ${nameOf(players, "O")}`;

export const describeClock = ({ seconds, increment = 0 }: TimeControl): string =>
  `${seconds % 60 ? `${seconds} s` : `${seconds / 60} min`}${increment ? ` + ${increment} s` : ""}`;

export function describeRules({ rows, cols, n, clock }: Rules & { clock?: TimeControl }): string {
  return `${n} in a row · ${rows} × ${cols}${clock ? ` · ${describeClock(clock)}` : ""}`;
}

/** Such as 1:02:03, 2:03 or 0:09.4. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const two = (part: number) => String(part % 60).padStart(2, "0");
  if (minutes >= 60) return `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
  return `${minutes}:${two(seconds)}${seconds < 10 ? `.${Math.floor(ms / 100) % 10}` : ""}`;
}

export function describeOutcome(result: Result, players: Players, you?: Seat | null): string {
  if (!result.winner) return result.reason === "aborted" ? "Game aborted" : "It’s a draw";
  return result.winner === you ? "You won!" : `${nameOf(players, result.winner)} won`;
}

export function describeReason(result: Result, players: Players, n: number): string {
  const loser = result.winner && nameOf(players, other(result.winner));
  const reasons: Partial<Record<string, string>> = {
    line: `${n} in a row.`,
    full: "The board is full.",
    resigned: `${loser} resigned.`,
    agreed: "Both players agreed.",
    timeout: `${loser} ran out of time.`,
    abandoned: `${loser} left the game.`,
    aborted: "The score stays as it was.",
  };
  return reasons[result.reason] ?? "";
}

export const describeOffer = ({ by, what }: Offer, players: Players): string =>
  `${nameOf(players, by)} ${what === "takeback" ? "asks for" : "offers"} a ${what}.`;

const signed = (estimate = 0) => (estimate > 0 ? `+${estimate}` : `${estimate}`);

export function describeWorth(worth: Worth): string {
  if (!worth.outcome) return `estimate ${signed(worth.estimate)}`;
  const verb = { win: "wins", draw: "draws", loss: "loses" }[worth.outcome];
  return worth.in ? `${verb} in ${worth.in}` : verb;
}

export function abbreviateWorth(worth: Worth): string {
  if (!worth.outcome) return signed(worth.estimate);
  return worth.outcome.charAt(0).toUpperCase() + (worth.in || "");
}
