import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTitle } from "../../base/hooks";
import { closeInnerView, reviewOf, visit } from "../../base/router";
import { useStore } from "../../base/store";
import { useSharedAddress } from "../../net/use_link";
import { useGames } from "../../session/use_games";
import { useWholeStandings } from "../../session/use_standings";
import { roomCodeIn } from "../../text/input";
import { ShareBox } from "../../widgets/share_box";
import { Replay } from "../review/replay_page";
import { CrossTableAndForfeits } from "./cross_table";
import { Downloads } from "./downloads";
import { EntryPanel, type EntryProps } from "./entry_panel";
import { FinishedGames, RunningGames } from "./games";
import { Masthead } from "./masthead";
import { OrganizerTools } from "./organizer";
import { Podium } from "./podium";
import { StandingsCard } from "./standings_card";
import { WatchedGame } from "./watched_game";

interface StandingsScreenProps extends EntryProps {
  finishedGames: ComponentChildren;
  crossTable: ComponentChildren;
}

function StandingsScreen({ finishedGames, crossTable, ...props }: StandingsScreenProps) {
  const { session, standings } = props;
  const { link, code } = session;
  const { title = "", status, players, playing, finished } = standings;
  const { saved } = session.view.value;
  const address = useSharedAddress(link, `t/${code}`);
  // The organizer's screen is often the projector, where the standings matter most.
  const entryLast = status === "running" && saved.organizer_token && !saved.entered;
  useTitle(title);
  return (
    <div class={`tournament ${status}`}>
      <Masthead session={session} standings={standings} address={address} />
      <OrganizerTools session={session} standings={standings} />
      {status === "over" && <Podium players={players} />}
      <div class={entryLast ? "stack entry-last" : "stack"}>
        <EntryPanel {...props} />
        <StandingsCard session={session} standings={standings} />
      </div>
      {status === "waiting" ? (
        <section class="card centred invitation">
          <h2>Scan or open the link to enter</h2>
          <ShareBox address={address} text={`Enter ${title}:`} />
          {address && (
            <p class="muted">
              In a terminal: <code>connectn tournament enter {address.url}</code>
            </p>
          )}
        </section>
      ) : (
        <div class="stack">
          {status === "running" && <RunningGames code={code} rooms={playing} />}
          {status === "over" && <Downloads session={session} standings={standings} />}
          {finishedGames}
          {status === "running" && finished > 0 && (
            <Downloads session={session} standings={standings} />
          )}
        </div>
      )}
      {finished > 0 && crossTable}
    </div>
  );
}

/** A game opens at its top, and the standings come back at the place where they were left. */
function useScrollPlace(opened?: string): void {
  const place = useRef(0);
  const wasOpen = useRef(opened);
  // This is read while drawing, since the shorter screen will have moved the page by the effect.
  if (!wasOpen.current) place.current = scrollY;
  useLayoutEffect(() => {
    if (opened !== wasOpen.current) scrollTo(0, opened ? 0 : place.current);
    wasOpen.current = opened;
  }, [opened]);
}

/**
 * A tournament outside one's own games: the standings, or a game that was chosen there. The list of
 * games and the open cross-table are kept here, so that they outlast a look at a game.
 */
export function Overview(props: EntryProps) {
  const { session, standings } = props;
  const { link, code } = session;
  const { status } = standings;
  const current = useStore(visit);
  // A tournament's room has one game.
  const replayed = roomCodeIn(reviewOf(current) ?? "");
  const watched = roomCodeIn(current.query.get("watch") ?? "");
  const query = { type: "games", tournament: code, limit: 10 } as const;
  const pages = useGames(link, status === "waiting" ? undefined : query, {
    version: status,
    olderLimit: 100,
  });
  const [showsCross, setShowsCross] = useState(false);
  const opened = replayed ?? watched;
  const crossed = useWholeStandings(session, { wanted: showsCross && !opened, cross: true });
  useScrollPlace(opened);

  const wayBack = (
    <button
      type="button"
      class="primary"
      onClick={() => closeInnerView(replayed ? "game" : "watch")}
    >
      Back to the standings
    </button>
  );
  if (replayed) {
    return (
      <Replay key={replayed} link={link} room={replayed} game={1}>
        {wayBack}
      </Replay>
    );
  }
  if (watched) {
    return (
      <WatchedGame key={watched} session={session} room={watched}>
        {wayBack}
      </WatchedGame>
    );
  }
  return (
    <StandingsScreen
      {...props}
      finishedGames={<FinishedGames code={code} {...pages} />}
      crossTable={
        <details
          class="card grading"
          open={showsCross}
          onToggle={(event) => setShowsCross(event.currentTarget.open)}
        >
          <summary>Cross-table and forfeits</summary>
          {showsCross && <CrossTableAndForfeits players={crossed?.players} />}
        </details>
      }
    />
  );
}
