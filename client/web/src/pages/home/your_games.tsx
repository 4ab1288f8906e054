import { useRef, useState } from "preact/hooks";
import type { Link } from "../../net/link";
import { type GameRecord, moverAt, other, type Seat } from "../../net/protocol";
import { usePolling } from "../../net/use_link";
import { pathOfSeat } from "../../session/room_session";
import { forgetSeat, savedSeats } from "../../storage/seats";
import { describeRules, nameOf } from "../../text/wording";
import { RoomRow } from "./room_row";

const finishedGamesKept = 5;

const isYourTurn = ({ result, players, first, moves }: GameRecord, seat: Seat) =>
  !result && players.O !== undefined && moverAt(first, moves.length) === seat;

function standing(record: GameRecord, seat: Seat): string {
  const { result, players } = record;
  if (result?.winner) return result.winner === seat ? "Won" : "Lost";
  if (result) return result.reason === "aborted" ? "Aborted" : "Draw";
  if (!players.O) return "Waiting";
  return isYourTurn(record, seat) ? "Your turn" : "Their turn";
}

/** Asks with `record`, which takes no seat, so a game that is open in another tab goes on. */
export function YourGames({ link }: { link: Link }) {
  const [saved, setSaved] = useState(savedSeats);
  const records = useRef(new Map<string | undefined, GameRecord>()).current;

  usePolling(link, async () => {
    let finished = 0;
    const refresh = async (room: string) => {
      const reply = await link.request({ type: "record", room });
      if (reply?.type === "record") records.set(room, reply);
      return reply?.type !== "error" || reply.code !== "no_such_room";
    };
    await Promise.all(
      savedSeats().map(async ({ room, token }) => {
        if (room && !records.get(room)?.result && !(await refresh(room))) forgetSeat(token);
      }),
    );
    for (const { room, token } of savedSeats()) {
      if (records.get(room)?.result && ++finished > finishedGamesKept) forgetSeat(token);
    }
    setSaved(savedSeats());
  });

  const rows = saved.map((entry) => {
    const { room, seat = "X" } = entry;
    const record = records.get(room);
    const opponent = record?.players.O && nameOf(record.players, other(seat));
    const urgent = record !== undefined && isYourTurn(record, seat);
    return {
      order: urgent ? 0 : record?.result ? 2 : 1,
      row: (
        <RoomRow
          key={entry.token}
          to={pathOfSeat(entry)}
          state={entry}
          title={opponent ? `Against ${opponent}` : room ? `Room ${room}` : "A game you started"}
          detail={record ? describeRules(record) : ""}
          tag={record ? standing(record, seat) : "Open"}
          urgent={urgent}
        />
      ),
    };
  });
  if (rows.length === 0) return null;
  return (
    <section class="card">
      <h2>Your games</h2>
      <ul>{rows.sort((a, b) => a.order - b.order).map(({ row }) => row)}</ul>
    </section>
  );
}
