import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useLasting, useWakeLock } from "../../base/hooks";
import { closeReview, openReview, reviewOf, visit } from "../../base/router";
import { useStore } from "../../base/store";
import { Board } from "../../board/board";
import type { Link } from "../../net/link";
import { type GameRecord, other, type State, seats } from "../../net/protocol";
import type { Action, GameSession, GameView } from "../../session/game_session";
import { notify } from "../../session/notices";
import { stacksOfBoard } from "../../session/position";
import { MoveElsewhere } from "../../widgets/move_elsewhere";
import { NextGame } from "../../widgets/next_game";
import { PageLink } from "../../widgets/page_link";
import { lazy, lazyPart, loadLater } from "../lazy";
import { ClaimPrompt, OfferButton, OfferPrompt, PlayingActions } from "./actions";
import { ChatPanel } from "./chat_panel";
import { Scoreboard } from "./scoreboard";
import { Status } from "./status";

const ChallengeLinks = lazyPart("ChallengeLinks");
const NotificationsHint = lazyPart("NotificationsHint");
const Review = lazy("Review");

interface GameProps extends GameView {
  session: GameSession;
  state: State;
  /** A guest's token, with which the seat can move to another browser. */
  token?: string;
  /** A tournament's part of the screen, which also says what comes after the game. */
  children?: ComponentChildren;
}

/** The game's record, while the address asks for its review. A new game closes that. */
function useReviewed(link: Link, { room, game, result }: State): GameRecord | undefined {
  const live = useStore(link.status).phase === "up";
  const asked = reviewOf(useStore(visit));
  const wanted = result !== undefined && asked === `${game}`;
  const [record, setRecord] = useState<GameRecord>();
  const isRead = record?.game === game;

  async function read(): Promise<void> {
    const reply = await link.request({ type: "record", room, game });
    if (reply?.type === "record") setRecord(reply);
    if (reply?.type !== "error") return;
    notify(reply.message);
    closeReview();
  }

  // A later effect could close a review that Forward has opened meanwhile.
  useLayoutEffect(() => {
    if (!wanted) closeReview();
    else if (live && !isRead) void read();
  }, [asked, wanted, live]);
  // The review is then at hand, even if the server is upgraded during the game.
  useEffect(() => void loadLater(), []);
  return wanted && isRead ? record : undefined;
}

export function Game({ session, state, token, children, ...view }: GameProps) {
  const { link } = session;
  const { receivedAt, seat, chat, pending, offered } = view;
  const { room, game, players, result, revision } = state;
  const live = useStore(link.status).phase === "up";
  const stacks = useMemo(() => stacksOfBoard(state.board), [state]);
  const reviewed = useReviewed(link, state);
  const sent = pending?.revision === revision ? pending : undefined;
  const overdue = useLasting(sent !== undefined) ? sent : undefined;
  const act = (action: Action) => void session.act({ ...action, revision });
  const actions = seat && { state, seat, offered, act, disabled: !live || overdue !== undefined };
  const chatting = !link.has("no-chat") && !seats.some((side) => players[side]?.bot);
  // A rematch offer reaches only somebody who is in the room, and a challenge waits for them.
  const challengeLeads =
    seat !== null &&
    !players[other(seat)]?.connected &&
    seats.every((side) => players[side]?.registered);
  const challenges = result && !children && (
    <ChallengeLinks game={state} primary={challengeLeads} />
  );
  useWakeLock(!result && !state.days);

  if (reviewed) {
    return (
      <Review link={link} position={reviewed} record={reviewed}>
        {actions && <OfferPrompt {...actions} />}
        <button type="button" onClick={closeReview}>
          Back to the room
        </button>
      </Review>
    );
  }

  return (
    <div class="table game">
      <Scoreboard state={state} receivedAt={receivedAt} you={seat} live={live} />
      <Status state={state} seat={seat} receivedAt={receivedAt} sending={overdue} />
      <Board
        key={game}
        rows={state.rows}
        stacks={stacks}
        last={state.last}
        winning={result?.cells}
        players={players}
        mover={live && !pending && state.turn === seat ? state.turn : undefined}
        sending={seat && sent?.type === "move" ? { seat, column: sent.column } : undefined}
        onDrop={(column) => act({ type: "move", column })}
      />
      <div class="side">
        {seat && state.days && state.turn !== seat && <NextGame />}
        {actions && !result && <ClaimPrompt {...actions} receivedAt={receivedAt} />}
        {actions && !result && <PlayingActions {...actions} />}
        {children}
        {challengeLeads && challenges}
        {result && !children && (
          <div class="row">
            {actions && !state.in_tournament && (
              <OfferButton
                {...actions}
                what="rematch"
                label="Rematch"
                class={challengeLeads ? undefined : "primary"}
              />
            )}
            <button
              type="button"
              disabled={!live || state.ply === 0}
              onClick={() => openReview(game)}
            >
              Review
            </button>
            <PageLink to="" class="button">
              New game
            </PageLink>
          </div>
        )}
        {!challengeLeads && challenges}
        {actions && <OfferPrompt {...actions} />}
        {chatting && <ChatPanel chat={chat} session={seat ? session : undefined} />}
        {seat && token && <MoveElsewhere link={link} what={{ seat: { room, seat, token } }} />}
        {seat && state.days && !result && <NotificationsHint link={link} />}
        {actions && !result && <KeysLegend />}
      </div>
    </div>
  );
}

export function KeysLegend() {
  return (
    <p class="muted legend keys">
      Click a column, or choose one with ← → or its number and press Enter.
    </p>
  );
}
