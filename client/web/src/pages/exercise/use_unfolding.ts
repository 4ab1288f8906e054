import { useEffect, useState } from "preact/hooks";

/** A little longer than a piece takes to fall. */
const stepMs = 550;

/**
 * As many of `moves` as are on the board by now. The first of several new moves shows at once, and
 * each further one after a pause, so that the eye can follow a reply or a refutation.
 */
export function useUnfolding(moves: number[]): number[] {
  const [step, setStep] = useState({ count: moves.length, at: 0 });
  useEffect(() => {
    if (step.count === moves.length) return;
    if (step.count > moves.length) return setStep({ count: moves.length, at: 0 });
    const timer = setTimeout(
      () => setStep({ count: step.count + 1, at: performance.now() }),
      step.at + stepMs - performance.now(),
    );
    return () => clearTimeout(timer);
  }, [step, moves.length]);
  return moves.slice(0, step.count);
}
