// Solving puzzles on the page, and the tour of their screens.
import type { BrowserContextOptions } from "playwright-core";
import { type Player, takeTurns } from "./player";
import type { Look } from "./tour";
import type { World } from "./world";

/** Red has the columns 2 and 3 of the bottom row, and wins in 2 with column 4. */
export const openThree = "puzzles?rows=6&cols=7&n=4&moves=2,2,3,3";

/** Plays the exercise on the board to its end, asking for each move. */
export async function followSolution(player: Player): Promise<void> {
  const { page } = player;
  const solved = page.getByRole("heading", { name: "Solved!" });
  do {
    await player.press("Show solution");
    const words = await page.getByText(/^Column \d+ is the move/).innerText();
    await player.play(Number(words.match(/\d+/)));
    await solved.or(page.getByText(/now win in/)).waitFor();
  } while (!(await solved.isVisible()));
}

/** A game at one screen in which each side misses a win once, and then Red takes it in column 3. */
export async function playBadly(both: Player): Promise<void> {
  const form = { "Red’s name": "", Rows: "4", Columns: "4", "In a row": "3" };
  await both.setUp("Two at this screen", form);
  await both.press("Start game");
  await takeTurns(both, both, [1, 1, 2, 2, 4, 4, 3]);
  await both.seesHeading("Red won");
}

export async function puzzles(world: World, device: BrowserContextOptions, look: Look) {
  const ada = await world.person(device);
  await ada.open();
  await ada.follow(/^Puzzles/);
  await ada.sees("Level 1");
  await ada.touchOrClick(ada.page.getByText("Level and board"));
  await look("puzzle", ada);
  await ada.open(openThree);
  await ada.play(7);
  await ada.sees("Not that one.");
  await look("puzzle-wrong", ada);
  await ada.press("Try again");
  await ada.press("Show solution");
  await ada.sees("Column 4 is the move.");
  await look("puzzle-solution", ada);
  await ada.follow("Lesson");
  await ada.sees("Step 1 of");
  await look("lesson", ada);
  await ada.follow("Mistakes");
  await ada.seesHeading("No mistakes to mend");
  await look("no-mistakes", ada);
  await playBadly(ada);
  await ada.press("Review");
  await ada.press("Try again at move 5");
  await ada.play(3);
  await ada.seesHeading("Solved!");
  await look("retry-solved", ada);
  await ada.open("analysis?pos=4459");
  await ada.seesHeading("This link is not a position");
  await look("bad-position", ada);
}
