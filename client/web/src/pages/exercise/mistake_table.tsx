import type { ComponentProps } from "preact";
import type { Players } from "../../net/protocol";
import type { TurningPoint } from "../../session/analyst";
import type { Position } from "../../session/position";
import type { Slot } from "../../storage/puzzles";
import { nameOf } from "../../text/wording";
import { ExerciseTable } from "./exercise_table";

interface MistakeTableProps
  extends Pick<ComponentProps<typeof ExerciseTable>, "link" | "detail" | "onward" | "children"> {
  slot: Slot;
  /** As it was before the move. */
  position: Position;
  point: TurningPoint;
  players: Players;
}

/** A game's deciding move, to be tried again. */
export function MistakeTable({ slot, position, point, ...table }: MistakeTableProps) {
  const { seat, played, better, label } = point;
  return (
    <ExerciseTable
      {...table}
      exercise={{ slot, position, solution: better.column, played: played.column }}
      title="Find a better move"
      task={`${nameOf(table.players, seat)} played column ${played.column + 1}, which ${label}.`}
    />
  );
}
