import type { Message } from "../../generated/message";
import type { Request } from "../../generated/request";

export type { Message, Request };
export type MessageOf<T extends Message["type"]> = Extract<Message, { type: T }>;
export type RequestOf<T extends Request["type"]> = Extract<Request, { type: T }>;
/** Sends a request. The reply is missing if the connection was lost before it came. */
export type Send = (request: Request) => Promise<Message | undefined>;

export type State = MessageOf<"state">;
export type GameRecord = MessageOf<"record">;
export type Puzzle = MessageOf<"puzzle">;
export type Verdict = MessageOf<"verdict">;
export type Chat = MessageOf<"chat">;
export type Refusal = MessageOf<"error">;
export type ListedRoom = MessageOf<"rooms">["rooms"][number];
export type ListedGame = MessageOf<"games">["games"][number];
export type RatedPlayer = MessageOf<"leaderboard">["players"][number];
export type Standings = MessageOf<"standings">;
export type Standing = Standings["players"][number];
export type Evaluation = MessageOf<"analysis">["columns"][number];
export type Seat = GameRecord["first"];
export type Players = State["players"];
export type Player = NonNullable<Players["X"]>;
export type Result = NonNullable<State["result"]>;
export type Cell = NonNullable<State["last"]>;
export type Offer = NonNullable<State["offer"]>;
export type Shape = Pick<State, "rows" | "cols" | "n">;
export type TimeControl = NonNullable<RequestOf<"create">["clock"]>;

/** Everything that a room was made with. Each message about a room has these fields. */
export interface Settings extends Shape, Pick<State, "rated" | "opening" | "days"> {
  clock?: TimeControl;
  swap?: boolean | State["swap"];
}

export const seats = ["X", "O"] as const;

export const other = (seat: Seat): Seat => (seat === "X" ? "O" : "X");

export const moverAt = (first: Seat, ply: number): Seat => (ply % 2 ? other(first) : first);

/** A game also ends, with no result, when its room closes. */
export const hasEnded = (game: ListedGame): boolean => Boolean(game.result ?? game.ended_at);

/** A void game has no winner, whoever won it on the board. */
export const winnerOf = (result?: Result): Seat | undefined =>
  (!result?.void && result?.winner) || undefined;

/** Guests may use any name, so only a registered player's counts. */
export const seatOfPlayer = (players: Players, name?: string): Seat | undefined =>
  seats.find((seat) => players[seat]?.registered && players[seat]?.name === name);

/** Whether the same request may succeed in a moment. */
export const isTemporary = ({ code }: Refusal): boolean =>
  code === "rate_limited" || code === "unavailable";
