import { navigate } from "../../base/router";
import type { Link } from "../../net/link";
import { notify } from "../../session/notices";
import type { OwnRoom } from "../../session/own_rooms";
import { describeDueTime, describeFailure, describeSettings, nameOf } from "../../text/wording";
import { PlayerName } from "../../widgets/player_name";
import { RoomRow } from "../../widgets/room_row";
import { ChallengeAnswer } from "./challenge_answer";

/** A challenge in the list of one's games. The server's update takes it off the list. */
export function ChallengeRow({ link, challenge }: { link: Link; challenge: OwnRoom }) {
  const { room, players } = challenge;

  async function accept(): Promise<void> {
    const reply = await link.request({ type: "join", room });
    if (reply?.type === "joined") navigate(room, { room, seat: reply.seat });
    else notify(describeFailure(reply));
  }

  async function decline(block: boolean): Promise<void> {
    const reply = await link.request({ type: "reject", room, block });
    if (reply?.type !== "rejected") notify(describeFailure(reply));
  }

  return (
    <RoomRow
      to={room}
      title={<PlayerName player={players.X} />}
      detail={describeSettings(challenge)}
      when={describeDueTime(challenge)}
      tag="Challenge"
    >
      <ChallengeAnswer challenger={nameOf(players, "X")} onAccept={accept} onDecline={decline} />
    </RoomRow>
  );
}
