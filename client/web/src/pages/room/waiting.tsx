import { useTitle } from "../../base/hooks";
import type { State } from "../../net/protocol";
import { useSharedAddress } from "../../net/use_link";
import { termsOf } from "../../session/quick_match";
import type { RoomSession } from "../../session/room_session";
import { nameOf } from "../../text/wording";
import { Emblem } from "../../widgets/message_card";
import { MoveElsewhere } from "../../widgets/move_elsewhere";
import { ShareBox } from "../../widgets/share_box";
import { OthersWaiting } from "../home/others_waiting";
import { NotificationsHint } from "../ladder/notifications";
import { RoomRules } from "./room_rules";

interface WaitingProps {
  session: RoomSession;
  state: State;
  seated: boolean;
}

export function Waiting({ session, state, seated }: WaitingProps) {
  const address = useSharedAddress(session.link, state.room);
  const title = seated ? "Waiting for an opponent" : `${nameOf(state.players, "X")} is waiting`;
  const { link, match, guestToken: token } = session;
  useTitle(title);
  return (
    <div class="card sheet centred waiting-room">
      <div class="stack">
        <Emblem waiting />
        <h1>{title}</h1>
        <RoomRules settings={state} />
        <p class="muted">
          {match
            ? "The game starts as soon as somebody asks for these settings, or opens the link."
            : "Send the link. The game starts as soon as somebody joins."}
        </p>
        {match && (
          <OthersWaiting
            link={link}
            except={state.room}
            onChoose={(room) => session.cancel({ ...match, ...termsOf(room) })}
          />
        )}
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
        {token && (
          <MoveElsewhere link={link} what={{ seat: { room: state.room, seat: "X", token } }} />
        )}
        {seated && state.days && <NotificationsHint link={link} />}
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
