import type { Visit } from "../base/router";
import { positionInQuery } from "../session/position";
import { decodePart, roomCodeIn } from "../text/input";
import { HomePage } from "./home/home_page";
import { isMode, SetupPage } from "./home/setup_page";
import { GamesPage } from "./home/your_games";
import { AccountPage } from "./players/account_page";
import { LeaderboardPage } from "./players/leaderboard_page";
import { ProfilePage } from "./players/profile_page";
import { AnalysisPage } from "./review/analysis_page";
import { ReplayPage } from "./review/replay_page";
import { NoSuchRoom, RoomPage } from "./room/room_page";
import { OrganizePage } from "./tournament/organize_page";
import { NoSuchTournament, TournamentPage } from "./tournament/tournament_page";

function startPage(query: URLSearchParams) {
  const mode = query.get("play");
  if (!isMode(mode)) return query.has("starting") ? <RoomPage room="" /> : <HomePage />;
  if (!query.has("rows") || mode === "match") return <SetupPage mode={mode} />;
  const position = positionInQuery(query);
  // That page says what is wrong with a position.
  if (typeof position === "string") return <AnalysisPage query={query} />;
  return <SetupPage mode={mode} position={position} />;
}

export function pageOf({ path: escaped, query, fragment }: Visit) {
  const path = decodePart(escaped);
  if (path === "" || path === "index.html") return startPage(query);
  if (path === "analysis") return <AnalysisPage query={query} />;
  if (path === "account") return <AccountPage scannedKey={fragment.get("key")} />;
  if (path === "games") return <GamesPage />;
  if (path === "leaderboard") return <LeaderboardPage />;
  if (path.startsWith("@")) return <ProfilePage name={path.slice(1)} />;
  if (path === "organize") return <OrganizePage />;
  const room = roomCodeIn(`/${path}`);
  if (/^t\//i.test(path)) return room ? <TournamentPage code={room} /> : <NoSuchTournament />;
  if (!room) return <NoSuchRoom />;
  const game = Number.parseInt(query.get("game") ?? "", 10);
  return game > 0 ? <ReplayPage room={room} game={game} /> : <RoomPage room={room} />;
}
