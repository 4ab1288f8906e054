import { useState } from "preact/hooks";
import { useOwned, useTitle } from "../../base/hooks";
import { navigate } from "../../base/router";
import { useStore } from "../../base/store";
import { Link } from "../../net/link";
import { other, type Seat } from "../../net/protocol";
import { type Position, queryOfPosition } from "../../session/position";
import { termsOf } from "../../session/quick_match";
import { openRoom } from "../../session/room_session";
import { identity } from "../../storage/identity";
import { type Preferences, preferences } from "../../storage/preferences";
import {
  CheckField,
  Choice,
  chosenName,
  Problem,
  SavedNameField,
  submitting,
} from "../../widgets/fields";
import {
  BoardFields,
  ClockFields,
  RatedField,
  SwapField,
  timeControlOf,
} from "../../widgets/game_fields";
import { Emblem } from "../../widgets/message_card";
import { PageLink } from "../../widgets/page_link";
import { PositionField } from "../../widgets/position_field";
import { PositionPicture } from "../../widgets/position_picture";
import type { SuggestedGame } from "../ladder/challenge_links";
import { CrossingChallenge } from "../ladder/challenge_row";
import { liveChallengeNote } from "../ladder/challenge_screens";
import { RegisterFirst } from "../players/register_form";
import { type Mode, modes } from "./modes";
import { OthersWaiting } from "./others_waiting";

type First = Seat | "random";

const opponents: [string, Mode][] = [
  ["The computer", "computer"],
  ["A friend", "friend"],
];
const levels = [1, 2, 3, 4, 5].map((level): [string, number] => [`${level}`, level]);
const paces = [0, 1, 3, 7, 14].map((days): [string, number] => [`${days || "Off"}`, days]);
const starters: [string, First][] = [
  ["Me", "X"],
  ["Them", "O"],
  ["Random", "random"],
];

/** The opponent is seldom there when a challenge is sent, so it starts as a ladder's game. */
const challengeTerms = { rated: true, days: 3, seconds: 0, increment: 0 };

/** What the form held when the server refused it, and why. */
interface Draft {
  mode: Mode;
  setup: Preferences;
  chosenStarter?: First;
  listed: boolean;
  problem?: string;
}

interface SetupProps {
  mode: Mode;
  /** The game begins there. */
  position?: Position;
  /** Who moves next, until the person chooses. */
  starter?: First;
  /** The registered player who is to be challenged. */
  opponent?: string;
}

