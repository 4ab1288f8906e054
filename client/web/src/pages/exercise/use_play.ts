import { useLayoutEffect, useState } from "preact/hooks";
import { useStore } from "../../base/store";
import type { Link } from "../../net/link";
import { useAnswer } from "../../net/use_answer";
import type { Position } from "../../session/position";
import { entryChange } from "../../storage/entries";
import { type Play, type Slot, savedPlay, savePlay } from "../../storage/puzzles";

/** A position with a move to find. */
export interface Exercise {
  slot: Slot;
  position: Position;
  solution: number;
  /** For a puzzle: how many moves the win may take. */
  in?: number;
  /** For a game's deciding move: the column that was played. */
  played?: number;
  /** For an exercise that came with its answers. The server judges any other. */
  verdictOn?: (column: number) => Play["verdict"];
}

type Stage = "thinking" | "judging" | "wrong" | "solved";

function stageOf({ tried, verdict }: Play): Stage {
  if (tried !== undefined) return verdict ? "wrong" : "judging";
  return verdict && verdict.reply === undefined ? "solved" : "thinking";
}

function afterVerdict(play: Play, column: number, verdict: Play["verdict"]): Play {
  if (!verdict?.right) {
    return { ...play, tried: column, verdict, missed: play.missed || verdict !== undefined };
  }
  const line = [...play.line, column, ...(verdict.reply === undefined ? [] : [verdict.reply])];
  return {
    line,
    verdict,
    left: verdict.in,
    solution: verdict.solution,
    missed: play.missed,
    passed: play.passed,
  };
}

/** Plays an exercise out. Every step is stored, so a reload goes on where it was, even before a verdict. */
export function usePlay(link: Link, exercise: Exercise) {
  const { slot, position, played } = exercise;
  const { rows, cols, n } = position;
  const [play, setPlay] = useState(() => savedPlay(slot, position));
  // Another tab's work on the same exercise counts here too, or this tab could undo its result.
  const written = useStore(entryChange);
  useLayoutEffect(() => {
    if (written.isOwn) return;
    const theirs = savedPlay(slot, position);
    if (theirs.line.length > 0 || theirs.missed) setPlay(theirs);
  }, [written]);
  const { line, tried, verdict, revealed, missed } = play;
  const stage = stageOf(play);
  const moves = [...position.moves, ...line];
  const left = line.length ? play.left : exercise.in;

  function change(next: Play): void {
    savePlay(slot, position, next);
    setPlay(next);
  }

  const answer = useAnswer(
    link,
    tried !== undefined && !verdict
      ? { type: "attempt", rows, cols, n, moves, column: tried, in: left, played }
      : undefined,
  );
  useLayoutEffect(() => {
    if (answer?.type !== "verdict" || tried === undefined) return;
    change(afterVerdict(play, tried, answer));
  }, [answer]);

  const solution = line.length ? play.solution : exercise.solution;
  const takenBack = { ...play, tried: undefined, verdict: undefined };

  return {
    ...play,
    stage,
    left,
    /** What belongs on the board, with a wrong move and its refutation. */
    moves: tried === undefined ? moves : [...moves, tried, ...(verdict?.refutation ?? [])],
    solution: revealed && stage === "thinking" ? solution : undefined,
    refusal: answer?.type === "error" ? answer : undefined,
    attempt: (column: number) => change(afterVerdict(play, column, exercise.verdictOn?.(column))),
    takeBack: () => change(takenBack),
    reveal: () => change({ ...takenBack, revealed: true, missed: true }),
    restart: () => change({ line: [], missed, passed: play.passed || !missed }),
  };
}

export type Playing = ReturnType<typeof usePlay>;
