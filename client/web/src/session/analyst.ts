import { Store } from "../base/store";
import type { Link } from "../net/link";
import type { GameRecord, Message, MessageOf, Refusal, RequestOf, Shape } from "../net/protocol";
import { isTemporary } from "../net/protocol";
import { fitsInLine, retryMs, tooLong } from "../net/use_answer";

export type Analysis = Pick<MessageOf<"analysis">, "columns" | "best">;
export type GameReview = MessageOf<"review">;
export type TurningPoint = GameReview["turning_points"][number];
type Question = RequestOf<"analyze"> | RequestOf<"review">;

export interface ReviewStatus {
  /** The server's review, or why there is none. */
  answer?: GameReview | Refusal;
  /** How many positions it has searched, from the game's end, and how many are left. */
  done: number;
  left?: number;
}

export function reviewRequest(game: GameRecord): RequestOf<"review"> {
  const { rows, cols, n, moves, first, opening, swap } = game;
  return { type: "review", rows, cols, n, moves, first, given: opening?.length, swap };
}

/**
 * Asks the server for a game's review, and about the position on show, and remembers the answers.
 * The server works on one of these at a time. It keeps what a review has found, so a review that
 * is interrupted and asked for again loses little.
 */
export class Analyst {
  readonly status = new Store<ReviewStatus>({ done: 0 });
  /** By a position's moves. */
  private readonly findings = new Map<string, Analysis | Refusal>();
  /** By ply: what the review has found about the game's own positions. */
  private readonly reviewed = new Map<number, Analysis>();
  private readonly stopListening: () => void;
  /** The next position that the review will search. */
  private reviewPly: number;
  private shown?: number[];
  /** The latest request, as JSON. */
  private asked?: string;
  /** Until the server has taken our request, a review's events are for whoever had the link. */
  private reviewing = false;
  private closed = false;
  private retry?: number;

  /** With a `game`, it gets that reviewed. */
  constructor(
    private readonly link: Link,
    private readonly shape: Shape,
    private readonly game?: GameRecord,
  ) {
    this.reviewPly = game?.moves.length ?? 0;
    this.stopListening = link.listen((message) => this.receive(message));
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.retry);
    this.stopListening();
  }

  /** What is known of a position, or why the server will not say. */
  finding(moves: number[]): Analysis | Refusal | undefined {
    const own = this.findings.get(moves.join());
    const reviewed = this.fromReview(moves);
    if (!own || "code" in own || !reviewed) return reviewed ?? own;
    // A busy server's analysis may prove less than the review has.
    return provenIn(own) >= provenIn(reviewed) ? own : reviewed;
  }

  /** Sets the position whose columns are wanted, if there is one. */
  show(moves?: number[]): void {
    this.shown = moves;
    void this.ask();
  }

  private isOfGame(moves: number[]): boolean {
    return moves.every((column, ply) => column === this.game?.moves[ply]);
  }

  private fromReview(moves: number[]): Analysis | undefined {
    return this.isOfGame(moves) ? this.reviewed.get(moves.length) : undefined;
  }

  private receive(message: Message): void {
    if (message.type === "welcome") {
      this.asked = undefined;
    } else if (message.type === "analysis") {
      this.findings.set(message.moves.join(), message);
      this.status.update({});
    } else if (message.type === "review_progress" && this.reviewing) {
      const { ply, left, columns, best } = message;
      if (columns) this.reviewed.set(ply, { columns, best });
      if (ply > this.reviewPly) return;
      this.reviewPly = ply - 1;
      this.status.update({ done: this.status.value.done + 1, left });
    } else if (message.type === "review" && this.reviewing) {
      this.status.update({ answer: message });
    } else {
      return;
    }
    void this.ask();
  }

  /** The position on show comes first, unless the review has searched it or is about to. */
  private nextQuestion(): Question | undefined {
    const { game, shown: moves } = this;
    const review = game && !this.status.value.answer ? reviewRequest(game) : undefined;
    if (!moves || this.findings.has(moves.join())) return review;
    const reviewed = this.fromReview(moves);
    const isNext = this.isOfGame(moves) && Math.abs(moves.length - this.reviewPly) <= 1;
    if (review && (reviewed || isNext)) return review;
    if (reviewed?.columns.every((column) => column.in ?? column.outcome === "draw")) return review;
    const { rows, cols, n } = this.shape;
    return { type: "analyze", rows, cols, n, moves };
  }

  private async ask(): Promise<void> {
    const question = this.closed ? undefined : this.nextQuestion();
    const line = JSON.stringify(question);
    if (line === this.asked) return;
    // While nothing is wanted, others may use the link, and their requests replace ours.
    this.asked = line;
    if (!question) return;
    if (!fitsInLine(question)) return this.refused(question, tooLong);
    const reply = await this.link.request(question);
    if (reply?.type === "analyzing") this.reviewing = question.type === "review";
    // Giving the password makes a new connection, which asks again.
    if (reply?.type !== "error" || reply.code === "password_needed") return;
    if (!isTemporary(reply)) return this.refused(question, reply);
    clearTimeout(this.retry);
    this.retry = setTimeout(() => {
      this.asked = undefined;
      void this.ask();
    }, retryMs);
  }

  private refused(question: Question, refusal: Refusal): void {
    if (question.type === "analyze") this.findings.set(question.moves.join(), refusal);
    this.status.update(question.type === "review" ? { answer: refusal } : {});
    void this.ask();
  }
}

const provenIn = ({ columns }: Analysis) => columns.filter(({ outcome }) => outcome).length;
