import type { BrowserContextOptions } from "playwright-core";
import { classroom } from "./classroom_tour";
import { ladder } from "./ladder";
import { noLimits } from "./lines";
import { inTurn, type Player, takeTurns } from "./player";
import { puzzles } from "./puzzles";
import type { World } from "./world";

const password = "open sesame";

export type Look = (screen: string, player: Player) => Promise<void>;

async function guests(world: World, device: BrowserContextOptions, look: Look): Promise<void> {
  const [ada, bo] = [await world.person(device), await world.person(device)];
  await ada.setUp("Play the computer", {}, ["Other"]);
  await look("setup-computer", ada);
  await ada.setUp("Play a friend", { "Your name": "Ada" });
  await look("setup", ada);
  const link = await ada.create("Ada", {}, ["Other", "Show in the lobby, for anyone to join"]);
  await look("waiting", ada);
  await bo.open();
  await bo.sees("Join");
  await look("home", bo);
  await bo.open(link);
  await bo.seesHeading("Ada invites you to play");
  await look("invite", bo);
  const tab = await ada.newTab();
  await tab.open(link);
  await tab.seesHeading("This is your own invite");
  await look("own-invite", tab);
  // A tab in the background is drawn once a second, and each tap waits for that.
  await ada.page.bringToFront();

  await bo.join(link, "Bo");
  await takeTurns(ada, bo, [4, 5, 3, 4, 5, 2, 4, 3, 2, 6]);
  await bo.say("Good luck!");
  await ada.say("You’ll need it");
  await bo.sees("You’ll need it");
  await look("game", ada);
  const cy = await world.person(device);
  await cy.open(link);
  await cy.seesHeading("Ada vs Bo");
  await look("full", cy);
  await bo.press("Offer draw");
  await ada.sees("Bo offers a draw.");
  await look("offer", ada);
  await ada.press("Decline");
  await ada.press("Resign");
  await look("resign", ada);
  await ada.press("Keep playing");
  await bo.open();
  await bo.sees("Their turn");
  await look("your-games", bo);
  await ada.sees("Bo is away.");
  await look("away", ada);
  await bo.follow("Against Ada");
  await takeTurns(ada, bo, [5, 7, 3, 7, 1, 7, 1, 6, 2]);
  await ada.seesHeading("You won!");
  await look("won", ada);
  await bo.press("Review");
  await bo.press("Previous move");
  await bo.sees("Best: column");
  await bo
    .button(/^Move \d+/)
    .first()
    .waitFor();
  await look("review", bo);
  await bo.press("Share this position");
  await bo.sharedLink();
  await look("share", bo);

  await tab.open(link);
  await ada.seesHeading("Your game is open elsewhere");
  await look("replaced", ada);
  await Promise.all([tab, ada, bo].map(({ page }) => page.close()));
  await cy.open("222222");
  await cy.seesHeading("No game at this link");
  await look("missing", cy);
  await cy.open("analysis?rows=4&cols=5&n=4&moves=3,3,2");
  await cy.sees("Best: column");
  await look("analysis", cy);
  await cy.follow("Play from this position");
  await look("setup-position", cy);
  const board = { "Your name": "Wolfeschlegelsteinhausenbergerdo", Rows: "100", Columns: "100" };
  await cy.setUp("Play the computer", board, ["Them", "1"]);
  await cy.press("Start game");
  await cy.seesHeading("Your turn");
  await cy.page.keyboard.press("ArrowLeft");
  await look("large", cy);
  await world.server.kill();
  await cy.sees("Reconnecting…");
  await look("lost", cy);
}

async function players(world: World, device: BrowserContextOptions, look: Look): Promise<void> {
  const [ada, bo] = [await world.person(device), await world.person(device)];
  for (const player of [ada, bo]) {
    await player.open("leaderboard");
    await player.fill("Password", password);
    if (player === ada) await look("password", ada);
    await player.press("Unlock");
    await player.sees("Nobody has played");
  }
  await ada.open("account");
  await ada.fill("Your name", "Ada");
  await look("register", ada);
  await ada.press("Register");
  await ada.seesHeading("Keep your key safe");
  await look("key", ada);
  await ada.press("I have kept it");
  await ada.setUp("Play a friend", {}, ["Swap rule", "Rated", "7"]);
  await look("setup-options", ada);
  await ada.press("Create game");
  await bo.open(await ada.sharedLink());
  await bo.sees("Rated games are for");
  await look("invite-rated", bo);
  await bo.register("Bo");
  await bo.press("Join");
  await ada.play(4);
  await bo.button("Swap").waitFor();
  await look("swap", bo);
  await bo.press("Swap");
  await takeTurns(ada, bo, [1, 3, 3, 5, 5, 6]);
  await bo.seesHeading("You won!");
  await look("rated-result", bo);
  await bo.press("Rematch");
  await ada.press("Accept");
  await bo.seesHeading("Your turn");
  await bo.open("games");
  await bo.sees("Won +");
  await look("games", bo);
  await bo.follow(/Won/);
  await bo.sees("first piece swapped");
  await look("replay", bo);
  await bo.open("@Bo");
  await bo.sees("Won +");
  await look("profile", bo);
  await bo.follow("Leaderboard");
  await bo.sees("Ada");
  await world.server.admin("say", "The server restarts at nine. Your games are kept.");
  await bo.sees("From the host");
  await look("leaderboard", bo);
  await bo.press("OK");
  await bo.follow("Your account");
  await bo.sees("A ? marks");
  await look("account", bo);
  await bo.press("Play on another device");
  await bo.sees("It works once");
  await look("other-device", bo);
  await world.server.admin("reset-key", "Bo");
  await bo.seesHeading("You were disconnected");
  await look("dismissed", bo);
  await bo.press("Try again");
  await bo.seesHeading("Your key no longer works");
  await look("key-refused", bo);
}

