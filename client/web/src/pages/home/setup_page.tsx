import { useState } from "preact/hooks";
import { useTitle } from "../../base/hooks";
import type { RequestOf, Rules } from "../../net/protocol";
import { openRoom } from "../../session/room_session";
import { prefer, preferences } from "../../storage/preferences";
import { Choice, chosenName, NumberField, SavedNameField, submitting } from "../../widgets/fields";

export const modes = {
  friend: { title: "Play a friend", summary: "Send a link", icon: "friend", start: "Create game" },
  match: {
    title: "Quick match",
    summary: "Meet whoever is here",
    icon: "bolt",
    start: "Find a game",
  },
  computer: {
    title: "Play the computer",
    summary: "Five levels",
    icon: "robot",
    start: "Start game",
  },
} as const;

type Mode = keyof typeof modes;
type First = RequestOf<"create">["first"];

export const isMode = (word: string | null): word is Mode =>
  Object.keys(modes).includes(word ?? "");

const boards: [string, Rules][] = [
  ["Classic", { rows: 6, cols: 7, n: 4 }],
  ["Five", { rows: 8, cols: 9, n: 5 }],
  ["Giant", { rows: 15, cols: 20, n: 6 }],
];
/** Seconds and increment. Anything else is the last. */
const clocks: [string, [number, number]][] = [
  ["None", [0, 0]],
  ["1+1", [60, 1]],
  ["3+2", [180, 2]],
  ["Other", [600, 0]],
];
const levels = [1, 2, 3, 4, 5].map((level): [string, number] => [`${level}`, level]);
const firsts: [string, First][] = [
  ["Me", "X"],
  ["Them", "O"],
  ["Random", "random"],
];

function ClockFields({
  clock,
  onChange,
}: {
  clock: [number, number];
  onChange: (clock: [number, number]) => void;
}) {
  const [seconds, increment] = clock;
  const [label, setLabel] = useState(
    clocks.find(([, preset]) => `${preset}` === `${clock}`)?.[0] ?? "Other",
  );
  return (
    <>
      <Choice
        legend="Clock (minutes + seconds a move)"
        options={clocks.map((option) => [option[0], option] as [string, typeof option])}
        chosen={([name]) => name === label}
        onChange={([name, preset]) => {
          setLabel(name);
          onChange(preset);
        }}
      />
      {label === "Other" && (
        <div class="row">
          <NumberField
            label="Minutes each"
            value={seconds / 60}
            min={0.05}
            max={1440}
            step="any"
            onChange={(minutes) => onChange([minutes * 60, increment])}
          />
          <NumberField
            label="Seconds a move"
            value={increment}
            min={0}
            max={3600}
            onChange={(added) => onChange([seconds, added])}
          />
        </div>
      )}
    </>
  );
}

export function SetupPage({ mode }: { mode: Mode }) {
  const [setup, setSetup] = useState(preferences.value);
  const [first, setFirst] = useState<First>("X");
  const [listed, setListed] = useState(false);
  const { rows, cols, n, seconds, increment, level } = setup;
  const change = (fields: Partial<typeof setup>) => setSetup({ ...setup, ...fields });
  useTitle(modes[mode].title);

  function start(): void {
    prefer({ rows, cols, n, seconds, increment, level });
    const clock = seconds ? { seconds: Math.round(seconds), increment } : undefined;
    const game = { rows, cols, n, clock, name: chosenName() };
    const seating = mode === "computer" ? { bot: level } : { public: listed };
    openRoom(
      mode === "match"
        ? { type: "match", ...game }
        : { type: "create", ...game, ...seating, first },
      { replace: true },
    );
  }

  return (
    <form class="card sheet" onSubmit={submitting(start)}>
      <h1>{modes[mode].title}</h1>
      <SavedNameField />
      {mode === "computer" && (
        <Choice
          legend="Level (1 is a beginner, 5 an expert)"
          options={levels}
          chosen={(option) => option === level}
          onChange={(level) => change({ level })}
        />
      )}
      <Choice
        legend="Board"
        options={boards}
        chosen={(board) => board.rows === rows && board.cols === cols && board.n === n}
        onChange={change}
      />
      <div class="row">
        <NumberField label="Rows" value={rows} onChange={(rows) => change({ rows })} />
        <NumberField label="Columns" value={cols} onChange={(cols) => change({ cols })} />
        <NumberField label="In a row" value={n} onChange={(n) => change({ n })} />
      </div>
      {n > Math.max(rows, cols) && (
        <p class="warning">No line of {n} fits on this board, so nobody can make one.</p>
      )}
      <ClockFields
        clock={[seconds, increment]}
        onChange={([seconds, increment]) => change({ seconds, increment })}
      />
      {mode !== "match" && (
        <Choice
          legend="Who starts"
          options={firsts}
          chosen={(option) => option === first}
          onChange={setFirst}
        />
      )}
      {mode === "friend" && (
        <label class="check">
          <input type="checkbox" checked={listed} onChange={() => setListed(!listed)} />
          Show in the lobby, for anyone to join
        </label>
      )}
      <button type="submit" class="primary large">
        {modes[mode].start}
      </button>
    </form>
  );
}
