import assert from "node:assert/strict";
import { takeTurns } from "./support/player";
import { scenario } from "./support/world";

scenario("a link is copied on plain HTTP, and only Join takes the seat", async (world) => {
  const [ada, preview, bo] = [await world.person(), await world.person(), await world.person()];
  const link = await ada.create("Ada", { Rows: "8", Columns: "9", "In a row": "5" });
  assert.equal(await ada.page.evaluate(() => isSecureContext), false);
  assert.equal(link, ada.page.url());
  await ada.press("Copy");
  await ada.sees("Copied");
  await ada.press("Share");
  await ada.sees("E-mail");

  await preview.open(link.toLowerCase());
  await preview.sees("5 in a row · 8 × 9");
  await bo.join(link, "Bo");
  await preview.press("Join");
  await preview.sees("Somebody else took the seat first.");
  await preview.seesHeading("Ada vs Bo");

  await ada.page.getByLabel("Message", { exact: true }).press("Control+V");
  await ada.press("Send");
  await bo.sees(link);
});

scenario("at localhost, the link is one that others can reach, or says not", async (world) => {
  const ada = await world.person({}, `http://localhost:${world.server.webPort}/`);
  const room = (await ada.create("Ada")).slice(-6);
  await ada.sees("This link works only on this computer.");
  await ada.page.route("**/addresses", (route) =>
    route.fulfill({ json: { links: ["http://192.0.2.5:6780"] } }),
  );
  await ada.page.reload();
  assert.equal(await ada.sharedLink(), `http://192.0.2.5:6780/${room}`);
  await ada.seesNo("only on this computer");
});

scenario(
  "the public URL begins the link",
  async (world) => {
    const ada = await world.person();
    assert.match(await ada.create("Ada"), /^https:\/\/games\.example\.org\/c4\/\w{6}$/);
  },
  ["--public-url", "https://games.example.org/c4"],
);

scenario("wrong links, closed rooms and refused boards say what to do", async (world) => {
  const [ada, bo] = [await world.person(), await world.person()];
  const link = await ada.create("Ada");
  await bo.open(link);
  await bo.press("Watch");
  await bo.seesHeading("Ada is waiting");
  await ada.press("Close the room");
  await bo.seesHeading("This room has closed");
  await bo.open("222222");
  await bo.sees("Ask for a new link");
  await bo.open("analysis?moves=4,9");
  await bo.sees("move 2: there is no column 9; columns go from 1 to 7.");
  await bo.open("analysis?rows=1000&cols=1000");
  await bo.sees(/rows.*100/);
  assert.equal(await bo.column(1).count(), 0);

  await ada.setUp("Play a friend", { Rows: "101" });
  await ada.press("Create game");
  await ada.sees(/rows.*100/);
  await ada.follow("Connect-N");
  await ada.seesHeading("Lobby");
  await ada.seesNo("Your games");
});

scenario("a finished game is reviewed, varied and shared", async (world) => {
  const { ada, bo } = await world.game({}, { Rows: "4", Columns: "4", "In a row": "3" });
  await takeTurns(ada, bo, [1, 1, 2, 2, 4, 4, 3]);
  await bo.press("Review");
  await bo.seesHeading("Ada won");
  await bo.press("Show the answers");
  await bo.press("Move 5, Ada Column 4 loses in 2; column 3 wins in 1");
  await bo.sees("4 / 7");
  await bo.press("Last position");
  await bo.page.keyboard.press("ArrowLeft");
  await bo.sees("Best: column 3, wins in 1");
  await bo.press(/^Column 3, wins in 1, played next/);
  await bo.press("Previous move");
  await bo.play(1);
  await bo.seesHeading("Bo to move");
  await bo.press("Share this position");
  const link = await bo.sharedLink();
  assert.equal(link, `${world.home}analysis?rows=4&cols=4&n=3&moves=1,1,2,2,4,4,1`);

  await ada.open(link);
  await ada.seesHeading("Yellow to move");
  await ada.play(4);
  await ada.play(3);
  await ada.seesHeading("Red won");
  await ada.page.reload();
  await ada.seesHeading("Red won");
});

scenario("an invite opens however it was pasted", async (world) => {
  const [ada, bo] = [await world.person(), await world.person()];
  const link = await ada.create("Ada");
  const code = link.slice(-6);
  await bo.open();
  for (const pasted of [
    `${code.slice(0, 3)} ${code.slice(3).toLowerCase()}`,
    `“${code}”\u200b`,
    `Play 4 in a row with me: <${link}>!`,
    `https://server.example/games2/${code}/?from=chat`,
  ]) {
    await bo.fill("Room code or link", pasted);
    await bo.press("Open");
    await bo.seesHeading("Ada invites you to play");
    await bo.page.goBack();
  }
});

scenario("a room that closed in mid-game says so, and stays among one's games", async (world) => {
  const { ada, bo, link } = await world.game();
  await ada.play(1);
  await bo.open("games");
  await world.server.admin("close", link.slice(-6));
  await ada.seesHeading("This room has closed");
  await ada.open("games");
  await ada.sees("Unfinished");
  await bo.open(link);
  await bo.sees("This room has closed.");
  await bo.sees("The game was not finished.");
  await bo.open("games");
  await bo.sees("None just now.");
  await bo.follow(/^Against Ada.*Unfinished/);
  await bo.seesColumn(1, ["Ada"]);
});

scenario("the link of a room that has closed shows its last game", async (world) => {
  const { ada, bo, link } = await world.game();
  await takeTurns(ada, bo, [1, 2]);
  await bo.press("Resign");
  await bo.press("Yes, resign");
  await ada.seesHeading("You won!");
  await world.server.admin("close", link.slice(-6));
  for (const visitor of [bo, await world.person()]) {
    await visitor.open(link);
    await visitor.sees("This room has closed.");
    await visitor.seesHeading("Ada won");
    await visitor.sees("Bo resigned.");
    await visitor.seesColumn(2, ["Bo"]);
  }
});
