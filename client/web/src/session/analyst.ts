import { Store } from "../base/store";
import type { Link } from "../net/link";
import type { Evaluation, Refusal, Shape } from "../net/protocol";
import { isTemporary } from "../net/protocol";

export type Finding = Evaluation[] | Refusal;

/** Asks the server about positions, one at a time, and remembers the answers. */
export class Analyst {
  readonly progress = new Store({ answers: 0 });
  private readonly findings = new Map<string, Finding>();
  private readonly stopListening: () => void;
  private wanted: number[][] = [];
  private asked?: string;
  private retry?: number;

  constructor(
    private readonly link: Link,
    private readonly shape: Shape,
  ) {
    this.stopListening = link.listen((message) => {
      if (message.type === "welcome") this.askAgain();
      if (message.type === "analysis") this.learn(message.moves, message.columns);
    });
  }

  close(): void {
    this.wanted = [];
    clearTimeout(this.retry);
    this.stopListening();
  }

  finding(moves: number[]): Finding | undefined {
    return this.findings.get(moves.join());
  }

  evaluations(moves: number[]): Evaluation[] | undefined {
    const finding = this.finding(moves);
    return Array.isArray(finding) ? finding : undefined;
  }

  /** Sets the positions to ask about, the most urgent first. */
  want(positions: number[][]): void {
    this.wanted = positions;
    void this.ask();
  }

  private learn(moves: number[], finding: Finding): void {
    this.findings.set(moves.join(), finding);
    this.progress.update({ answers: this.findings.size });
    void this.ask();
  }

  private askAgain(): void {
    this.asked = undefined;
    void this.ask();
  }

  private async ask(): Promise<void> {
    const moves = this.wanted.find((position) => !this.finding(position));
    if (!moves || moves.join() === this.asked) return;
    this.asked = moves.join();
    const { rows, cols, n } = this.shape;
    const request = { type: "analyze", rows, cols, n, moves } as const;
    // A line of more than 8 KiB would end the connection.
    if (JSON.stringify(request).length > 8000) {
      const message = "This position has too many moves to analyze.";
      return this.learn(moves, { type: "error", code: "line_too_long", message });
    }
    const reply = await this.link.request(request);
    // Giving the password makes a new connection, which asks again.
    if (reply?.type !== "error" || reply.code === "password_needed") return;
    if (!isTemporary(reply)) return this.learn(moves, reply);
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.askAgain(), 2000);
  }
}
