import { useState } from "preact/hooks";
import { useNow } from "../../base/hooks";
import { type Offer, other, type Seat, type State } from "../../net/protocol";
import type { Action } from "../../session/game_session";
import { bothHaveMoved, hasMoveToTakeBack, maySwap } from "../../session/own_moves";
import { describeOffer, nameOf } from "../../text/wording";
import { Dialog } from "../../widgets/dialog";

export interface ActionProps {
  state: State;
  seat: Seat;
  act: (action: Action) => void;
  disabled: boolean;
}

export function OfferPrompt({ state, seat, act, disabled }: ActionProps) {
  const { offer, players } = state;
  if (!offer || offer.by === seat) return null;
  const { what } = offer;
  return (
    <div class="card prompt">
      <p role="alert">{describeOffer(offer, players)}</p>
      <div class="row">
        <button
          type="button"
          class="primary"
          disabled={disabled}
          onClick={() => act({ type: "accept", what })}
        >
          Accept
        </button>
        <button type="button" disabled={disabled} onClick={() => act({ type: "decline", what })}>
          Decline
        </button>
      </div>
    </div>
  );
}

export function ClaimPrompt({
  state,
  seat,
  act,
  disabled,
  receivedAt,
}: ActionProps & { receivedAt: number }) {
  const claimIn = state.players[other(seat)]?.claim_in;
  const now = useNow(claimIn !== undefined);
  if (claimIn === undefined) return null;
  const seconds = Math.ceil((claimIn - (now - receivedAt)) / 1000);
  return (
    <div class="card prompt">
      <p role="status">{nameOf(state.players, other(seat))} is away.</p>
      <button
        type="button"
        class="primary"
        disabled={disabled || seconds > 0}
        onClick={() => act({ type: "claim" })}
      >
        {seconds > 0 ? `Claim the win in ${seconds} s` : "Claim the win"}
      </button>
    </div>
  );
}

interface OfferButtonProps extends ActionProps {
  what: Offer["what"];
  label: string;
  class?: string;
}

export function OfferButton({
  state,
  seat,
  act,
  disabled,
  what,
  label,
  ...button
}: OfferButtonProps) {
  const offered = state.offer?.by === seat && state.offer.what === what;
  return (
    <button
      type="button"
      {...button}
      disabled={disabled || offered}
      onClick={() => act({ type: "offer", what })}
    >
      {offered ? "Asked…" : label}
    </button>
  );
}

export function PlayingActions(props: ActionProps) {
  const { state, seat, act, disabled } = props;
  const [resigning, setResigning] = useState(false);
  const canAbort = !bothHaveMoved(state) && !state.in_tournament;
  return (
    <div class="row">
      {maySwap(state, seat) ? (
        <button
          type="button"
          class="primary"
          disabled={disabled}
          onClick={() => act({ type: "swap" })}
        >
          Swap
        </button>
      ) : (
        !state.rated &&
        !state.in_tournament && (
          <OfferButton
            {...props}
            what="takeback"
            label="Take back"
            disabled={disabled || !hasMoveToTakeBack(state, seat)}
          />
        )
      )}
      <OfferButton {...props} what="draw" label="Offer draw" />
      <button
        type="button"
        disabled={disabled}
        onClick={() => (canAbort ? act({ type: "abort" }) : setResigning(true))}
      >
        {canAbort ? "Abort" : "Resign"}
      </button>
      {resigning && (
        <Dialog
          title="Resign this game?"
          dismiss="Keep playing"
          onClose={() => setResigning(false)}
        >
          <button
            type="button"
            class="danger"
            disabled={disabled}
            onClick={() => act({ type: "resign" })}
          >
            Yes, resign
          </button>
        </Dialog>
      )}
    </div>
  );
}
