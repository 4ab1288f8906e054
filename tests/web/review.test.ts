import assert from "node:assert/strict";
import { type Player, takeTurns } from "./support/player";
import { until } from "./support/programs";
import { reviewInTerminal, reviewOnPage } from "./support/reviews";
import { programIn, Table } from "./support/table";
import { phone, scenario } from "./support/world";

async function takesNoMove({ page }: Player): Promise<void> {
  assert.equal(await page.locator('.column[aria-disabled="false"]').count(), 0);
  assert.equal(await page.getByText(/to move|Best:|no result/).count(), 0);
  assert.equal(await page.locator(".evaluation").count(), 0);
}

scenario("a running game's replay shows only its moves, until it ends", async (world) => {
  const table = await Table.inRoom(world, { rows: 4, cols: 4, n: 3 });
  await table.play([1, 1, 2]);
  const cy = await world.person();
  await cy.open(`${table.state.room}?game=1`);
  await cy.seesHeading("Still being played");
  await takesNoMove(cy);
  await table.play([2]);
  await cy.sees("4 / 4");
  await cy.press("Previous move");
  await cy.sees("3 / 4");
  await takesNoMove(cy);
  await table.play([3]);
  await cy.seesHeading("Ada won");
  assert.deepEqual(
    await reviewOnPage(cy),
    await reviewInTerminal(world, "analyze", table.state.room),
  );
});

scenario("a closed room's link says how its game ended, and takes no move", async (world) => {
  const table = await Table.inRoom(world, { rows: 4, cols: 4, n: 3 });
  const { room } = table.state;
  await table.play([1, 1, 2]);
  await table.act({ type: "resign" });
  await table.act({ type: "offer", what: "rematch" }, "X");
  await table.act({ type: "accept", what: "rematch" }, "O");
  await table.play([2, 3]);
  await world.server.admin("close", room);

  const cy = await world.person();
  await cy.open();
  await cy.open(room);
  await cy.sees("This room has closed.");
  await cy.seesHeading("Not finished");
  await takesNoMove(cy);
  await cy.follow("Previous game");
  await cy.seesHeading("Ada won");
  await takesNoMove(cy);
  await cy.press("Try moves from here");
  await cy.play(3);
  await cy.seesColumn(3, ["Bo"]);
  await cy.page.goBack();
  await cy.seesHeading("Not finished");
  await cy.page.goBack();
  await cy.seesHeading("Lobby");
});

scenario("a review and its tried moves outlast Back and a reload, on a phone", async (world) => {
  const { ada, bo } = await world.game(phone, { Rows: "4", Columns: "4", "In a row": "3" });
  for (const [ply, column] of [1, 1, 2, 2, 4, 4, 3].entries())
    await (ply % 2 ? bo : ada).play(column);
  const roomAddress = ada.page.url();
  await ada.press("Review");
  await ada.seesHeading("Ada won");
  assert.equal(await ada.page.evaluate(() => document.activeElement?.textContent), "Ada won");
  await ada.press(/^Move 6, Bo/);
  await ada.seesHeading("Bo to move");
  const board = await ada.page.locator(".board").boundingBox();
  assert.ok(board && board.y >= 0 && board.y + board.height <= phone.viewport.height);
  await ada.play(3);
  await ada.play(1);
  await ada.press("Previous move");
  async function seesTheVariation(): Promise<void> {
    await ada.sees("6 / 7");
    await ada.seesColumn(3, ["Bo"]);
    await ada.button("Back to the game’s moves").waitFor();
  }
  await seesTheVariation();

  await ada.page.goBack();
  await ada.seesHeading("You won!");
  await ada.press("Review");
  await seesTheVariation();
  await ada.press("Back to the room");
  await ada.seesHeading("You won!");
  assert.equal(ada.page.url(), roomAddress);
  await ada.press("Review");
  await seesTheVariation();
  await ada.page.reload();
  await seesTheVariation();
  await ada.follow("Play from this position");
  await ada.button("Start game").waitFor();
  await ada.page.goBack();
  await seesTheVariation();
  await ada.fitsItsWindow();
});

