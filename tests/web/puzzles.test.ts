import assert from "node:assert/strict";
import type { Player } from "./support/player";
import { followSolution, openThree, playBadly } from "./support/puzzles";
import { programIn, Table } from "./support/table";
import { phone, scenario } from "./support/world";

const boardOf = async ({ page }: Player) => {
  await page.locator(".column").first().waitFor();
  return page.locator(".column").evaluateAll((all) => all.map((column) => column.ariaLabel));
};

const progressOf = ({ page }: Player) =>
  page.evaluate(
    () => JSON.parse(localStorage.getItem("connectn:/:puzzles") ?? "").progress["6x7x4"],
  );

scenario("a puzzle is played out through a wrong move, a lost link and reloads", async (world) => {
  const [ada, proxy] = await world.personBehindProxy();
  await ada.open(openThree);
  await ada.seesHeading("Red wins in 2");
  await ada.play(7);
  await ada.sees("Not that one.");
  await ada.page.reload();
  await ada.sees("Your opponent answers in column 4");
  await ada.seesColumn(4, ["Yellow"]);
  await ada.press("Try again");
  await ada.seesColumn(7, []);

  proxy.loseReplies();
  await ada.play(4);
  await ada.sees("Checking…");
  proxy.mend();
  const answer = await ada.page.getByText(/now win in 1 move/).innerText();
  await ada.page.reload();
  await ada.column(4).and(ada.page.locator('[aria-disabled="false"]')).waitFor();
  for (const key of [answer.includes("column 5") ? "1" : "5", "Enter"]) {
    await ada.page.keyboard.press(key);
  }
  await ada.seesHeading("Solved!");
  await ada.page.locator(".winning .star").nth(3).waitFor();

  await ada.open("puzzles?pos=1212121");
  await ada.seesHeading("No puzzle");
});

scenario("a double tap in a puzzle is one move", async (world) => {
  const ada = await world.person(phone);
  await ada.open(openThree);
  await ada.column(4).waitFor();
  await ada.hurry();
  await ada.looks();
  await ada.column(4).dblclick();
  await ada.sees("now win in 1 move");
  await ada.seesColumn(4, ["Red"]);
});

scenario("the level follows the results, and a puzzle stays until the next", async (world) => {
  const [ada, bo] = [await world.person(phone), await world.person()];
  await ada.open("puzzles");
  await ada.sees("Level 1");
  const first = await boardOf(ada);
  await ada.page.reload();
  assert.deepEqual(await boardOf(ada), first);
  await ada.press("Share this puzzle");
  const link = await ada.sharedLink();
  await ada.press("Close");
  await bo.open(link);
  assert.deepEqual(await boardOf(bo), first);

  const moves = (new URL(link).searchParams.get("moves") ?? "").split(",").map((at) => +at - 1);
  const program = programIn(world);
  const answerTo = async (request: object, answer: string) => {
    await program.ask({ rows: 6, cols: 7, n: 4, ...request });
    return program.next(({ type }) => type === answer);
  };
  const { solution } = await answerTo({ type: "puzzle", moves }, "puzzle");
  const { reply } = await answerTo({ type: "attempt", moves, column: solution, in: 2 }, "verdict");
  const last = await answerTo({ type: "analyze", moves: [...moves, solution, reply] }, "analysis");
  await ada.play(solution + 1);
  await ada.play(last.best + 1);
  await ada.seesHeading("Solved!");
  const risen = await progressOf(ada);
  assert.ok(risen > 0);
  await ada.page.reload();
  await ada.press("Start again");
  await ada.press("Show solution");
  await ada.sees("is the move.");
  await ada.press("Skip");
  await ada.button("Skip").waitFor();
  assert.equal(await progressOf(ada), risen);
  await followSolution(ada);
  assert.ok((await progressOf(ada)) < risen);

  await ada.touchOrClick(ada.page.getByText("Level and board"));
  for (const side of ["Rows", "Columns"]) await ada.fill(side, "3");
  await ada.press("New puzzle");
  await ada.seesHeading("No puzzle");
  for (const choice of ["Classic", "2"]) await ada.page.getByLabel(choice, { exact: true }).check();
  await ada.press("New puzzle");
  await ada.sees("Level 2");
});

scenario("the puzzle of the day is the same for two people", async (world) => {
  const people = [await world.person(), await world.person()];
  for (const person of people) await person.open("puzzles?set=daily");
  const [one, another] = await Promise.all(people.map(boardOf));
  assert.deepEqual(one, another);
});

scenario("the lesson goes on where it was, and leads to the puzzles", async (world) => {
  const { steps } = await programIn(world).ask({ type: "lesson" });
  const ada = await world.person(phone);
  await ada.open("puzzles?set=lesson");
  await ada.play([0, 1, 2, 3].findIndex((column) => !steps[0].answers.includes(column)) + 1);
  await ada.sees(steps[0].hint);
  await ada.press("Try again");
  for (const { title, answers, praise } of steps) {
    await ada.seesHeading(title);
    await ada.play(answers[0] + 1);
    await ada.sees(praise);
    await ada.press("Next step");
    await ada.page.reload();
  }
  await ada.follow("Try a puzzle");
  await ada.sees("Level 1");
});

scenario("a deciding move is tried again, with the answer out of sight", async (world) => {
  const ada = await world.person(phone);
  await playBadly(ada);
  await ada.press("Review");
  await ada.button("Try again at move 5").waitFor();
  await ada.seesNo(/column 3/i);
  await ada.press("Try again at move 5");
  await ada.page.reload();
  await ada.seesHeading("Find a better move");
  await ada.seesNo(/column 3|Best:/i);
  assert.equal(await ada.page.locator(".evaluation").count(), 0);
  await ada.play(4);
  await ada.sees("Not that one.");
  await ada.press("Try again");
  await ada.play(3);
  await ada.seesHeading("Solved!");
  await ada.press("Back to the review");
  await ada.sees("Best: column 3, wins in 1");
});

scenario("one's own mistakes are gathered, and come back until mended", async (world) => {
  const [bo, key] = await world.registered("Bo");
  const seats = { X: programIn(world), O: programIn(world) };
  await seats.O.ask({ type: "login", key });
  const { room } = await seats.X.ask({ type: "create", name: "Ada", rows: 1, cols: 5, n: 2 });
  await seats.O.ask({ type: "join", room });
  await new Table(seats, await seats.X.ask({ type: "state" })).play([1, 5, 2]);
  await bo.open("puzzles?set=mistakes");
  await bo.sees("Bo played column 5, which lost the game.");
  await bo.sees("1 mistake to mend");
  await followSolution(bo);
  await bo.press("Next");
  await bo.play(2);
  await bo.press("Next");
  await bo.seesHeading("No mistakes to mend");
  await bo.page.reload();
  await bo.sees("no proven mistake that you have not mended");

  await playBadly(bo);
  await bo.open("puzzles?set=mistakes");
  await bo.sees("Red vs Yellow");
  await bo.follow("Open that game");
  await bo.seesHeading("Red won");
});
