import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useNow } from "../../base/hooks";
import { type Offer, other, type Seat, type State } from "../../net/protocol";
import type { Action } from "../../session/game_session";
import { hasMoveToTakeBack, isUsedUp, mayAbort, maySwap } from "../../session/own_moves";
import { describeOffer, nameOf } from "../../text/wording";
import { Dialog } from "../../widgets/dialog";

interface ActionProps {
  state: State;
  seat: Seat;
  offered: Offer["what"][];
  act: (action: Action) => void;
  disabled: boolean;
}

interface ActionButtonProps extends ActionProps {
  action: Action;
  class?: string;
  children: ComponentChildren;
}

function ActionButton({ state, seat, offered, act, action, ...button }: ActionButtonProps) {
  return <button type="button" {...button} onClick={() => act(action)} />;
}

export function OfferPrompt(props: ActionProps) {
  const { offer, players, revision } = props.state;
  if (!offer || offer.by === props.seat) return null;
  const { what } = offer;
  return (
    // Another offer gets other buttons, so that a tap or a key for the last one does not answer it.
    <div key={`${what} ${revision}`} class="card prompt offer">
      <p role="alert">{describeOffer(offer, players)}</p>
      <div class="row">
        <ActionButton {...props} action={{ type: "accept", what }} class="primary">
          Accept
        </ActionButton>
        <ActionButton {...props} action={{ type: "decline", what }}>
          Decline
        </ActionButton>
      </div>
    </div>
  );
}

export function ClaimPrompt({ receivedAt, ...props }: ActionProps & { receivedAt: number }) {
  const { state, seat } = props;
  const claimIn = state.players[other(seat)]?.claim_in;
  const now = useNow(claimIn !== undefined);
  if (claimIn === undefined) return null;
  const seconds = Math.ceil((claimIn - (now - receivedAt)) / 1000);
  const disabled = props.disabled || seconds > 0;
  return (
    <div class="card prompt">
      <p role="status">{nameOf(state.players, other(seat))} is away.</p>
      <ActionButton {...props} action={{ type: "claim" }} class="primary" disabled={disabled}>
        {seconds > 0 ? `Claim the win in ${seconds} s` : "Claim the win"}
      </ActionButton>
    </div>
  );
}

interface OfferButtonProps extends ActionProps {
  what: Offer["what"];
  label: string;
  class?: string;
}

export function OfferButton({ what, label, ...props }: OfferButtonProps) {
  const { state, seat, offered } = props;
  const stands = state.offer?.by === seat && state.offer.what === what;
  const disabled = props.disabled || stands || isUsedUp(offered, state, seat, what);
  return (
    <ActionButton {...props} action={{ type: "offer", what }} disabled={disabled}>
      {stands ? "Asked…" : label}
    </ActionButton>
  );
}

export function PlayingActions(props: ActionProps) {
  const { state, seat, disabled } = props;
  const [resigning, setResigning] = useState(false);
  return (
    <div class="row">
      {maySwap(state, seat) ? (
        <ActionButton {...props} action={{ type: "swap" }} class="primary">
          Swap
        </ActionButton>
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
      {mayAbort(state) ? (
        <ActionButton {...props} action={{ type: "abort" }}>
          Abort
        </ActionButton>
      ) : (
        <button type="button" disabled={disabled} onClick={() => setResigning(true)}>
          Resign
        </button>
      )}
      {resigning && (
        <Dialog
          title="Resign this game?"
          dismiss="Keep playing"
          onClose={() => setResigning(false)}
        >
          <ActionButton {...props} action={{ type: "resign" }} class="danger">
            Yes, resign
          </ActionButton>
        </Dialog>
      )}
    </div>
  );
}