scenario("playing on from one's own game gives one's own side", async (world) => {
  const [ada, bo] = [await world.person(), await world.person()];
  await bo.join(await ada.create("Ada"), "Bo");
  await takeTurns(ada, bo, [1, 2, 1, 2, 1, 2, 1]);
  await bo.press("Review");
  await bo.press("First position");
  for (const _ of [1, 2]) await bo.press("Next move");
  await bo.sees("You take Bo’s side, as red, and the computer moves next.");
  await bo.follow("Play from this position");
  await bo.press("Start game");
  await bo.seesHeading("Your turn");
  await bo.button(/^Column 2, from the bottom: Bo/).waitFor();
});

scenario("playing from a position gives the side to move, whoever began", async (world) => {
  const ada = await world.person();
  for (const first of ["X", "O"]) {
    for (const moves of ["1,1,2", "1,1,2,5"]) {
      await ada.open(`analysis?moves=${moves}&first=${first}`);
      await ada.follow("Play from this position");
      await ada.fill("Your name", "Ada");
      await ada.press("Start game");
      await ada.seesHeading("Your turn");
      await ada.seesColumn(2, [moves === "1,1,2" ? "Computer" : "Ada"]);
    }
  }
});

scenario("the analysis board stops at a win, marks it, and changes its size", async (world) => {
  const ada = await world.person();
  await ada.open("analysis?moves=1,2,1,2,1,2");
  await ada.sees("Best: column 1, wins in 1");
  // Without a server, and with the number typed again, no guard can be what stops the move.
  await world.server.kill();
  for (const key of ["1", "Enter", "1", "Enter"]) await ada.page.keyboard.press(key);
  await ada.seesHeading("Red won");
  await ada.seesColumn(1, ["Red", "Red", "Red", "Red"]);
  assert.equal(await ada.page.locator(".winning .star").count(), 4);

  await world.server.serve();
  await ada.open(`${world.home}analysis?moves=1,2,1,2,1,2,1,1`);
  await ada.sees("move 8: the game was already won");
  await ada.open(`${world.home}analysis?moves=4,4,5`);
  await ada.press("Previous move");
  await until(
    () => "the address to follow",
    () => ada.page.url().endsWith("moves=4,4"),
  );
  await ada.page.reload();
  await ada.sees("2 / 3");
  await ada.touchOrClick(ada.page.getByText("Board size"));
  await ada.fill("Columns", "9");
  await ada.press("Open an empty board");
  await ada.seesColumn(9, []);
  await ada.page.goBack();
  await ada.sees("2 / 3");
});

scenario(
  "a review waits for the password, and goes on after a lost link",
  async (world) => {
    const seats = { X: programIn(world), O: programIn(world) };
    await seats.X.ask({ type: "login", password: "sesame" });
    const { room } = await seats.X.ask({ type: "create", name: "Ada", rows: 8, cols: 9 });
    await seats.O.ask({ type: "join", room, name: "Bo" });
    const table = new Table(seats, await seats.X.ask({ type: "state" }));
    await table.play([..."5555436744346474"].map(Number));

    const [cy, proxy] = await world.personBehindProxy();
    await cy.open(`${room}?game=1`);
    await cy.seesHeading("Bo won");
    await cy.fill("Password", "sesame");
    await cy.press("Unlock");
    await cy.page.locator('progress:not([value="0"]), .deciding > p').waitFor();
    proxy.mend();
    const review = await reviewOnPage(cy);
    assert.deepEqual(
      review.map((line) => line.split(" | ").slice(0, 2).join(": ")),
      [
        "move 7, ada: looks like a mistake · estimate",
        "move 13, ada: looks like a mistake · estimate",
        "No move is proven to have changed the outcome.",
      ],
    );
  },
  ["--password", "sesame"],
);
