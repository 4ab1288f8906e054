import { useOwned } from "../../base/hooks";
import { useStore } from "../../base/store";
import type { GameView } from "../../session/game_session";
import { RoomSession, type Screen } from "../../session/room_session";
import { ConnectionBanner } from "../../widgets/connection_banner";
import { CodeForm } from "../../widgets/fields";
import { Loading, MessageCard, OtherServerCard } from "../../widgets/message_card";
import { RefusalCard } from "../../widgets/refusal_card";
import { lazy } from "../lazy";
import { Game } from "./game";
import { Invite } from "./invite";
import { RoomAlerts } from "./room_alerts";

const Challenge = lazy("Challenge");
const GameSummary = lazy("GameSummary");
const Review = lazy("Review");
const Waiting = lazy("Waiting");

export function NoSuchRoom() {
  return (
    <MessageCard
      title="No game at this link"
      text="The room has closed, or the link is mistyped. If it was a challenge, it may have expired, or been withdrawn or declined. Ask for a new link, try the code, or start a game of your own."
    >
      <CodeForm />
    </MessageCard>
  );
}

function screenOf(session: RoomSession, screen: Screen, view: GameView) {
  const { state, seat } = view;
  switch (screen.kind) {
    case "loading":
      return <Loading />;
    case "missing":
      return <NoSuchRoom />;
    case "other-server":
      return <OtherServerCard what="seat" />;
    case "closed":
      return (
        <MessageCard
          title={state?.opponent ? "The challenge is off" : "This room has closed"}
          text={screen.message}
        />
      );
    case "replaced":
      return (
        <MessageCard
          title="Your game is open elsewhere"
          text="Another tab or device has this seat now."
        >
          <button type="button" class="primary" onClick={() => session.takeBack()}>
            Play here instead
          </button>
        </MessageCard>
      );
    case "refused":
      return <RefusalCard link={session.link} refusal={screen.refusal} />;
    case "invite":
      return <Invite session={session} {...screen} />;
    case "archived":
      return (
        <Review link={session.link} position={screen.record} record={screen.record}>
          <GameSummary record={screen.record} closed />
        </Review>
      );
    case "inside":
      if (!state) return <Loading />;
      if (state.opponent) {
        const challenge = { session, state, opponent: state.opponent };
        return <Challenge {...challenge} seated={seat !== null} />;
      }
      return state.status === "waiting" ? (
        <Waiting session={session} state={state} seated={seat !== null} />
      ) : (
        <Game session={session.game} {...view} state={state} token={session.guestToken} />
      );
  }
}

export function RoomPage({ room }: { room: string }) {
  const session = useOwned(() => new RoomSession(room));
  const { screen } = useStore(session.view);
  const view = useStore(session.game.view);
  return (
    <>
      <ConnectionBanner link={session.link} seated={view.seat !== null} />
      {screenOf(session, screen, view)}
      <RoomAlerts view={view} />
    </>
  );
}
