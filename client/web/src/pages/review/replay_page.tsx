import { useState } from "preact/hooks";
import { useOwned } from "../../base/hooks";
import { Link } from "../../net/link";
import type { GameRecord, Message } from "../../net/protocol";
import { usePolling } from "../../net/use_link";
import { describeOutcome, describeReason, dotted, formatDate } from "../../text/wording";
import { ConnectionBanner } from "../../widgets/connection_banner";
import { Loading } from "../../widgets/message_card";
import { PageLink } from "../../widgets/page_link";
import { Versus } from "../../widgets/player_name";
import { RefusalCard } from "../../widgets/refusal_card";
import { Review } from "./review";

function GameSummary({ record }: { record: GameRecord }) {
  const { room, players, result, n, swapped, ended_at } = record;
  return (
    <div class="card summary">
      <strong>
        <Versus players={players} />
      </strong>
      <p>
        {result
          ? `${describeOutcome(result, players)}. ${describeReason(result, players, n)}`
          : "The game has no result."}
      </p>
      <small>
        {dotted(ended_at && formatDate(ended_at), swapped && "first piece swapped")}{" "}
        <PageLink to={room}>Room {room}</PageLink>
      </small>
    </div>
  );
}

/** One game of a room, which may have closed. */
export function ReplayPage({ room, game }: { room: string; game: number }) {
  const link = useOwned(() => new Link());
  const [reply, setReply] = useState<Message>();
  usePolling(
    link,
    async () => {
      const latest = await link.request({ type: "record", room, game });
      setReply((known) => (known?.type === "record" ? known : latest));
    },
    reply?.type !== "record",
  );
  return (
    <>
      <ConnectionBanner link={link} />
      {reply?.type === "record" ? (
        <Review link={link} position={reply} record={reply}>
          <GameSummary record={reply} />
        </Review>
      ) : reply?.type === "error" ? (
        <RefusalCard link={link} refusal={reply} />
      ) : (
        <Loading />
      )}
    </>
  );
}
