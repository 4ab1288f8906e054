// The members of a ladder who play by program, and the tour of its screens.
import type { BrowserContextOptions } from "playwright-core";
import { programIn } from "./table";
import type { Look } from "./tour";
import type { World } from "./world";

type Member = ReturnType<typeof programIn>;

/** Registers a player, or logs in with the `key` of one. */
export async function member(world: World, name: string, key?: string): Promise<Member> {
  const program = programIn(world);
  await program.ask({ type: "register", name, key });
  return program;
}

/** Leaves a challenge waiting, and returns its room. */
export async function challenge(from: Member, opponent: string, options = {}): Promise<string> {
  return (await from.ask({ type: "create", opponent, ...options })).room;
}

/** Plays a rated game that `winner` wins with a line, and returns its room. */
export async function ratedWin(winner: Member, loser: Member): Promise<string> {
  const { room } = await winner.ask({ type: "create", rated: true, first: "X" });
  await loser.ask({ type: "join", room });
  for (let ply = 0; ply < 7; ply++) {
    await (ply % 2 ? loser : winner).ask({ type: "move", column: ply % 2 });
  }
  for (const player of [winner, loser]) await player.ask({ type: "leave" });
  return room;
}

export async function ladder(world: World, device: BrowserContextOptions, look: Look) {
  await world.restartWithNtfy();
  const [long, longer] = ["Wolfeschlegelsteinhausenbergerdo", "Maximiliana Wilhelmina von Mumm"];
  const [ada, key] = await world.registered(long, device);
  const [bo, cy] = [await member(world, longer), await member(world, "Cy")];
  await ratedWin(bo, cy);
  await world.server.admin("new-season", "The long winter of the third flo");
  const voided = await ratedWin(await member(world, long, key), bo);
  await ratedWin(bo, cy);
  await world.server.admin("void", voided);

  await ada.follow("Your account");
  await ada.button("Turn notifications on").waitFor();
  await look("notifications-off", ada);
  await ada.open("leaderboard");
  await ada.sees("This season");
  await look("ladder", ada);
  await ada.follow("The long winter");
  await ada.sees("Leaderboard of");
  await look("season", ada);
  await ada.open(`${voided}?game=1`);
  await ada.sees("Void game");
  await look("void", ada);
  await ada.follow(`Challenge ${longer}`);
  for (const choice of ["7", "Me"]) await ada.page.getByLabel(choice, { exact: true }).check();
  await look("setup-challenge", ada);
  await ada.press("Send the challenge");
  await ada.sees("Set up notifications");
  await look("challenge-sent", ada);
  const [{ room: sent }] = (await bo.ask({ type: "mine" })).rooms.filter(
    (row: { challenge?: boolean }) => row.challenge,
  );

  const received = await challenge(cy, long, { days: 3, rated: true });
  const stranger = await world.person(device);
  await stranger.open(received);
  await stranger.sees("This browser plays as a guest.");
  await look("challenge-log-in", stranger);
  await ada.open();
  await ada.button("Accept").waitFor();
  await look("challenge-home", ada);
  await bo.ask({ type: "join", room: sent });
  await stranger.open(sent);
  await stranger.sees("This browser plays as a guest.");
  await look("game-log-in", stranger);
  await stranger.page.close();
  await ada.follow(/^Against.*Your turn/);
  await ada.play(4);
  await ada.sees("Set up notifications");
  await look("next-game", ada);
  await ada.touchOrClick(ada.page.getByRole("main").getByRole("link", { name: /^Answer/ }));
  await ada.seesHeading("Cy challenges you");
  await look("challenge", ada);
  await ada.press("Decline and block");
  await look("ask-block", ada);
  await ada.press("Yes, block");
  await ada.sees("You have declined");
  await ada.open("@Cy");
  await ada.sees("You have blocked");
  await look("blocked", ada);

  await ada.follow("Your account");
  await ada.press("Turn notifications on");
  await ada.sees("A test message is on its way.");
  await look("notifications", ada);
  await ada.press("Delete my player");
  await look("ask-delete", ada);
}
