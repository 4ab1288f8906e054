// A challenge's room while it waits, as its creator and as everybody else sees it.
import { useTitle } from "../../base/hooks";
import { useStore } from "../../base/store";
import type { State } from "../../net/protocol";
import type { RoomSession } from "../../session/room_session";
import { nameOf } from "../../text/wording";
import { Emblem } from "../../widgets/message_card";
import { PageLink } from "../../widgets/page_link";
import { PlayerName } from "../../widgets/player_name";
import { RoomRules } from "../room/room_rules";
import { ChallengeAnswer } from "./challenge_answer";
import { LogInAs } from "./log_in_as";
import { NotificationsHint } from "./notifications";

interface ChallengeProps {
  session: RoomSession;
  state: State;
  /** The player who is challenged. */
  opponent: string;
}

export const liveChallengeNote =
  "With no days for each move, this game is for when you are both here. It starts as soon as it is accepted, and once both have moved, a player who goes away can lose it.";

function Sent({ session, state, opponent }: ChallengeProps) {
  const title = `You have challenged ${opponent}`;
  useTitle(title);
  return (
    <div class="card sheet centred challenge">
      <Emblem waiting />
      <h1>{title}</h1>
      <RoomRules settings={state} />
      <p class="muted">
        {state.days
          ? "You need not stay. The challenge waits for up to 7 days without you, and the game starts when it is accepted."
          : `${liveChallengeNote} The challenge waits for up to 7 days.`}
      </p>
      <PageLink to="" class="button primary">
        Back to the start
      </PageLink>
      <button type="button" class="quiet" onClick={() => session.cancel()}>
        Withdraw the challenge
      </button>
      <NotificationsHint link={session.link} />
    </div>
  );
}

function Received({ session, state, opponent }: ChallengeProps) {
  const { link } = session;
  const isOwn = useStore(link.status).player?.name === opponent;
  const challenger = nameOf(state.players, "X");
  const title = `${challenger} challenges ${isOwn ? "you" : opponent}`;
  useTitle(isOwn ? `● ${title}` : title);
  return (
    <div class="card sheet centred challenge">
      <Emblem />
      <h1>{title}</h1>
      <p>
        <PlayerName player={state.players.X} />
      </p>
      <RoomRules settings={state} />
      {isOwn ? (
        <>
          <ChallengeAnswer
            challenger={challenger}
            onAccept={() => session.join(undefined)}
            onDecline={(block) => session.decline(block)}
          />
          <NotificationsHint link={link} />
        </>
      ) : (
        <LogInAs link={link} names={[opponent]} />
      )}
    </div>
  );
}

export function Challenge({ seated, ...props }: ChallengeProps & { seated: boolean }) {
  return seated ? <Sent {...props} /> : <Received {...props} />;
}
