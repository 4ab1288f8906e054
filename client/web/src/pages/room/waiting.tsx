import { useTitle } from "../../base/hooks";
import type { State } from "../../net/protocol";
import { useSharedAddress } from "../../net/use_link";
import type { RoomSession } from "../../session/room_session";
import { nameOf } from "../../text/wording";
import { Emblem } from "../../widgets/message_card";
import { ShareBox } from "../../widgets/share_box";
import { RoomRules } from "./room_rules";

interface WaitingProps {
  session: RoomSession;
  state: State;
  seated: boolean;
}

export function Waiting({ session, state, seated }: WaitingProps) {
  const address = useSharedAddress(session.link, state.room);
  const title = seated ? "Waiting for an opponent" : `${nameOf(state.players, "X")} is waiting`;
  useTitle(title);
  return (
    <div class="card sheet centred waiting-room">
      <div class="stack">
        <Emblem waiting />
        <h1>{title}</h1>
        <RoomRules settings={state} />
        <p class="muted">Send the link. The game starts as soon as somebody joins.</p>
      </div>
      <ShareBox address={address} text={`Play ${state.n} in a row with me:`} />
      <div class="stack">
        <p class="muted">
          Room code <strong class="room-code">{state.room}</strong>
        </p>
        {address && (
          <p class="muted">
            In a terminal: <code>connectn join {address.url}</code>
          </p>
        )}
        {seated ? (
          <button type="button" class="quiet" onClick={() => session.cancel()}>
            Close the room
          </button>
        ) : (
          <button type="button" onClick={() => session.enterAs(null)}>
            Play instead
          </button>
        )}
      </div>
    </div>
  );
}
