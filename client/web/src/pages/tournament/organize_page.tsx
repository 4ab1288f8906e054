import { useMemo, useState } from "preact/hooks";
import { useOwned, useTitle } from "../../base/hooks";
import { navigate } from "../../base/router";
import { useStore } from "../../base/store";
import { Link } from "../../net/link";
import type { RequestOf } from "../../net/protocol";
import { newToken } from "../../storage/seats";
import { thisServer } from "../../storage/server";
import { saveTournament } from "../../storage/tournaments";
import { cleanText, lengthProblem } from "../../text/input";
import { formats } from "../../text/tournament_wording";
import { describeFailure } from "../../text/wording";
import { ConnectionBanner } from "../../widgets/connection_banner";
import { Choice, NumberField, Problem, useAttempt, useValidity } from "../../widgets/fields";
import {
  BoardFields,
  ClockFields,
  RatedField,
  SwapField,
  timeControlOf,
} from "../../widgets/game_fields";
import { MessageCard } from "../../widgets/message_card";
import { PasswordForm } from "../../widgets/password_form";

type Format = RequestOf<"organize">["format"];

const formatChoices = Object.entries(formats).map(([format, { name }]): [string, Format] => [
  name,
  format as Format,
]);
const usualPlan = {
  title: "",
  format: "arena" as Format,
  minutes: 20,
  games: 2,
  rows: 6,
  cols: 7,
  n: 4,
  seconds: 180,
  increment: 2,
  swap: false,
  rated: false,
  random_opening: 0,
  first_move: 30,
  seed: "",
};

const takesOpenings = ({ swap, rated }: typeof usualPlan) => !swap && !rated;

function SeedField({ seed, onChange }: { seed: string; onChange: (seed: string) => void }) {
  const isValid = /^\d*$/.test(seed) && Number(seed) <= 2 ** 52;
  return (
    <>
      <label class="field">
        Seed
        <input
          ref={useValidity(isValid ? "" : `A seed is a whole number from 0 to ${2 ** 52}.`)}
          value={seed}
          inputMode="numeric"
          autocomplete="off"
          placeholder="Optional"
          onInput={(event) => onChange(event.currentTarget.value.trim())}
        />
      </label>
      <small>
        The same seed and names give the same random moves. Entrants see it only at the end.
      </small>
    </>
  );
}

function requestOf(plan: typeof usualPlan): RequestOf<"organize"> {
  const { title, minutes, games, seconds, increment, random_opening, seed, ...same } = plan;
  const { key } = formats[plan.format].length;
  return {
    type: "organize",
    ...same,
    [key]: plan[key],
    title: cleanText(title) || undefined,
    clock: timeControlOf(plan),
    ...(takesOpenings(plan) && { random_opening, seed: seed ? Number(seed) : undefined }),
  };
}

function PlanForm({ link }: { link: Link }) {
  const up = useStore(link.status).phase === "up";
  const [plan, setPlan] = useState(usualPlan);
  const change = (fields: Partial<typeof plan>) => setPlan({ ...plan, ...fields });
  // The same plan, sent again after a lost reply, gets the same tournament.
  const token = useMemo(newToken, [plan]);
  const { onSubmit, problem } = useAttempt(async () => {
    const reply = await link.request({ ...requestOf(plan), token });
    if (reply?.type !== "organized") return describeFailure(reply);
    const { tournament } = reply;
    const saved = {
      tournament,
      title: requestOf(plan).title,
      organizer_token: token,
      ...thisServer(),
    };
    saveTournament(saved);
    navigate(`t/${tournament}`, { saved }, { replace: true });
  });
  const { length, explanation } = formats[plan.format];
  useTitle("Organize a tournament");
  return (
    <form class="card sheet" onSubmit={onSubmit}>
      <h1>Organize a tournament</h1>
      <label class="field">
        Title
        <input
          ref={useValidity(lengthProblem(plan.title, 64))}
          value={plan.title}
          placeholder="Optional"
          dir="auto"
          onInput={(event) => change({ title: event.currentTarget.value })}
        />
      </label>
      <Choice
        legend="Format"
        options={formatChoices}
        chosen={(format) => format === plan.format}
        onChange={(format) => change({ format })}
      />
      <div class="row explained">
        <NumberField
          key={length.key}
          label={length.label}
          value={plan[length.key]}
          max={length.max}
          onChange={(value) => change({ [length.key]: value })}
        />
        <small>{explanation}</small>
      </div>
      <BoardFields link={link} value={plan} onChange={change} />
      <ClockFields value={plan} onChange={change} required />
      <details>
        <summary>More options</summary>
        <div class="stack">
          <SwapField value={plan} onChange={change} />
          <RatedField value={plan} onChange={change} />
          <NumberField
            label="Seconds for the first move"
            value={plan.first_move}
            max={3600}
            onChange={(first_move) => change({ first_move })}
          />
          {takesOpenings(plan) && (
            <>
              <NumberField
                label="Random moves before each game"
                value={plan.random_opening}
                min={0}
                max={20}
                onChange={(random_opening) => change({ random_opening })}
              />
              <SeedField seed={plan.seed} onChange={(seed) => change({ seed })} />
            </>
          )}
        </div>
      </details>
      <Problem text={problem} />
      <button type="submit" class="primary large" disabled={!up}>
        Create tournament
      </button>
    </form>
  );
}

export function OrganizePage() {
  const link = useOwned(() => new Link());
  const { locked } = useStore(link.status);
  return (
    <>
      <ConnectionBanner link={link} />
      {locked ? (
        <MessageCard title="Password needed">
          <PasswordForm link={link} />
        </MessageCard>
      ) : (
        <PlanForm link={link} />
      )}
    </>
  );
}
