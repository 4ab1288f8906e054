import type { ComponentChildren } from "preact";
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

export function GameSummary({ record, closed }: { record: GameRecord; closed?: boolean }) {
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
        {dotted(ended_at && formatDate(ended_at), swapped && "first piece swapped")}
        <br />
        {closed ? "This room has closed." : <PageLink to={room}>Room {room}</PageLink>}
      </small>
    </div>
  );
}

interface GameAddress {
  room: string;
  game: number;
}

/** One game of a room, which may have closed. */
export function Replay(props: GameAddress & { link: Link; children?: ComponentChildren }) {
  const { link, room, game, children } = props;
  const [reply, setReply] = useState<Message>();
  const ask = async () => setReply(await link.request({ type: "record", room, game }));
  usePolling(link, ask, reply?.type !== "record");
  if (reply?.type === "error") return <RefusalCard link={link} refusal={reply} />;
  if (reply?.type !== "record") return <Loading />;
  return (
    <Review link={link} position={reply} record={reply}>
      {children}
      <GameSummary record={reply} />
    </Review>
  );
}

export function ReplayPage(address: GameAddress) {
  const link = useOwned(() => new Link());
  return (
    <>
      <ConnectionBanner link={link} />
      <Replay link={link} {...address} />
    </>
  );
}
