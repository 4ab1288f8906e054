import type { Link } from "../net/link";
import type { Shape } from "../net/protocol";
import { useAnswer } from "../net/use_answer";
import { capitalized } from "../text/wording";

/** Says who wins the empty board, if the server knows. Its line is always there, so nothing jumps. */
export function BestPlay({ link, shape }: { link: Link; shape: Shape & { swap?: boolean } }) {
  const { rows, cols, n } = shape;
  const isTyped = [rows, cols, n].every(Number.isInteger);
  const answer = useAnswer(link, isTyped ? { type: "position", rows, cols, n } : undefined);
  // The answer is for a game without the swap rule.
  const value = !shape.swap && answer?.type === "position" && answer.best_play;
  return (
    <small class="best-play" aria-live="polite">
      {value && `${capitalized(value)}.`}
    </small>
  );
}
