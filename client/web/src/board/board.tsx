import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cell, Players, Seat } from "../net/protocol";
import { nameOf } from "../text/wording";
import { BoardPicture, type PictureProps, Piece } from "./picture";
import { useAim } from "./use_aim";
import { useBottomAnchor } from "./use_bottom_anchor";
import { useCellSize } from "./use_cell_size";

/** Sizes of a cell, in pixels. A board scrolls rather than shrink below the smallest. */
const smallestCell = 24;
const scrollingCell = 34;

interface BoardProps extends Omit<PictureProps, "ghost"> {
  players: Players;
  /** Whose piece can be dropped now, if any. */
  mover?: Seat;
  onDrop: (column: number) => void;
  /** A move that the server has not confirmed yet. */
  sending?: { column: number; seat: Seat };
  /** A column to point out, such as a puzzle's solution. */
  marked?: number;
  /** Makes this a board for trying moves, with something to show and say above each column. */
  annotate?: (column: number) => { badge: ComponentChildren; words: string } | undefined;
}

export function Board(props: BoardProps) {
  const { players, mover, onDrop, sending, marked, annotate, ...picture } = props;
  const { rows, stacks, last } = picture;
  const cols = stacks.length;
  const area = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const [whole, setWhole] = useState(false);
  const fit = useCellSize(area, rows, cols);
  const large = fit < smallestCell;
  const cell = large && !whole ? scrollingCell : fit;
  const cramped = large || (fit < 36 && cols > 7);

  const heightOf = (column: number) => stacks[column]?.length ?? rows;
  const isOpen = (column: number) => mover !== undefined && heightOf(column) < rows;
  const drop = (column: number) => isOpen(column) && onDrop(column);
  const { aim, middle, setAim, handlersOf } = useAim({
    cols,
    cramped,
    exploring: annotate !== undefined,
    position: `${mover} ${last?.column} ${last?.row}`,
    isOpen,
    drop,
    focus: (column) => {
      frame.current?.querySelectorAll("button")[column]?.focus({ preventScroll: true });
      reveal({ column, row: heightOf(column) });
    },
  });

  /** Scrolls a cell to the middle, unless it is well in view. */
  function reveal({ row, column }: Cell): void {
    const view = area.current;
    if (!view) return;
    const along = (at: number, start: number, length: number) =>
      Math.abs(at - start - length / 2) > length / 2 - 1.5 * cell ? at - length / 2 : start;
    view.scrollTo(
      along((column + 0.65) * cell, view.scrollLeft, view.clientWidth),
      along((rows - row + 0.55) * cell, view.scrollTop, view.clientHeight),
    );
  }

  const revealLast = () => reveal(last ?? { row: 0, column: middle });
  useLayoutEffect(revealLast, [last?.row, last?.column, cell]);
  useLayoutEffect(() => {
    setAim(marked);
    if (marked !== undefined) reveal({ column: marked, row: heightOf(marked) });
  }, [marked]);
  useBottomAnchor(area);

  function describe(column: number): string {
    const names = stacks[column]?.map((seat) => nameOf(players, seat)) ?? [];
    const pieces = names.length ? `from the bottom: ${names.join(", ")}` : "empty";
    const full = names.length === rows && "full";
    return [`Column ${column + 1}`, annotate?.(column)?.words, full, pieces]
      .filter(Boolean)
      .join(", ");
  }

  const columns = stacks.map((_, column) => column);
  const aimed = aim !== undefined && isOpen(aim) ? aim : undefined;
  const ghost =
    mover && aimed !== undefined ? { seat: mover, column: aimed, row: heightOf(aimed) } : undefined;

  return (
    <section class="board" aria-label={`Board, ${rows} rows by ${cols} columns`}>
      <div class={large && !whole ? "board-area scrolls" : "board-area"} ref={area}>
        <div
          class={cell < smallestCell ? "board-body tiny" : "board-body"}
          style={{ "--cell": `${cell}px`, "--cols": cols }}
        >
          <div class="lane above" aria-hidden="true">
            {columns.map((column) => (
              <span key={column}>
                {column === marked ? (
                  <b class="evaluation win best played">{column + 1}</b>
                ) : annotate ? (
                  annotate(column)?.badge
                ) : (
                  mover && column === (aim ?? middle) && <Piece seat={mover} />
                )}
              </span>
            ))}
          </div>
          <div class="frame" ref={frame}>
            <BoardPicture
              {...picture}
              ghost={sending ? { ...sending, row: heightOf(sending.column), sent: true } : ghost}
            />
            <div
              class="columns"
              onPointerLeave={({ pointerType }) =>
                pointerType === "mouse" && !cramped && setAim(undefined)
              }
            >
              {columns.map((column) => (
                <button
                  key={column}
                  type="button"
                  class={column === aimed ? "column aimed" : "column"}
                  tabIndex={annotate || column === (aim ?? middle) ? 0 : -1}
                  aria-label={describe(column)}
                  aria-disabled={!isOpen(column)}
                  // Only a column whose pieces have just changed waits in full, so a fast game stays fast.
                  data-meaning={stacks[column]?.join("")}
                  {...handlersOf(column)}
                />
              ))}
            </div>
          </div>
          <div class="lane below" aria-hidden="true">
            {columns.map((column) => (
              <span key={column} class={column === aimed ? "aimed" : undefined}>
                {column + 1}
              </span>
            ))}
          </div>
        </div>
      </div>
      {cramped && (
        <div class="row board-tools">
          {large && (
            <button type="button" onClick={() => setWhole(!whole)}>
              {whole ? "Zoom in" : "Zoom out"}
            </button>
          )}
          {large && (
            <button type="button" disabled={!last || whole} onClick={revealLast}>
              Last move
            </button>
          )}
          <button
            type="button"
            class="primary"
            disabled={!ghost}
            onClick={() => {
              if (ghost) drop(ghost.column);
              setAim(undefined);
            }}
          >
            {ghost ? `Drop in ${ghost.column + 1}` : "Drop"}
          </button>
        </div>
      )}
    </section>
  );
}
