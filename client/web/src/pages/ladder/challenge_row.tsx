import { useDeadlines } from "../../base/hooks";
import { navigate } from "../../base/router";
import { useStore } from "../../base/store";
import type { Link } from "../../net/link";
import { notify } from "../../session/notices";
import { challengesIn, type OwnRoom, ownRooms } from "../../session/own_rooms";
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

export function WaitingChallenges({ link }: { link: Link }) {
  const challenges = challengesIn(useStore(ownRooms).rooms);
  useDeadlines();
  if (challenges.length === 0) return null;
  return (
    <section class="card">
      <h2>Challenges</h2>
      <ul class="rooms">
        {challenges.map((room) => (
          <ChallengeRow key={room.room} link={link} challenge={room} />
        ))}
      </ul>
    </section>
  );
}

/** For somebody who is about to challenge `opponent`: the challenge that waits from that player. */
export function CrossingChallenge({ link, opponent }: { link: Link; opponent: string }) {
  // The server takes a name in any letter case, and with or without an @.
  const wanted = opponent.replace(/^@/, "").toLowerCase();
  const waiting = challengesIn(useStore(ownRooms).rooms).find(
    ({ players }) => players.X?.name.toLowerCase() === wanted,
  );
  if (!waiting) return null;
  return (
    <section class="stack crossing">
      <p role="status">
        <bdi class="named">{nameOf(waiting.players, "X")}</bdi> has already challenged you. Answer
        that, or send your own for a second game.
      </p>
      <ul class="rooms">
        <ChallengeRow link={link} challenge={waiting} />
      </ul>
    </section>
  );
}
