import { useState } from "preact/hooks";
import { Confirm } from "../../widgets/dialog";

interface ChallengeAnswerProps {
  challenger: string;
  onAccept: () => void;
  onDecline: (block: boolean) => void;
}

export function ChallengeAnswer({ challenger, onAccept, onDecline }: ChallengeAnswerProps) {
  const [blocking, setBlocking] = useState(false);
  return (
    <div class="answer">
      <button type="button" class="primary" onClick={onAccept}>
        Accept
      </button>
      <button type="button" onClick={() => onDecline(false)}>
        Decline
      </button>
      <button type="button" class="quiet" onClick={() => setBlocking(true)}>
        Decline and block
      </button>
      {blocking && (
        <Confirm
          title="Block this player?"
          text={
            <>
              <bdi class="named">{challenger}</bdi> can’t challenge you again, until you press
              Unblock on their profile or challenge them yourself.
            </>
          }
          confirm="Yes, block"
          dismiss="Go back"
          onConfirm={() => onDecline(true)}
          onClose={() => setBlocking(false)}
        />
      )}
    </div>
  );
}
