import { useOwned, useTitle } from "../../base/hooks";
import { useStore } from "../../base/store";
import { BoardPicture } from "../../board/picture";
import { Link } from "../../net/link";
import { stacksOfBoard } from "../../session/position";
import { entryChange, entryNames } from "../../storage/entries";
import { identity } from "../../storage/identity";
import { ConnectionBanner } from "../../widgets/connection_banner";
import { CodeForm } from "../../widgets/fields";
import { Icon } from "../../widgets/icon";
import { PageLink } from "../../widgets/page_link";
import { lazy, lazyPart, loadLater } from "../lazy";
import { Lobby } from "./lobby";
import { modes } from "./modes";
import { YourTournaments } from "./your_tournaments";

const WaitingChallenges = lazyPart("WaitingChallenges");
const YourGames = lazy("YourGames", { quiet: true });

const ways = {
  ...modes,
  local: { title: "Two at this screen", summary: "Take turns here", icon: "screen" },
} as const;
const showpiece = stacksOfBoard(["*******", "****X**", "***XO**", "**XOO**", "*XOXOX*"]);
const line = [0, 1, 2, 3].map((row) => ({ row, column: row + 1 }));

export function HomePage() {
  const link = useOwned(() => new Link());
  const { player } = useStore(identity);
  useStore(entryChange);
  // A newcomer has no games, and so is spared the code that lists them.
  const mayHaveGames = player || ["seat:", "played:"].some((kind) => entryNames(kind).length > 0);
  useTitle("");
  return (
    // Nearly every way on from here needs the rest of the page, so a first touch fetches it.
    <div class="home" onPointerDown={loadLater}>
      <ConnectionBanner link={link} />
      <div class="hero">
        <div>
          <h1>
            Four in a row. <em>Or five. Or fifty.</em>
          </h1>
          <p class="muted">Pick any board, send one link, and play. Nobody needs an account.</p>
        </div>
        <div class="frame">
          <BoardPicture rows={5} stacks={showpiece} last={line[3]} winning={line} />
        </div>
      </div>
      {player && <WaitingChallenges link={link} />}
      <nav class="modes" aria-label="Ways to play">
        {Object.entries(ways).map(([mode, { title, summary, icon }]) => (
          <PageLink key={mode} to={`?play=${mode}`} class={`card mode ${mode}`}>
            <Icon name={icon} />
            <span>
              <strong>{title}</strong> <small>{summary}</small>
            </span>
          </PageLink>
        ))}
        <PageLink to="puzzles" class="card mode puzzles">
          <Icon name="bulb" />
          <span>
            <strong>Puzzles</strong> <small>Find the win, or take a first lesson</small>
          </span>
        </PageLink>
      </nav>
      <div class="lists">
        {mayHaveGames && <YourGames link={link} />}
        <YourTournaments />
        <Lobby link={link} />
        <section class="card">
          <h2>Have an invite?</h2>
          <CodeForm />
          <nav class="places" aria-label="More">
            <PageLink to="leaderboard">
              <Icon name="podium" /> Leaderboard
            </PageLink>
            <PageLink to="organize">
              <Icon name="trophy" /> Organize a tournament
            </PageLink>
            <PageLink to="analysis">
              <Icon name="lens" /> Analysis board
            </PageLink>
          </nav>
        </section>
      </div>
    </div>
  );
}
