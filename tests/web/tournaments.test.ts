import assert from "node:assert/strict";
import { inTurn, takeTurns } from "./support/player";
import { scenario } from "./support/world";

const smallBoard = { Rows: "4", Columns: "4", "In a row": "2" };

scenario("an arena takes two browsers from game to game, through a restart", async (world) => {
  const [[ada], [bo]] = [await world.personBehindProxy(), await world.personBehindProxy()];
  const code = (await ada.organize({ Title: "Club night", ...smallBoard })).slice(-6);
  await ada.enter("Ada");
  await bo.open();
  await bo.fill("Room code or link", code);
  await bo.press("Open");
  await bo.fill("Your name", "ADA");
  await bo.press("Enter");
  await bo.sees("Ada has entered already.");
  await bo.enter('=1+1,"Bo"');
  await ada.page.reload();
  await ada.seesHeading("You’re in!");
  await ada.press("Start");

  const [first, second] = await inTurn(ada, bo);
  await takeTurns(first, second, [1, 4]);
  await first.seesHeading("Your turn");
  await Promise.all([
    // It shows only for a few seconds, so the page itself looks out for it.
    first.page.waitForFunction(() => document.title.startsWith("You won!")),
    first.column(2).click(),
  ]);
  await second.seesColumn(4, []);
  await first.seesColumn(4, []);
  await first.sees("Rank 1 of 2 · 1 point");
  await second.play(1);
  assert.equal(await second.button(/Abort|Take back/).count(), 0);

  await world.server.kill();
  await first.sees("Reconnecting…");
  await world.server.serve();
  await first.play(3);
  await second.seesHeading("Your turn");
  await second.press("Withdraw");
  await second.press("Yes, withdraw");
  await second.sees("Withdrawn");
  await second.page.reload();
  await second.press("Resign");
  await second.press("Yes, resign");
  await second.button("Enter again").waitFor();
  await first.sees("Your next game starts by itself.");
  await first.follow(/2 in a row/);
  await first.press("Back to the standings");

  await ada.press("Stop");
  await ada.press("Yes, stop");
  await bo.page.getByRole("list", { name: "Podium" }).getByText("2 points").waitFor();
  const csv = await bo.saves("Export as CSV");
  assert.match(
    csv,
    /^\ufeffrank,name,points,wins,draws,losses,tie_break\r\n1,".+",2,2,0,0,0\r\n2,/,
  );
  assert.ok(csv.includes(`,"'=1+1,""Bo""",`), csv);
  const { title, players } = JSON.parse(await bo.saves("Export as JSON"));
  assert.equal(title, "Club night");
  assert.equal(players[first === bo ? 0 : 1].name, '=1+1,"Bo"');
  await bo.follow(/resigned/);
  await bo.sees("2 / 2");
});

scenario("a second tab takes an entry, and the first one watches its game", async (world) => {
  const [ada] = await world.registered("Ada");
  const bo = await world.person();
  const link = await ada.organize({ "Games a pair": "1", ...smallBoard }, ["Round robin"]);
  await ada.press("Enter");
  await ada.seesHeading("You’re in!");
  await bo.open(link);
  await bo.enter("Bo");
  const tab = await ada.newTab();
  await tab.open(link);
  await ada.sees("this one only watches");
  await ada.seesNo("Reconnecting…");
  await ada.page.reload();
  await ada.press("Start");

  const [first, second] = await inTurn(tab, bo);
  await takeTurns(first, second, [1, 4]);
  await first.seesHeading("Your turn");
  await ada.page
    .getByRole("list", { name: "Running games" })
    .locator(".last")
    .waitFor({ state: "attached" });
  await first.column(2).click();
  await ada.sees("Over, after 1 game");
  await first.seesHeading("Standings");
});

scenario("a terminal and a browser meet in an arena, by the page's link", async (world) => {
  const ada = await world.person();
  const code = (await ada.organize(smallBoard)).slice(-6);
  await ada.enter("Ada");
  const link = `http://127.0.0.1:${world.server.webPort}/t/${code}`;
  const bo = world.terminal("tournament", "enter", link, "--name", "Bo");
  await bo.prints(/You have entered as Bo/);
  await ada.press("Start");
  await ada.play(1);
  await bo.prints(/Ada \(X\) played column 1/);
  bo.type("4");
  await ada.seesHeading("Your turn");
  await ada.column(2).click();
  await bo.prints(/Ada won!/);
  bo.type("3");
  await bo.prints(/Bo \(X\) played column 3/);
  await ada.sees("Rank 1 of 2 · 1 point");
});