export function SetupPage({ mode: wanted, position, starter: suggested, opponent }: SetupProps) {
  // Which of the saved players is this browser's depends on the server that answers.
  const link = useOwned(() => new Link());
  const draft: (Partial<Draft> & SuggestedGame) | null = history.state;
  const usual = { ...preferences.value, ...draft?.like, ...(opponent && challengeTerms) };
  const { player } = useStore(identity);
  const [mode, setMode] = useState(draft?.mode ?? wanted);
  const [setup, setSetup] = useState(draft?.setup ?? usual);
  const [chosenStarter, setStarter] = useState(draft?.chosenStarter ?? suggested);
  const [listed, setListed] = useState(draft?.listed ?? false);
  const change = (fields: Partial<typeof setup>) => setSetup({ ...setup, ...fields });
  const opening = position?.moves.length ? position.moves : undefined;
  const offers = {
    days: mode === "friend",
    swap: !opening,
    position: !position && !opponent && mode !== "match",
    rated: !position && mode !== "computer",
  };
  const days = (offers.days && setup.days) || undefined;
  const swap = (offers.swap && setup.swap) || undefined;
  const rated = (offers.rated && player && setup.rated) || undefined;
  // Unless the person chooses, the request has no `first`, and this is what the server then does.
  const starter = chosenStarter ?? (rated && !swap ? "random" : "X");
  // The server's `first` drops the opening's first piece, and the starter the one after it.
  const first = starter !== "random" && (opening?.length ?? 0) % 2 ? other(starter) : starter;
  // What is remembered from the last game is never hidden, and nor is what a ladder's games need.
  const [unfolded] = useState(Boolean(days || swap || rated || opponent));
  const usualTitle = position ? "Play from this position" : modes[mode].title;
  const title = opponent ? `Challenge ${opponent}` : usualTitle;
  useTitle(title);

  function start(): void {
    const { name, theme, sound, mute_chat, ...settings } = setup;
    // A challenge's terms would make the next link for a friend rated and slow.
    const remembered = opponent ? {} : settings;
    const { rows, cols, n } = position ?? setup;
    const clock = setup.seconds ? timeControlOf(setup) : undefined;
    const game = { rows, cols, n, clock, swap, rated, name: chosenName() };
    const seating = mode === "computer" ? { bot: setup.level } : { public: listed, opponent };
    const sentFirst = chosenStarter || opening ? first : undefined;
    openRoom(
      mode === "match"
        ? { type: "match", ...game }
        : { type: "create", ...game, ...seating, first: sentFirst, opening, days },
      { path: location.search, remembered, draft: { mode, setup, chosenStarter, listed } },
    );
  }

  if (opponent && !player) {
    return (
      <div class="card sheet centred">
        <Emblem />
        <h1>{title}</h1>
        <RegisterFirst link={link} what="Challenges" />
      </div>
    );
  }

  return (
    <form class="card sheet" onSubmit={submitting(start)}>
      <h1>{title}</h1>
      <Problem text={draft?.problem && `The server refused that. ${draft.problem}`} />
      {opponent && <CrossingChallenge link={link} opponent={opponent} />}
      {position && (
        <PositionPicture position={{ ...position, first: first === "random" ? "X" : first }} />
      )}
      <SavedNameField />
      {position && (
        <Choice
          legend="Against"
          options={opponents}
          chosen={(option) => option === mode}
          onChange={setMode}
        />
      )}
      {mode === "computer" && (
        <Choice
          legend="Level (1 is a beginner, 5 an expert)"
          options={levels}
          chosen={(option) => option === setup.level}
          onChange={(level) => change({ level })}
        />
      )}
      {!position && <BoardFields link={link} value={setup} onChange={change} />}
      <ClockFields value={setup} onChange={(clock) => change({ ...clock, days: 0 })} />
      {mode !== "match" && (
        <Choice
          legend={opening ? "Who moves next (you are red)" : "Who starts"}
          options={starters}
          chosen={(option) => option === starter}
          onChange={setStarter}
        />
      )}
      {mode === "friend" && !opponent && (
        <CheckField
          label="Show in the lobby, for anyone to join"
          checked={listed}
          onChange={setListed}
        />
      )}
      {Object.values(offers).includes(true) && (
        <details open={unfolded}>
          <summary>More options</summary>
          <div class="stack">
            {offers.swap && <SwapField value={setup} onChange={change} />}
            {offers.rated &&
              (player ? (
                <RatedField value={setup} onChange={change} />
              ) : (
                <small>
                  <PageLink to="account">Register</PageLink> to play rated games.
                </small>
              ))}
            {offers.days && (
              <Choice
                legend="Days for each move, in place of a clock"
                options={paces}
                chosen={(option) => option === setup.days}
                onChange={(days) => change(days ? { days, seconds: 0, increment: 0 } : { days })}
              />
            )}
            {offers.position && (
              <PositionField
                link={link}
                label="Start from a position"
                shape={setup}
                onRead={(read) =>
                  navigate(`?play=${mode}&${queryOfPosition(read)}`, { setup, listed })
                }
              />
            )}
          </div>
        </details>
      )}
      {opponent && !days && <small>{liveChallengeNote}</small>}
      <button type="submit" class="primary large">
        {opponent ? "Send the challenge" : modes[mode].start}
      </button>
      {mode === "match" && (
        <OthersWaiting
          link={link}
          onChoose={(room) => openRoom({ type: "match", ...termsOf(room), name: chosenName() })}
        />
      )}
    </form>
  );
}
