import type { Link } from "../../net/link";
import { useReply } from "../../net/use_link";
import { describeSettings } from "../../text/wording";
import { Unanswered } from "../../widgets/password_form";
import { PlayerName, Versus } from "../../widgets/player_name";
import { RoomRow } from "../../widgets/room_row";

export function Lobby({ link }: { link: Link }) {
  const reply = useReply(link, { type: "list" });
  return (
    <section class="card">
      <h2>Lobby</h2>
      {reply?.type !== "rooms" ? (
        <Unanswered link={link} reply={reply} />
      ) : reply.rooms.length === 0 ? (
        <p class="muted">No public games just now. Start a quick match, and yours is the first.</p>
      ) : (
        <ul class="rooms">
          {reply.rooms.map((room) => {
            const waiting = room.status === "waiting";
            return (
              <RoomRow
                key={room.room}
                to={room.room}
                state={waiting ? null : "spectator"}
                title={
                  waiting ? (
                    <PlayerName player={room.players.X} />
                  ) : (
                    <Versus players={room.players} />
                  )
                }
                detail={describeSettings(room)}
                tag={waiting ? "Join" : "Watch"}
                tone={waiting && "urgent"}
              />
            );
          })}
        </ul>
      )}
    </section>
  );
}
