import { BoardPicture, type PictureProps } from "../board/picture";
import { isHuge, type Position, stack } from "../session/position";

/** A small board to look at. */
export function Miniature(picture: PictureProps) {
  const style = { "--rows": picture.rows, "--cols": picture.stacks.length };
  return (
    <div class="frame miniature" style={style}>
      <BoardPicture {...picture} />
    </div>
  );
}

export function PositionPicture({ position }: { position: Position }) {
  return isHuge(position) ? null : <Miniature rows={position.rows} {...stack(position)} />;
}
