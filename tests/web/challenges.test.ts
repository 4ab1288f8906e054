import assert from "node:assert/strict";
import { challenge, member, ratedWin } from "./support/ladder";
import { takeTurns } from "./support/player";
import { phone, scenario } from "./support/world";

scenario("a challenge from a profile waits without its creator, and is played", async (world) => {
  const [[ada], [bo]] = [await world.registered("Ada"), await world.registered("Bo", phone)];
  await ada.open("@Ada");
  await ada.sees("No rated games yet.");
  await ada.seesNo("Challenge Ada");
  await ada.open("@Bo");
  await ada.follow("Challenge Bo");
  await ada.seesNo("Show in the lobby");
  await ada.page.getByLabel("Me", { exact: true }).check();
  await ada.press("Send the challenge");
  await ada.seesHeading("You have challenged Bo");
  await ada.sees("3 days a move · rated");
  await ada.seesNo("Room code");
  await ada.follow("Back to the start");
  await ada.sees(/Expires in 7 d$/);

  await bo.follow("Answer a challenge");
  await bo.seesHeading("Ada challenges you");
  await bo.page.reload();
  await bo.seesHeading("Ada challenges you");
  await ada.sees("Challenge to Bo");
  await bo.press("Accept");
  await ada.follow(/Against Bo.*Your turn/);
  await takeTurns(ada, bo, [1, 2, 1, 2, 1, 2, 1]);

  await bo.follow("Challenge Ada");
  await bo.page.getByLabel("Me", { exact: true }).check();
  await bo.press("Send the challenge");
  await bo.seesHeading("You have challenged Ada");
  await ada.follow("New game");
  await ada.press("Accept");
  await ada.seesHeading("Bo’s turn");
  await bo.play(4);
  await ada.seesColumn(4, ["Bo"]);
});

scenario("a challenge is withdrawn, declined or blocked, and each side hears", async (world) => {
  const [[ada], [bo]] = [await world.registered("Ada"), await world.registered("Bo")];
  async function send(): Promise<void> {
    await ada.open("?play=friend&with=Bo");
    await ada.press("Send the challenge");
  }
  await send();
  await bo.follow("Answer a challenge");
  await bo.seesHeading("Ada challenges you");
  await ada.open(bo.page.url());
  await ada.press("Withdraw the challenge");
  await bo.seesHeading("The challenge is off");
  await bo.page.reload();
  await bo.sees(/withdrawn/);

  await send();
  await bo.follow("Answer a challenge");
  await bo.press("Decline");
  await bo.sees("You have declined the challenge.");
  await ada.seesHeading("The challenge is off");

  await send();
  await ada.follow("Back to the start");
  await ada.sees("Challenge to Bo");
  await bo.press("Decline and block");
  await bo.press("Yes, block");
  await bo.seesNo("Decline and block");
  await ada.page.getByRole("alert").getByText(/Bo/).waitFor();
  await ada.seesNo("Challenge to Bo");

  await send();
  await ada.sees("The server refused that.");
  await bo.open("@Ada");
  await bo.press("Unblock");
  await bo.seesNo("You have blocked");
  await ada.press("Send the challenge");
  await ada.seesHeading("You have challenged Bo");
});

scenario("a browser without the key is told whose link it is, and gets on", async (world) => {
  const [, key] = await world.registered("Bo");
  const room = await challenge(await member(world, "Ada"), "Bo", { days: 1, first: "O" });
  const [first, second] = [await world.person(phone), await world.person(phone)];
  await first.open(room);
  await first.seesHeading("Ada challenges Bo");
  assert.equal(await first.button(/Accept|Join/).count(), 0);
  await first.fill("Key", key);
  await first.press("Log in");
  await first.press("Accept");
  await first.seesHeading("Your turn");

  await second.open(room);
  await second.seesHeading("Are you Ada or Bo?");
  await second.fill("Key", key);
  await second.press("Log in");
  await second.play(4);
});

scenario("a guest registers on the way to a challenge", async (world) => {
  await member(world, "Bo");
  const ada = await world.person();
  await ada.open("@Bo");
  await ada.follow("Challenge Bo");
  await ada.sees("Challenges are for registered players.");
  await ada.register("Ada");
  await ada.press("Send the challenge");
  await ada.seesHeading("You have challenged Bo");
});

scenario("the leaderboard and a replay lead to a challenge", async (world) => {
  const room = await ratedWin(await member(world, "Bo & Co"), await member(world, "Cy"));
  const [ada] = await world.registered("Ada");
  await ada.open("leaderboard");
  await ada.follow("Challenge Bo & Co");
  await ada.press("Send the challenge");
  await ada.seesHeading("You have challenged Bo & Co");
  await ada.open(`${room}?game=1`);
  await ada.follow("Challenge Cy");
  await ada.seesHeading("Challenge Cy");
});

scenario(
  "a challenge goes to a typed name, and the form tells of one that waits",
  async (world) => {
    const [ada] = await world.registered("Ada", phone);
    await challenge(await member(world, "Bo"), "Ada", { days: 3 });
    await ada.open();
    const answer = await ada.button("Accept").boundingBox();
    assert.ok(answer && answer.y + answer.height <= phone.viewport.height);
    await ada.open("leaderboard");
    await ada.fill("Opponent’s name", "ada");
    await ada.press("Challenge");
    await ada.sees("That is your own name.");
    await ada.fill("Opponent’s name", " @bo ");
    await ada.press("Challenge");
    await ada.seesHeading("Challenge Bo");
    await ada.sees("has already challenged you");
    await ada.page.getByLabel("Off", { exact: true }).check();
    await ada.press("Send the challenge");
    await ada.sees("this game is for when you are both here");
    await ada.seesNo("You need not stay");
  },
);

scenario(
  "a slow game lost without a move is not rated, and leads to a challenge",
  async (world) => {
    const [[ada], bo] = [await world.registered("Ada"), await member(world, "Bo")];
    const room = await challenge(bo, "Ada", { days: 3, rated: true, first: "X" });
    await ada.open(room);
    await ada.press("Accept");
    await ada.seesHeading("Bo’s turn");
    await bo.ask({ type: "move", column: 3 });
    await bo.ask({ type: "resign" });
    await bo.ask({ type: "leave" });
    await ada.sees("The game was not rated");
    await ada.page.locator(".primary", { hasText: "Challenge Bo" }).waitFor();
    assert.equal(await ada.page.locator(".primary", { hasText: "Rematch" }).count(), 0);
  },
);
