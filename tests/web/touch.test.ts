import assert from "node:assert/strict";
import { type Player, takeTurns } from "./support/player";
import { phone, scenario } from "./support/world";

/** Touches at the given times, in ms since 1970, which a busy machine cannot stretch. */
async function gesture(
  player: Player,
  steps: [type: string, at: number, x?: number, y?: number][],
) {
  const input = await player.page.context().newCDPSession(player.page);
  for (const [type, at, x, y] of steps) {
    await input.send("Input.dispatchTouchEvent", {
      type: `touch${type}` as "touchStart",
      touchPoints: x && y ? [{ x, y }] : [],
      timestamp: at / 1000,
    });
  }
}

const tap = (at: number, x: number, y: number): Parameters<typeof gesture>[1] => [
  ["Start", at, x, y],
  ["End", at + 20],
];

scenario("a phone plays a whole game, in which a scroll is no move", async (world) => {
  const { ada, bo } = await world.game(phone, {}, ["3+2"]);
  const board = await ada.page.getByRole("region", { name: /^Board/ }).boundingBox();
  assert.ok(board && board.y + board.height <= phone.viewport.height, "The board is in view.");
  const start = Date.now();
  await gesture(ada, [
    ["Start", start, 325, 400],
    ["Move", start + 50, 325, 340],
    ["Move", start + 400, 325, 300],
    ["End", start + 800],
  ]);
  await takeTurns(ada, bo, [1, 1, 2, 2, 3, 3, 4]);
  await ada.seesHeading("You won!");
  await ada.seesColumn(7, []);
  await ada.fitsItsWindow();
});

scenario("a double tap is one move, even if the answer comes between", async (world) => {
  const { ada, bo } = await world.game(phone);
  const start = Date.now();
  await gesture(ada, tap(start, 180, 350));
  await bo.play(1);
  await ada.seesHeading("Your turn");
  await gesture(ada, tap(start + 200, 180, 350));
  await ada.play(7);
  await bo.seesColumn(7, ["Ada"]);
  await bo.seesColumn(4, ["Ada"]);
});

scenario("on 100 by 100, a tap aims and a second one drops", async (world) => {
  const { ada, bo } = await world.game(phone, { Rows: "100", Columns: "100" });
  await ada.fitsItsWindow();
  const start = Date.now();
  await gesture(ada, [...tap(start, 180, 350), ...tap(start + 150, 180, 350)]);
  await ada.button("Drop in 51").waitFor();
  await bo.seesColumn(51, []);
  await gesture(ada, tap(Date.now() + 1000, 180, 350));
  await bo.seesColumn(51, ["Ada"]);

  await bo.page.keyboard.press("End");
  await bo.page.keyboard.press("Enter");
  await ada.seesHeading("Your turn");
  const last = await ada.page.locator(".picture .last").boundingBox();
  assert.ok(last && last.x > 0 && last.x < phone.viewport.width, "The last move is in view.");
  await gesture(ada, tap(Date.now() + 2000, last.x + last.width / 2, 350));
  await ada.press("Drop in 100");
  await bo.seesColumn(100, ["Bo", "Ada"]);
});
