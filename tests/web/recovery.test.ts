import assert from "node:assert/strict";
import { takeTurns } from "./support/player";
import { scenario } from "./support/world";

scenario("a game goes on after a reload, a closed tab, a cut link and kill -9", async (world) => {
  const [ada, network] = await world.personBehindProxy();
  const [firstTab, bosNetwork] = await world.personBehindProxy();
  const room = (await ada.create("Ada")).slice(-6);
  await ada.page.reload();
  await ada.seesHeading("Waiting for an opponent");
  await firstTab.join(room, "Bo");
  await takeTurns(ada, firstTab, [1, 1]);
  await ada.say("Still here");
  await firstTab.sees("Still here");

  const bo = await firstTab.newTab();
  await firstTab.page.close();
  await bo.open(room);
  await ada.play(2);

  network.cut();
  await ada.sees("Your seat is kept.");
  await bo.sees("Ada is away.");
  await bo.play(2);
  network.mend();
  await ada.play(3);
  assert.equal(await ada.page.getByText("Still here").count(), 1);

  await bo.seesHeading("Your turn");
  await world.server.kill();
  await bo.sees("Reconnecting…");
  await world.server.serve();
  await bo.play(3);

  bosNetwork.fallSilent();
  await bo.page.evaluate(() => dispatchEvent(new Event("online")));
  await ada.play(4);
  await bo.sees("Reconnecting…");
  bosNetwork.mend();
  await bo.seesHeading("Ada won");
});

scenario("a join and a move whose replies are lost happen once", async (world) => {
  const ada = await world.person();
  const [bo, network] = await world.personBehindProxy();
  await bo.open((await ada.create("Ada", {}, ["Them"])).slice(-6));
  await bo.seesHeading("Ada invites you to play");
  await bo.fill("Your name", "Bo");
  network.loseReplies();
  await bo.press("Join");
  await ada.seesHeading("Bo’s turn");
  network.mend();

  await bo.seesHeading("Your turn");
  network.loseReplies();
  await bo.column(4).click();
  await ada.play(4);
  network.mend();
  await bo.play(5);
  await ada.seesColumn(5, ["Bo"]);
  await ada.seesColumn(4, ["Bo", "Ada"]);
});

scenario("a reload before a match is answered keeps the seat", async (world) => {
  const [ada, bo] = [await world.person(), await world.person()];
  await ada.setUp("Quick match", { "Your name": "Ada" });
  await ada.press("Find a game");
  await ada.seesHeading("Waiting for an opponent");
  await bo.page.addInitScript(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      if (String(text).includes('"match"') && !sessionStorage.lost) {
        sessionStorage.lost = true;
        this.onmessage = null;
      }
      send.call(this, text);
    };
  });
  await bo.setUp("Quick match", { "Your name": "Bo" });
  await bo.press("Find a game");
  await ada.play(4);
  await bo.page.reload();
  await bo.seesColumn(4, ["Ada"]);
  await bo.seesHeading("Your turn");
});

scenario("two people share a browser, and a replaced tab stays quiet", async (world) => {
  const ada = await world.person();
  const link = await ada.create("Ada");
  const bo = await ada.newTab();
  await bo.join(link, "Bo");
  await ada.play(1);
  await bo.page.reload();
  await bo.play(2);

  const again = await ada.newTab();
  await again.open(link);
  await again.press("Continue as Ada");
  await ada.seesHeading("Your game is open elsewhere");
  let redials = 0;
  ada.page.on("websocket", () => redials++);
  await ada.page.evaluate(() => dispatchEvent(new Event("online")));
  await takeTurns(again, bo, [3, 4]);
  assert.equal(redials, 0);
  await ada.press("Play here instead");
  await ada.play(5);
  await again.seesHeading("Your game is open elsewhere");
});

scenario("storage of version 1 opens, and other entries are left alone", async (world) => {
  const { ada, link } = await world.game();
  const token = await ada.page.evaluate(() => history.state.token);
  await ada.page.close();
  const entries = {
    [`connectn:/:seat:${token}`]: `{"token":"${token}","room":"${link.slice(-6)}","seat":"X","saved_at":1,"version":1}`,
    "connectn:/:preferences": '{"name":"Ada","theme":"dark","rows":9,"version":1}',
    "connectn:/:seat:later": '{"token":"later","room":"222222","version":2}',
    "connectn:/:seat:damaged": '{"token":',
  };
  const later = await world.person();
  await later.open();
  await later.page.evaluate((saved) => void Object.assign(localStorage, saved), entries);
  await later.page.reload();
  await later.sees("Against Bo");
  await later.button("Light theme").waitFor();
  assert.deepEqual(await later.page.evaluate(() => ({ ...localStorage })), entries);
  await later.follow("Against Bo");
  await later.play(1);
});

scenario("a browser that stores nothing plays, and survives a reload", async (world) => {
  const [ada, bo] = [await world.person(), await world.person()];
  await bo.page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("", "SecurityError");
      },
    }),
  );
  await bo.join(await ada.create("Ada"), "Bo");
  await bo.page.reload();
  await bo.sees("keep this tab open");
  await takeTurns(ada, bo, [1, 2]);
});