async function tournament(world: World, device: BrowserContextOptions, look: Look): Promise<void> {
  const [host, ada, bo] = [
    await world.person(device),
    await world.person(device),
    await world.person(device),
  ];
  await host.open("organize");
  await host.unfold();
  await look("organize", host);
  const link = await host.organize({ Title: "Friday club night" });
  for (const [player, name] of [
    [ada, "Ada"],
    [bo, "Bo"],
  ] as const) {
    await player.open(link);
    await player.enter(name);
  }
  await host.sees("2 entrants");
  await look("tournament-waiting", host);
  await look("tournament-entered", ada);
  await host.startTournament();
  const [first, second] = await inTurn(ada, bo);
  await takeTurns(first, second, [4, 5, 3, 4, 5]);
  await look("tournament-game", second);
  await second.press("Withdraw");
  await look("withdraw", second);
  await second.press("Yes, withdraw");
  await second.sees("Withdrawn");
  await look("tournament-running", host);
  await second.press("Resign");
  await second.press("Yes, resign");
  await second.sees("Finished games");
  await look("tournament-withdrawn", second);
  await host.press("Stop");
  await host.press("Yes, stop");
  await first.sees("Stopped, after 1 game");
  await look("tournament-over", first);
}

async function meeting(world: World, device: BrowserContextOptions, look: Look): Promise<void> {
  const [ada, bo] = [await world.person(device), await world.person(device)];
  await ada.setUp("Quick match", { "Your name": "Ada", Rows: "150" });
  await ada.press("Find a game");
  await ada.sees("The server refused that.");
  await look("refused", ada);
  await ada.fill("Rows", "30");
  await ada.fill("Columns", "40");
  await ada.press("Find a game");
  await ada.seesHeading("Waiting for an opponent");
  await bo.setUp("Quick match", { "Your name": "Wolfeschlegelsteinhausenbergerdo" });
  await bo.seesHeading("Waiting now");
  await look("setup-match", bo);
  await bo.press("Find a game");
  await bo.seesHeading("Waiting with other settings");
  await look("match", bo);
  await bo.press(/^Ada/);
  await ada.seesHeading("Your turn");
  for (const key of ["ArrowLeft", "Enter"]) await ada.page.keyboard.press(key);
  await bo.seesHeading("Your turn");
  await look("long-name", ada);
  await bo.press("Offer draw");
  await ada.sees("offers a draw.");
  await bo.say("A draw is the best that either of us can hope for on a board like this one, I say");
  await ada.sees("A draw is the best");
  await look("large-offer", ada);
  await ada.press("Accept");
  await bo.press("Rematch");
  await ada.sees("offers a rematch.");
  await look("rematch", ada);
  await bo.open("no/such/page");
  await bo.seesHeading("No such page");
  await look("not-found", bo);

  await ada.setUp("Two at this screen", { "Yellow’s name": "Bo" }, ["Other", "Classic"]);
  await look("local-setup", ada);
  await ada.press("Start game");
  await takeTurns(ada, ada, [4, 4, 5, 5, 3]);
  await look("local", ada);
  await takeTurns(ada, ada, [2, 6]);
  await ada.seesHeading("Ada won");
  await look("local-won", ada);
  await ada.press("Rematch");
  await ada.play(4);
  await ada.setUp("Two at this screen", {});
  await ada.sees("Continue");
  await look("local-continue", ada);
}

/** Each brings up its screens in turn, on a server with those flags, and calls `look` at each. */
export const tours = [
  { name: "guests", visit: guests, flags: [] },
  { name: "meeting", visit: meeting, flags: [] },
  { name: "players", visit: players, flags: ["--password", password] },
  { name: "puzzles", visit: puzzles, flags: [] },
  { name: "ladder", visit: ladder, flags: [] },
  { name: "tournaments", visit: tournament, flags: [] },
  { name: "classroom", visit: classroom, flags: noLimits },
];
