import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useOwned } from "../../base/hooks";
import { Link } from "../../net/link";
import type { GameRecord, Message } from "../../net/protocol";
import { usePolling } from "../../net/use_link";
import {
  describeOutcome,
  describeReason,
  dotted,
  formatDate,
  unratedNote,
  wentUnrated,
} from "../../text/wording";
import { ConnectionBanner } from "../../widgets/connection_banner";
import { Loading } from "../../widgets/message_card";
import { PageLink } from "../../widgets/page_link";
import { Versus } from "../../widgets/player_name";
import { RefusalCard } from "../../widgets/refusal_card";
import { ChallengeLinks } from "../ladder/challenge_links";
import { isRunning, Review } from "./review";

interface GameSummaryProps {
  record: GameRecord;
  closed?: boolean;
  /** The game is shown within another page, which a link to its room would leave. */
  embedded?: boolean;
}

export function GameSummary({ record, closed, embedded }: GameSummaryProps) {
  const { room, game, players, result, n, swapped, ended_at } = record;
  const running = isRunning(record);
  return (
    <div class="card summary">
      <strong>
        <Versus players={players} />
      </strong>
      <p>
        {result && `${describeOutcome(result, players)}. ${describeReason(result, players, n)}`}
        {wentUnrated(record) && ` ${unratedNote}`}
        {!result && (running ? "The game is still being played." : "The game was not finished.")}
      </p>
      <small>
        {dotted(
          game > 1 && `Game ${game}`,
          ended_at && formatDate(ended_at),
          swapped && "first piece swapped",
          closed && "This room has closed.",
        )}
      </small>
      {!embedded && (
        <div class="row">
          {!closed && (
            <PageLink to={room} class={running ? "button primary" : "button"}>
              {running ? "Go to the game" : `Room ${room}`}
            </PageLink>
          )}
          {game > 1 && (
            <PageLink to={`${room}?game=${game - 1}`} class="button">
              Previous game
            </PageLink>
          )}
          {closed && (
            <PageLink to="" class="button">
              New game
            </PageLink>
          )}
        </div>
      )}
      {!embedded && !running && <ChallengeLinks game={record} />}
    </div>
  );
}

interface GameAddress {
  room: string;
  game: number;
}

/**
 * One game of a room, which may have closed. A running game is followed until it ends. `children`
 * are the way back to the page that the replay is embedded in.
 */
export function Replay(props: GameAddress & { link: Link; children?: ComponentChildren }) {
  const { link, room, game, children } = props;
  const [reply, setReply] = useState<Message>();
  async function ask(): Promise<void> {
    const latest = await link.request({ type: "record", room, game });
    // A game that is on show stays there through a lost link or a refusal.
    setReply((known) => (known?.type === "record" && latest?.type !== "record" ? known : latest));
  }
  usePolling(link, ask, reply?.type !== "record" || isRunning(reply));
  if (reply?.type === "error") {
    return (
      <>
        <RefusalCard link={link} refusal={reply} />
        {children && <div class="stack sheet">{children}</div>}
      </>
    );
  }
  if (reply?.type !== "record") return <Loading />;
  return (
    <Review key={isRunning(reply)} link={link} position={reply} record={reply}>
      {children}
      <GameSummary record={reply} embedded={children !== undefined} />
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
