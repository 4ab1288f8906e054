import { useState } from "preact/hooks";
import { navigate } from "../../base/router";
import type { Link } from "../../net/link";
import { cleanText, lengthProblem } from "../../text/input";
import { describeFailure } from "../../text/wording";
import { Problem, useAttempt, useValidity } from "../../widgets/fields";
import { pathOfChallenge } from "./challenge_links";

/** The way to a player who has no rated game in this season, and so no row on the leaderboard. */
export function ChallengeByName({ link }: { link: Link }) {
  const [typed, setTyped] = useState("");
  const name = cleanText(typed).replace(/^@/, "");
  const { onSubmit, problem } = useAttempt(async () => {
    if (!name) return "Type a registered player’s name.";
    const reply = await link.request({ type: "profile", player: name });
    if (reply?.type !== "player") return describeFailure(reply);
    if (reply.name === link.status.value.player?.name) return "That is your own name.";
    navigate(pathOfChallenge(reply.name));
    return undefined;
  });
  return (
    <form class="card" onSubmit={onSubmit}>
      <h2>Challenge a player</h2>
      <div class="row">
        <input
          ref={useValidity(lengthProblem(name, 32))}
          aria-label="Opponent’s name"
          placeholder="Opponent’s name"
          autocomplete="off"
          spellcheck={false}
          dir="auto"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="fixed">
          Challenge
        </button>
      </div>
      <Problem text={problem} />
    </form>
  );
}
