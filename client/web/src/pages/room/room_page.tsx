import { useOwned, useTitle } from "../../base/hooks";
import { useStore } from "../../base/store";
import { isTemporary } from "../../net/protocol";
import { RoomSession, type RoomView } from "../../session/room_session";
import { ConnectionBanner } from "../../widgets/connection_banner";
import { CodeForm } from "../../widgets/fields";
import { Emblem, MessageCard } from "../../widgets/message_card";
import { Review } from "../review/review";
import { Game } from "./game";
import { Invite } from "./invite";
import { useRoomAlerts } from "./use_room_alerts";
import { Waiting } from "./waiting";

export function NoSuchRoom() {
  return (
    <MessageCard
      title="No game at this link"
      text="The room has closed, or the link is mistyped. Ask for a new link, try the code, or start a game of your own."
    >
      <CodeForm />
    </MessageCard>
  );
}

function Loading() {
  useTitle("");
  return (
    <div class="sheet centred loading">
      <Emblem waiting />
      <h1>Connecting…</h1>
    </div>
  );
}

function screenOf(session: RoomSession, view: RoomView) {
  const { screen, seat } = view;
  switch (screen.kind) {
    case "loading":
      return <Loading />;
    case "missing":
      return <NoSuchRoom />;
    case "closed":
      return (
        <MessageCard
          title="This room has closed"
          text="Ask for a new link, or start a game of your own."
        />
      );
    case "replaced":
      return (
        <MessageCard
          title="Your game is open elsewhere"
          text="Another tab or device has taken this seat."
        >
          <button type="button" class="primary" onClick={() => location.reload()}>
            Play here instead
          </button>
        </MessageCard>
      );
    case "refused": {
      const next = isTemporary(screen.refusal) ? " This page keeps trying." : "";
      return <MessageCard title="That didn’t work" text={screen.refusal.message + next} />;
    }
    case "invite":
      return <Invite session={session} {...screen} />;
    case "archived":
      return (
        <Review link={session.link} position={screen.record} record={screen.record}>
          <p class="card muted">This room has closed. Here is its last game.</p>
        </Review>
      );
    case "inside":
      return screen.state.status === "waiting" ? (
        <Waiting session={session} state={screen.state} seated={seat !== null} />
      ) : (
        <Game key={screen.state.game} session={session} {...view} {...screen} />
      );
  }
}

export function RoomPage({ room }: { room: string }) {
  const session = useOwned(() => new RoomSession(room));
  const view = useStore(session.view);
  const spoken = useRoomAlerts(view);
  return (
    <>
      <ConnectionBanner link={session.link} seated={view.seat !== null} />
      {screenOf(session, view)}
      <p class="unseen" aria-live="polite" aria-atomic="true">
        {spoken}
      </p>
    </>
  );
}
