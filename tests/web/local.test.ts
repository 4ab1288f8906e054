import assert from "node:assert/strict";
import { takeTurns } from "./support/player";
import { until } from "./support/programs";
import { phone, scenario } from "./support/world";

scenario("two at one screen play on through reloads, a review and a dead server", async (world) => {
  const both = await world.person(phone);
  await both.setUp("Two at this screen", { "Red’s name": " Ada\t", "Yellow’s name": "<b>Bo" });
  await both.press("Start game");
  await takeTurns(both, both, [1, 1, 2, 7]);
  await both.press("Take back");
  await both.page.reload();
  await both.seesHeading("<b>Bo’s turn");
  await both.seesColumn(7, []);
  await takeTurns(both, both, [2, 3, 3, 4]);
  await both.seesHeading("Ada won");
  assert.equal(await both.page.locator(".winning .star").count(), 4);

  await both.press("Review");
  await both.button("Previous move").waitFor();
  await both.page.reload();
  await both.button("Previous move").waitFor();
  await both.page.goBack();
  await both.button("Rematch").waitFor();

  await both.setUp("Two at this screen", {});
  await both.press(/^Ada 1 – 0 <b>Bo/);
  await world.server.kill();
  await both.press("Rematch");
  await both.seesHeading("<b>Bo’s turn");
  await takeTurns(both, both, [4, 4]);
  await both.page.goBack();
  await both.press("Start game");
  await both.press("Keep it");
  await both.press(/Continue$/);
  await both.seesColumn(4, ["<b>Bo", "Ada"]);
  await both.press("Resign");
  await both.press("Yes, resign");
  await both.sees("wins: 2");
});

scenario(
  "at one screen a piece is swapped and a flag falls, with nothing stored",
  async (world) => {
    const both = await world.person();
    await both.page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await both.open("?play=local");
    await both.unfold();
    for (const choice of ["Other", "Swap rule"]) await both.page.getByLabel(choice).check();
    await both.fill("Minutes each", "0.05");
    await both.press("Start game");
    await both.play(4);
    await both.press("Swap");
    await both.page.reload();
    await both.seesColumn(4, ["Yellow"]);
    await both.sees("Red ran out of time.");
  },
);

scenario("games at one screen are listed, and each has its replay", async (world) => {
  const both = await world.person();
  await both.setUp("Two at this screen", { Rows: "4", Columns: "4", "In a row": "3" });
  await both.press("Start game");
  await takeTurns(both, both, [1, 1, 2, 2, 3]);
  await both.press("Rematch");
  await both.play(4);
  await both.setUp("Two at this screen", {}, ["7×9"]);
  await both.press("Start game");
  await both.press("Yes, start afresh");
  await both.seesColumn(9, []);

  await both.open("games");
  await both.follow(/at this screen.*Unfinished/);
  await both.sees("A new game was started before this one ended.");
  await both.open();
  await both.follow(/at this screen.*Red won/);
  await both.page.reload();
  await both.seesColumn(2, ["Red", "Yellow"]);
  await both.sees(/^(No move|All of this)/);
  await both.open("?play=local&replay=1-1");
  await both.seesHeading("This game is not in this browser");
});

scenario("a double Enter at one screen moves for one player only", async (world) => {
  const both = await world.person();
  await both.open("?play=local");
  await both.press("Start game");
  await both.column(4).focus();
  await both.column(4).evaluate(async (column) => {
    for (const key of ["4", "Enter", "Enter"]) {
      column.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      await Promise.resolve();
    }
  });
  await both.play(1);
  await both.seesColumn(1, ["Yellow"]);
  await both.seesColumn(4, ["Red"]);
});

scenario("the screen is kept awake while a game runs, and no longer", async (world) => {
  const ada = await world.person({}, `http://localhost:${world.server.webPort}/`);
  // A browser without a screen refuses the real lock.
  await ada.page.addInitScript(() => {
    const locks = new Set<object>();
    Object.assign(window, { locks });
    navigator.wakeLock.request = async () => {
      const lock = { release: async () => void locks.delete(lock) };
      locks.add(lock);
      return lock as WakeLockSentinel;
    };
  });
  const holds = (count: number) =>
    until(
      () => `${count} locks`,
      async () => (await ada.page.evaluate("locks.size")) === count,
    );
  await ada.setUp("Play the computer", {});
  await ada.press("Start game");
  await holds(1);
  await ada.press("Abort");
  await holds(0);
  await ada.organize({});
  await ada.enter("Ada");
  await holds(1);
  await ada.follow("Connect-N");
  await holds(0);
});
