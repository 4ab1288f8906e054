import { useRef, useState } from "preact/hooks";
import { useKeys } from "../base/hooks";

const doubleTapMs = 400;
const sameNumberMs = 1000;

interface AimOptions {
  cols: number;
  /** The cells are so small that a finger may hit the wrong column. */
  cramped: boolean;
  /** For the analysis board: the arrows, Home and End step through the moves, and do not aim. */
  exploring: boolean;
  drop: (column: number) => void;
  focus: (column: number) => void;
}

/** Turns taps, clicks and keys into the column that is aimed at, and into drops. */
export function useAim({ cols, cramped, exploring, drop, focus }: AimOptions) {
  const [aim, setAim] = useState<number>();
  const middle = Math.floor(cols / 2);
  const input = useRef({ touch: false, column: -1, clickedAt: 0, digits: "", typedAt: 0 }).current;

  function aimByKey(column: number): true {
    const within = Math.max(0, Math.min(cols - 1, column));
    setAim(within);
    focus(within);
    return true;
  }

  useKeys((key, target) => {
    if (/^\d$/.test(key)) {
      const longer = performance.now() - input.typedAt < sameNumberMs ? input.digits + key : key;
      input.digits = Number(longer) <= cols ? longer : key;
      input.typedAt = performance.now();
      const column = Number(input.digits);
      return column >= 1 && column <= cols && aimByKey(column - 1);
    }
    input.digits = "";
    if (key === "Enter" || key === " ") {
      // The mouse may have moved the aim away from the column that has the focus.
      if (!target.matches("body, main, .column")) return false;
      if (aim === undefined) return target.matches(".column") ? false : aimByKey(middle);
      drop(aim);
      return true;
    }
    if (exploring) return false;
    const step = { ArrowLeft: -1, ArrowRight: 1, Home: -cols, End: cols }[key];
    if (!step) return false;
    return aimByKey((aim ?? middle) + step);
  });

  /** A scroll makes no click, so it never plays. */
  function click(column: number, event: MouseEvent): void {
    const pointed = event.detail > 0;
    const repeated = column === input.column && event.timeStamp - input.clickedAt < doubleTapMs;
    if (pointed && repeated && !exploring) return;
    input.column = column;
    input.clickedAt = event.timeStamp;
    const touched = pointed && input.touch;
    if (touched && cramped && aim !== column) {
      setAim(column);
      return;
    }
    drop(column);
    if (touched) setAim(undefined);
  }

  const handlersOf = (column: number) => ({
    onClick: (event: MouseEvent) => click(column, event),
    onPointerDown: (event: PointerEvent) => {
      input.touch = event.pointerType !== "mouse";
    },
    onPointerMove: (event: PointerEvent) => event.pointerType === "mouse" && setAim(column),
    onFocus: (event: FocusEvent) =>
      (event.target as Element).matches(":focus-visible") && setAim(column),
  });

  return { aim, middle, setAim, handlersOf };
}
