import { useState } from "preact/hooks";
import { useOwned, useTitle } from "../../base/hooks";
import { Link } from "../../net/link";
import { type Seat, seats } from "../../net/protocol";
import { type LocalGame, newLocalGame } from "../../session/local_game";
import { openLocalGame } from "../../session/local_session";
import { longestLocalSide, savedLocalGame } from "../../storage/local_game";
import { preferences } from "../../storage/preferences";
import { cleanText } from "../../text/input";
import { describeSettings, nameOf } from "../../text/wording";
import { Confirm } from "../../widgets/dialog";
import { Choice, chosenName, NameField, submitting } from "../../widgets/fields";
import { BoardFields, ClockFields, SwapField } from "../../widgets/game_fields";

const colourOf = (seat: Seat) => nameOf({}, seat);

const starters: [string, Seat | "random"][] = [
  [colourOf("X"), "X"],
  [colourOf("O"), "O"],
  ["Random", "random"],
];

/** The last game's, or else the browser's usual ones. */
function usualSetup(last?: LocalGame) {
  const { rows, cols, n, swap = false } = last ?? preferences.value;
  const { seconds = 0, increment = 0 } = last?.clock ?? {};
  const typed = (seat: Seat) => (last?.names[seat] === colourOf(seat) ? "" : last?.names[seat]);
  const names = { X: typed("X") ?? chosenName() ?? "", O: typed("O") ?? "" };
  return { rows, cols, n, swap, seconds, increment, ...names };
}

function Continue({ game }: { game: LocalGame }) {
  const { names, wins, result } = game;
  return (
    <button type="button" class="room-row" onClick={() => openLocalGame(savedLocalGame() ?? game)}>
      <span>
        <strong>
          <bdi>{names.X}</bdi> {wins.X} – {wins.O} <bdi>{names.O}</bdi>
        </strong>{" "}
        <small>{describeSettings(game)}</small>
      </span>{" "}
      <span class="tag urgent">{result ? "Open" : "Continue"}</span>
    </button>
  );
}

export function LocalForm() {
  // The form works without a server, and the games at this screen are saved at this address.
  const link = useOwned(() => new Link({ inBackground: true }));
  const [last] = useState(savedLocalGame);
  const [setup, setSetup] = useState(() => usualSetup(last));
  const [starter, setStarter] = useState<Seat | "random">("X");
  const [asking, setAsking] = useState(false);
  // What is remembered from the last game is never hidden.
  const [unfolded] = useState(setup.swap);
  const change = (fields: Partial<typeof setup>) => setSetup({ ...setup, ...fields });
  const wouldEndGame = last !== undefined && !last.result && last.moves.length > 0;
  const wouldLoseScore = last !== undefined && last.wins.X + last.wins.O > 0;
  useTitle("Two at this screen");

  function start(): void {
    const { rows, cols, n, swap, seconds, increment } = setup;
    const name = (seat: Seat) =>
      /[^\s\p{Cf}]/u.test(cleanText(setup[seat])) ? cleanText(setup[seat]) : colourOf(seat);
    const clock = seconds ? { seconds: Math.round(seconds), increment } : undefined;
    const first = starter === "random" ? (Math.random() < 0.5 ? "X" : "O") : starter;
    const names = { X: name("X"), O: name("O") };
    openLocalGame(
      newLocalGame({ rows, cols, n, swap, clock, names, started_at: Date.now() }, first),
    );
  }

  const submit = wouldEndGame || wouldLoseScore ? () => setAsking(true) : start;
  return (
    <form class="card sheet" onSubmit={submitting(submit)}>
      <h1>Two at this screen</h1>
      {last && <Continue game={last} />}
      <div class="row">
        {seats.map((seat) => (
          <NameField
            key={seat}
            label={`${colourOf(seat)}’s name`}
            name={setup[seat]}
            onChange={(name) => change({ [seat]: name })}
          />
        ))}
      </div>
      <BoardFields link={link} value={setup} maxSide={longestLocalSide} onChange={change} />
      <ClockFields value={setup} onChange={change} />
      <details open={unfolded}>
        <summary>More options</summary>
        <div class="stack">
          <Choice
            legend="Who starts"
            options={starters}
            chosen={(option) => option === starter}
            onChange={setStarter}
          />
          <SwapField value={setup} onChange={change} />
        </div>
      </details>
      <button type="submit" class="primary large">
        Start game
      </button>
      {asking && (
        <Confirm
          title="Start afresh?"
          text={
            wouldEndGame
              ? "The unfinished game can’t be continued, and the score is lost. Its replay stays in Your games."
              : "The score at this screen is lost. To keep it, open the last game and press Rematch."
          }
          confirm="Yes, start afresh"
          dismiss="Keep it"
          onConfirm={start}
          onClose={() => setAsking(false)}
        />
      )}
    </form>
  );
}
