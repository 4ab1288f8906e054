import type { VNode } from "preact";
import type { Visit } from "../base/router";
import { hasPosition, type Position, positionInQuery } from "../session/position";
import { decodePart, roomCodeIn } from "../text/input";
import { CodeForm } from "../widgets/fields";
import { MessageCard } from "../widgets/message_card";
import { HomePage } from "./home/home_page";
import { isMode } from "./home/modes";
import { lazy } from "./lazy";
import { NoSuchRoom, RoomPage } from "./room/room_page";

const AccountPage = lazy("AccountPage");
const AnalysisPage = lazy("AnalysisPage");
const GamesPage = lazy("GamesPage");
const LeaderboardPage = lazy("LeaderboardPage");
const LocalPage = lazy("LocalPage");
const NoSuchTournament = lazy("NoSuchTournament");
const OrganizePage = lazy("OrganizePage");
const ProfilePage = lazy("ProfilePage");
const PuzzlesPage = lazy("PuzzlesPage");
const ReadPosition = lazy("ReadPosition");
const ReplayPage = lazy("ReplayPage");
const SetupPage = lazy("SetupPage");
const TournamentPage = lazy("TournamentPage");

/** A code with a wrong or a missing character, as opposed to a word. */
const resemblesCode = (path: string) => /^([A-Z]{4,8}|(?=.*\d)[A-Za-z\d]{4,8})$/.test(path);

function NoSuchPage() {
  return (
    <MessageCard
      title="No such page"
      text="The link is mistyped or cut short. If it was an invite, try its code."
    >
      <CodeForm />
    </MessageCard>
  );
}

/** The page for the address's position, once that is in the page's own form. */
function withPosition(path: string, query: URLSearchParams, page: (position: Position) => VNode) {
  const position = positionInQuery(query);
  return position ? page(position) : <ReadPosition path={path} query={query} />;
}

function analysisPage(query: URLSearchParams) {
  // The link was meant to bring something, so an empty board would be a wrong answer.
  if (`${query}` && !hasPosition(query)) return <ReadPosition path="analysis" query={query} />;
  return withPosition("analysis", query, (position) => <AnalysisPage position={position} />);
}

function puzzlesPage(query: URLSearchParams) {
  if (!hasPosition(query)) return <PuzzlesPage set={query.get("set")} />;
  return withPosition("puzzles", query, (position) => <PuzzlesPage position={position} />);
}

function startPage(query: URLSearchParams) {
  const mode = query.get("play");
  if (mode === "local") return <LocalPage replay={query.get("replay")} />;
  if (!mode && hasPosition(query)) return analysisPage(query);
  if (!isMode(mode)) return query.has("starting") ? <RoomPage room="" /> : <HomePage />;
  const opponent = mode === "friend" && query.get("with");
  if (opponent) return <SetupPage mode={mode} opponent={opponent} />;
  if (!hasPosition(query) || mode === "match") return <SetupPage mode={mode} />;
  const starter = query.get("next") === "them" ? "O" : undefined;
  return withPosition("", query, (position) => <SetupPage {...{ mode, position, starter }} />);
}

export function pageOf({ path: escaped, query }: Visit) {
  const path = decodePart(escaped);
  if (path === "" || path === "index.html") return startPage(query);
  if (path === "analysis") return analysisPage(query);
  if (path === "puzzles") return puzzlesPage(query);
  if (path === "account") return <AccountPage />;
  if (path === "games") return <GamesPage />;
  if (path === "leaderboard") return <LeaderboardPage season={query.get("season")} />;
  if (path.startsWith("@")) return <ProfilePage name={path.slice(1)} />;
  if (path === "organize") return <OrganizePage />;
  const room = roomCodeIn(`/${path}`);
  if (/^t\//i.test(path)) return room ? <TournamentPage code={room} /> : <NoSuchTournament />;
  if (!room) return resemblesCode(path) ? <NoSuchRoom /> : <NoSuchPage />;
  const game = Number.parseInt(query.get("game") ?? "", 10);
  // A tab that is in the room has its role in the history, and reviews without leaving the room.
  return game > 0 && !history.state ? (
    <ReplayPage room={room} game={game} />
  ) : (
    <RoomPage room={room} />
  );
}
