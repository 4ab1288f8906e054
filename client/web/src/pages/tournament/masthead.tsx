import { useState } from "preact/hooks";
import { useNow } from "../../base/hooks";
import type { Standings } from "../../net/protocol";
import type { SharedAddress } from "../../net/use_link";
import type { TournamentSession } from "../../session/tournament_session";
import { describePlan, takesEntries } from "../../text/tournament_wording";
import { count, formatTime } from "../../text/wording";
import { Confirm, Dialog } from "../../widgets/dialog";
import { IconButton } from "../../widgets/icon";
import { QrCode } from "../../widgets/qr_code";
import { ShareBox } from "../../widgets/share_box";

interface MastheadProps {
  session: TournamentSession;
  standings: Standings;
  address?: SharedAddress;
}

function Progress({ standings, receivedAt }: { standings: Standings; receivedAt: number }) {
  const { ends_in, finished, entrants, games = 0 } = standings;
  const left = (ends_in ?? 0) - (useNow(ends_in !== undefined, 250) - receivedAt);
  const [figure, label] =
    ends_in === undefined
      ? [`${finished} / ${(games * entrants * (entrants - 1)) / 2}`, "games played"]
      : left > 0
        ? [formatTime(left).replace(/\..*/, ""), "left"]
        : ["0:00", "last games"];
  return (
    <p class="progress" role="timer">
      <strong>{figure}</strong> <small>{label}</small>
    </p>
  );
}

function OrganizerButton({ session, standings }: MastheadProps) {
  const [stopping, setStopping] = useState(false);
  if (standings.status === "waiting") {
    return (
      <button type="button" class="primary large fixed" onClick={() => session.order("start")}>
        Start
      </button>
    );
  }
  return (
    <>
      <button type="button" class="fixed" onClick={() => setStopping(true)}>
        Stop
      </button>
      {stopping && (
        <Confirm
          title="Stop the tournament?"
          text="The standings become final, and the running games close with no result."
          confirm="Yes, stop"
          dismiss="Let it run"
          onConfirm={() => session.order("stop")}
          onClose={() => setStopping(false)}
        />
      )}
    </>
  );
}

export function Masthead(props: MastheadProps) {
  const { session, standings, address } = props;
  const { saved, receivedAt } = session.view.value;
  const { title, status, finished } = standings;
  const [sharing, setSharing] = useState(false);
  return (
    <div class="masthead">
      <div class="titles">
        <h1>
          <bdi>{title}</bdi>
        </h1>
        <p class="muted">{describePlan(standings)}</p>
      </div>
      {status === "running" && <Progress standings={standings} receivedAt={receivedAt} />}
      {status === "over" && <p class="tag">Over, after {count(finished, "game")}</p>}
      {status === "waiting" && !saved.organizer_token && <p class="tag">Not started yet</p>}
      {status !== "waiting" && (
        <IconButton icon="share" label="Share the link" onClick={() => setSharing(true)} />
      )}
      {status !== "over" && saved.organizer_token && <OrganizerButton {...props} />}
      {status === "running" && takesEntries(standings) && address?.reachable && (
        <QrCode text={address.url} />
      )}
      {sharing && (
        <Dialog title="Share this tournament" dismiss="Close" onClose={() => setSharing(false)}>
          <ShareBox address={address} text={`${title}:`} />
        </Dialog>
      )}
    </div>
  );
}
