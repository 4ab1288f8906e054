import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useNow, useTitle } from "../../base/hooks";
import { useStore } from "../../base/store";
import { Board } from "../../board/board";
import { type GameRecord, type State, seats } from "../../net/protocol";
import type { Action, GameSession, GameView } from "../../session/game_session";
import { notify } from "../../session/notices";
import { maySwap } from "../../session/own_moves";
import { stacksOfBoard } from "../../session/position";
import { describeOffer, describeSettings, formatDate, formatSpan } from "../../text/wording";
import { PageLink } from "../../widgets/page_link";
import { Review } from "../review/review";
import { ClaimPrompt, OfferButton, OfferPrompt, PlayingActions } from "./actions";
import { ChatPanel } from "./chat_panel";
import { describeEnding, headline } from "./room_alerts";
import { Scoreboard } from "./scoreboard";

interface GameProps extends GameView {
  session: GameSession;
  state: State;
  /** A tournament's part of the screen, which also says what comes after the game. */
  children?: ComponentChildren;
}

function DueTime({ dueIn, receivedAt }: { dueIn: number; receivedAt: number }) {
  const left = dueIn - (useNow(true, 10_000) - receivedAt);
  return (
    <p class="muted">
      Due in <strong>{formatSpan(left)}</strong>, on {formatDate(Date.now() + left)}
    </p>
  );
}

type StatusProps = Pick<GameProps, "state" | "seat" | "receivedAt">;

function Subtitle({ state, seat, receivedAt }: StatusProps) {
  const firstMoveIn = state.days ? undefined : state.due_in;
  const elapsed = useNow(firstMoveIn !== undefined, 500) - receivedAt;
  if (state.result) return describeEnding(state, seat);
  if (firstMoveIn !== undefined) {
    const seconds = Math.max(0, Math.ceil((firstMoveIn - elapsed) / 1000));
    return `${maySwap(state, seat) ? "Move or swap" : "First move"} within ${seconds} s`;
  }
  if (maySwap(state, seat)) return "Move, or swap to make that piece yours";
  return describeSettings({ ...state, clock: undefined, days: undefined });
}

function Status(props: StatusProps) {
  const { state, seat, receivedAt } = props;
  const { result, players, spectators, offer } = state;
  const title = headline(state, seat);
  const yours = state.turn === seat;
  const asked = seat && offer && offer.by !== seat && describeOffer(offer, players);
  useTitle(asked ? `● ${asked}` : yours ? `● ${title}` : title);
  return (
    <div class={result ? "status over" : yours ? "status" : "status muted"}>
      <h1>{title}</h1>
      <p class="muted">
        <Subtitle {...props} />
        {spectators > 0 && ` · ${spectators} watching`}
      </p>
      {state.days && state.due_in !== undefined && (
        <DueTime dueIn={state.due_in} receivedAt={receivedAt} />
      )}
    </div>
  );
}

export function Game({ session, state, receivedAt, seat, chat, busy, children }: GameProps) {
  const { link } = session;
  const { room, game, players, result } = state;
  const live = useStore(link.status).phase === "up";
  const stacks = useMemo(() => stacksOfBoard(state.board), [state]);
  const [reviewed, setReviewed] = useState<GameRecord>();
  const act = (action: Action) => void session.act(action);
  const actions = seat && { state, seat, act, disabled: !live };
  const chatting = !link.has("no-chat") && !seats.some((side) => players[side]?.bot);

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
        {children}
        {result && !children && (
          <div class="row">
            {actions && !state.in_tournament && (
              <OfferButton {...actions} what="rematch" label="Rematch" class="primary" />
            )}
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
