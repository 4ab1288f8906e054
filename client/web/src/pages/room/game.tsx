import { useMemo, useState } from "preact/hooks";
import { useNow, useTitle } from "../../base/hooks";
import { useStore } from "../../base/store";
import { Board } from "../../board/board";
import { type GameRecord, type State, seats } from "../../net/protocol";
import type { Action, GameSession, GameView } from "../../session/game_session";
import { notify } from "../../session/notices";
import { maySwap } from "../../session/own_moves";
import { stacksOfBoard } from "../../session/position";
import { describeOffer, describeRules, formatDate, formatSpan } from "../../text/wording";
import { PageLink } from "../../widgets/page_link";
import { Review } from "../review/review";
import { ClaimPrompt, OfferButton, OfferPrompt, PlayingActions } from "./actions";
import { ChatPanel } from "./chat_panel";
import { Scoreboard } from "./scoreboard";
import { describeEnding, headline } from "./use_room_alerts";

interface GameProps extends GameView {
  session: GameSession;
  state: State;
}

function DueTime({ dueIn, receivedAt }: { dueIn: number; receivedAt: number }) {
  const left = dueIn - (useNow(true, 10_000) - receivedAt);
  return (
    <p class="muted">
      Due in <strong>{formatSpan(left)}</strong>, on {formatDate(Date.now() + left)}
    </p>
  );
}

function Status({ state, seat, receivedAt }: Pick<GameProps, "state" | "seat" | "receivedAt">) {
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
          ? describeEnding(state, seat)
          : maySwap(state, seat)
            ? "Move, or swap to make that piece yours"
            : describeRules({ ...state, clock: undefined, days: undefined })}
        {spectators > 0 && ` · ${spectators} watching`}
      </p>
      {state.due_in !== undefined && <DueTime dueIn={state.due_in} receivedAt={receivedAt} />}
    </div>
  );
}

export function Game({ session, state, receivedAt, seat, chat, chatRefused, busy }: GameProps) {
  const { link } = session;
  const { room, game, players, result } = state;
  const live = useStore(link.status).phase === "up";
  const stacks = useMemo(() => stacksOfBoard(state.board), [state]);
  const [reviewed, setReviewed] = useState<GameRecord>();
  const act = (action: Action) => void session.act(action);
  const actions = seat && { state, seat, act, disabled: !live };
  const chatting =
    !chatRefused && !link.has("no-chat") && !seats.some((side) => players[side]?.bot);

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
      <Status state={state} seat={seat} receivedAt={receivedAt} />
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
        {chatting && <ChatPanel chat={chat} say={seat ? (text) => session.say(text) : undefined} />}
        {actions && !result && (
          <p class="muted legend keys">
            Click a column, or choose one with ← → or its number and press Enter.
          </p>
        )}
      </div>
    </div>
  );
}
