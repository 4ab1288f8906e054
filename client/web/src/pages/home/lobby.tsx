import { useState } from "preact/hooks";
import type { Link } from "../../net/link";
import type { Message } from "../../net/protocol";
import { usePolling } from "../../net/use_link";
import { describeRules, nameOf, versus } from "../../text/wording";
import { RoomRow } from "./room_row";

export function Lobby({ link }: { link: Link }) {
  const [reply, setReply] = useState<Message>();
  usePolling(link, async () => setReply(await link.request({ type: "list" })));
  return (
    <section class="card">
      <h2>Lobby</h2>
      {reply?.type !== "rooms" ? (
        <p class="muted">{reply?.type === "error" ? reply.message : "Looking for games…"}</p>
      ) : reply.rooms.length === 0 ? (
        <p class="muted">No public games just now. Start a quick match, and yours is the first.</p>
      ) : (
        <ul>
          {reply.rooms.map((room) => {
            const waiting = room.status === "waiting";
            return (
              <RoomRow
                key={room.room}
                to={room.room}
                state={waiting ? null : "spectator"}
                title={waiting ? nameOf(room.players, "X") : versus(room.players)}
                detail={describeRules(room)}
                tag={waiting ? "Join" : "Watch"}
                urgent={waiting}
              />
            );
          })}
        </ul>
      )}
    </section>
  );
}
