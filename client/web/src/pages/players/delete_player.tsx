import { useState } from "preact/hooks";
import { navigate } from "../../base/router";
import type { Link } from "../../net/link";
import { notify } from "../../session/notices";
import { forgetPlayer, type SavedPlayer } from "../../storage/identity";
import { describeFailure } from "../../text/wording";
import { Confirm } from "../../widgets/dialog";

export function DeletePlayerButton({ link, player }: { link: Link; player: SavedPlayer }) {
  const [asking, setAsking] = useState(false);

  async function unregister(): Promise<void> {
    const reply = await link.request({ type: "unregister" });
    if (reply?.type !== "unregistered") return notify(describeFailure(reply));
    forgetPlayer(player);
    navigate("account", null, { replace: true });
    notify("Your player has been deleted.");
  }

  return (
    <>
      <button type="button" class="quiet" onClick={() => setAsking(true)}>
        Delete my player
      </button>
      {asking && (
        <Confirm
          title="Delete your player for good?"
          text={
            <>
              <bdi class="named">{player.name}</bdi> loses the rating, and the key stops working on
              every device. You resign each game in which both players have moved. Your opponents
              keep their games, without your name, and anybody can register that name. This can’t be
              undone.
            </>
          }
          confirm="Yes, delete my player"
          dismiss="Keep my player"
          onConfirm={unregister}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
