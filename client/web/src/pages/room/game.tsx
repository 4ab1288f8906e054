import { useMemo, useState } from "preact/hooks";
import { useTitle } from "../../base/hooks";
import { useStore } from "../../base/store";
import { Board } from "../../board/board";
import { type GameRecord, type State, seats } from "../../net/protocol";
import { notify } from "../../session/notices";
import { stacksOfBoard } from "../../session/position";
import type { Action, RoomSession, RoomView } from "../../session/room_session";
import { describeOffer, describeReason, describeRules } from "../../text/wording";
import { PageLink } from "../../widgets/page_link";
import { Review } from "../review/review";
import { ClaimPrompt, OfferButton, OfferPrompt, PlayingActions } from "./actions";
import { ChatPanel } from "./chat_panel";
import { Scoreboard } from "./scoreboard";
import { headline } from "./use_room_alerts";

interface GameProps extends RoomView {
  session: RoomSession;
  state: State;
  receivedAt: number;
}

function Status({ state, seat }: Pick<GameProps, "state" | "seat">) {
  const { result, players, spectators, offer } = state;
  const title = headline(state, seat);
  const yours = state.turn === seat;
  const asked = seat && offer && offer.by !== seat && describeOffer(offer, players);
  useTitle(asked ? `● ${asked}` : yours ? `● ${title}` : title);
  return (
    <div class={result ? "status over" : yours ? "status" : "status muted"}>
      <h1>{title}</h1>
      <p class="muted">
        {result
          ? describeReason(result, players, state.n)
          : describeRules({ ...state, clock: undefined })}
        {spectators > 0 && ` · ${spectators} watching`}
      </p>
    </div>
  );
}

export function Game({ session, state, receivedAt, seat, chat, busy }: GameProps) {
  const { link } = session;
  const { room, game, players, result } = state;
  const live = useStore(link.status).phase === "up";
  const stacks = useMemo(() => stacksOfBoard(state.board), [state]);
  const [reviewed, setReviewed] = useState<GameRecord>();
  const act = (action: Action) => void session.act(action);
  const actions = seat && { state, seat, act, disabled: !live };

  async function review(): Promise<void> {
    const reply = await link.request({ type: "record", room, game });
    if (reply?.type === "record") setReviewed(reply);
    else if (reply?.type === "error") notify(reply.message);
  }

  if (reviewed) {
    return (
      <Review link={link} position={reviewed} record={reviewed}>
        {actions && <OfferPrompt {...actions} />}
        <button type="button" onClick={() => setReviewed(undefined)}>
          Back to the room
        </button>
      </Review>
    );
  }

  return (
    <div class="table">
      <Scoreboard state={state} receivedAt={receivedAt} you={seat} live={live} />
      <Status state={state} seat={seat} />
      <Board
        rows={state.rows}
        stacks={stacks}
        last={state.last}
        winning={result?.cells}
        players={players}
        mover={live && !busy && state.turn === seat ? state.turn : undefined}
        onDrop={(column) => act({ type: "move", column, revision: state.revision })}
      />
      <div class="side">
        {actions && !result && <PlayingActions {...actions} />}
        {result && (
          <div class="row">
            {actions && <OfferButton {...actions} what="rematch" label="Rematch" class="primary" />}
            <button type="button" disabled={!live || state.ply === 0} onClick={review}>
              Review
            </button>
            <PageLink to="" class="button">
              New game
            </PageLink>
          </div>
        )}
        {actions && <OfferPrompt {...actions} />}
        {actions && !result && <ClaimPrompt {...actions} receivedAt={receivedAt} />}
        {!seats.some((side) => players[side]?.bot) && (
          <ChatPanel chat={chat} say={seat ? (text) => session.say(text) : undefined} />
        )}
        {actions && !result && (
          <p class="muted legend keys">
            Click a column, or choose one with ← → or its number and press Enter.
          </p>
        )}
      </div>
    </div>
  );
}
