// All that a newcomer's start page, joining and playing can do without. It is one chunk, which
// lazy.tsx loads when it is needed. To import one of these modules from a page that is not listed
// here undoes that.
export { leavePlainPage } from "../net/https_move";
export { ArrivalPage } from "./handover/arrival_page";
export { MoveDialog } from "./handover/move_dialog";
export { TakePage } from "./handover/take_page";
export { SetupPage } from "./home/setup_page";
export { GamesPage, YourGames } from "./home/your_games";
export { ChallengeLinks } from "./ladder/challenge_links";
export { WaitingChallenges } from "./ladder/challenge_row";
export { Challenge } from "./ladder/challenge_screens";
export { LogInAs } from "./ladder/log_in_as";
export { NotificationsHint } from "./ladder/notifications";
export { LocalPage } from "./local/local_page";
export { AccountPage } from "./players/account_page";
export { LogOutButton, NewKeyDialog } from "./players/key_box";
export { LeaderboardPage } from "./players/leaderboard_page";
export { ProfilePage } from "./players/profile_page";
export { RegisterFirst } from "./players/register_form";
export { PuzzlesPage } from "./puzzles/puzzles_page";
export { AnalysisPage } from "./review/analysis_page";
export { ReadPosition } from "./review/read_position";
export { GameSummary, ReplayPage } from "./review/replay_page";
export { Review } from "./review/review";
export { Waiting } from "./room/waiting";
export { OrganizePage } from "./tournament/organize_page";
export { NoSuchTournament, TournamentPage } from "./tournament/tournament_page";
