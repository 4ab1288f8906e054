import { useState } from "preact/hooks";
import type { Link } from "../net/link";
import type { Shape, TimeControl } from "../net/protocol";
import { swapRule } from "../text/wording";
import { BestPlay } from "./best_play";
import { CheckField, Choice, NumberField } from "./fields";

interface FieldsProps<T> {
  value: T;
  onChange: (change: Partial<T>) => void;
}

const boards: [string, Shape][] = [
  ["Classic", { rows: 6, cols: 7, n: 4 }],
  ["7×9", { rows: 7, cols: 9, n: 4 }],
  ["8×9", { rows: 8, cols: 9, n: 4 }],
  ["9×9", { rows: 9, cols: 9, n: 4 }],
  ["Five", { rows: 8, cols: 9, n: 5 }],
  ["Giant", { rows: 15, cols: 20, n: 6 }],
];

interface BoardFieldsProps extends FieldsProps<Shape & { swap?: boolean }> {
  /** With it, the server is asked who wins the empty board. */
  link?: Link;
  /** Without it, the server is the one to say how large a board may be. */
  maxSide?: number;
}

export function BoardFields({ value, onChange, link, maxSide: max }: BoardFieldsProps) {
  const { rows, cols, n } = value;
  return (
    <>
      <Choice
        legend="Board"
        options={boards}
        chosen={(board) => board.rows === rows && board.cols === cols && board.n === n}
        onChange={onChange}
      />
      <div class="row">
        <NumberField label="Rows" value={rows} max={max} onChange={(rows) => onChange({ rows })} />
        <NumberField
          label="Columns"
          value={cols}
          max={max}
          onChange={(cols) => onChange({ cols })}
        />
        <NumberField label="In a row" value={n} onChange={(n) => onChange({ n })} />
      </div>
      {link && <BestPlay link={link} shape={value} />}
    </>
  );
}

/** With 0 seconds there is no clock. */
type Clock = Required<TimeControl>;

const otherClock = { seconds: 600, increment: 0 };
const clocks: [string, Clock][] = [
  ["None", { seconds: 0, increment: 0 }],
  ["1+1", { seconds: 60, increment: 1 }],
  ["3+2", { seconds: 180, increment: 2 }],
  ["Other", otherClock],
];

export const timeControlOf = ({ seconds, increment }: Clock): TimeControl => ({
  seconds: Math.round(seconds),
  increment,
});

export function ClockFields({
  value,
  onChange,
  required,
}: FieldsProps<Clock> & { required?: boolean }) {
  const { seconds, increment } = value;
  // The fields stay while they are typed in, even if that passes through a preset.
  const [typed, setTyped] = useState<Clock>();
  const preset = clocks.find(([, clock]) => isSame(clock, value))?.[1];
  const chosen = preset && !(typed && isSame(typed, value)) ? preset : otherClock;

  function type(change: Partial<Clock>): void {
    setTyped({ seconds, increment, ...change });
    onChange(change);
  }

  return (
    <>
      <Choice
        legend="Clock (minutes + seconds a move)"
        options={required ? clocks.slice(1) : clocks}
        chosen={(clock) => clock === chosen}
        onChange={(clock) => {
          setTyped(undefined);
          onChange(clock);
        }}
      />
      {chosen === otherClock && (
        <div class="row">
          <NumberField
            label="Minutes each"
            value={seconds / 60}
            min={0.05}
            max={1440}
            step="any"
            onChange={(minutes) => type({ seconds: minutes * 60 })}
          />
          <NumberField
            label="Seconds a move"
            value={increment}
            min={0}
            max={3600}
            onChange={(increment) => type({ increment })}
          />
        </div>
      )}
    </>
  );
}

/** An emptied field is NaN. */
const isSame = (a: Clock, b: Clock) =>
  Object.is(a.seconds, b.seconds) && Object.is(a.increment, b.increment);

export function SwapField({ value, onChange }: FieldsProps<{ swap: boolean }>) {
  return (
    <CheckField
      label="Swap rule"
      hint={`${swapRule} That keeps the start fair.`}
      checked={value.swap}
      onChange={(swap) => onChange({ swap })}
    />
  );
}

export function RatedField({ value, onChange }: FieldsProps<Shape & { rated: boolean }>) {
  const { rows, cols, n, rated } = value;
  const tooSmall = rated && (n < 4 || Math.min(rows, cols) < 6);
  return (
    <CheckField
      label="Rated"
      hint="For registered players. There are no takebacks."
      problem={tooSmall ? "A rated game needs 4 or more in a row, on 6 × 6 or larger." : ""}
      checked={rated}
      onChange={(rated) => onChange({ rated })}
    />
  );
}
