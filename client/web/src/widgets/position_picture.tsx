import { BoardPicture } from "../board/picture";
import { type Position, stack } from "../session/position";

/** A small board to look at. */
export function PositionPicture({ position }: { position: Position }) {
  const { rows, cols } = position;
  return (
    <div class="frame miniature" style={{ "--rows": rows, "--cols": cols }}>
      <BoardPicture rows={rows} {...stack(position)} />
    </div>
  );
}
