import assert from "node:assert/strict";
import type { Request } from "../../client/web/src/net/protocol";
import { challenge, member } from "./support/ladder";
import type { Player } from "./support/player";
import { until } from "./support/programs";
import { programIn } from "./support/table";
import { scenario } from "./support/world";

async function hasTitle({ page }: Player, title: string): Promise<void> {
  await until(
    () => `the title "${title}"`,
    async () => (await page.title()) === title,
  );
}

/** The requests that the tab sends from now on. */
function requestsOf({ page }: Player): Request[] {
  const sent: Request[] = [];
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => sent.push(JSON.parse(String(payload)))),
  );
  return sent;
}

function setHidden({ page }: Player, hidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

scenario("a guest goes from one waiting move to the next, the most urgent first", async (world) => {
  const [ada, bo, cy] = [await world.person(), programIn(world), programIn(world)];
  const later = (await ada.create("Ada", {}, ["Them", "14"])).slice(-6);
  await ada.setUp("Play a friend", {}, ["Them"]);
  await ada.page.getByLabel("7", { exact: true }).check();
  await ada.press("Create game");
  const sooner = (await ada.sharedLink()).slice(-6);
  await bo.ask({ type: "join", room: later, name: "Bo" });
  await cy.ask({ type: "join", room: sooner, name: "Cy" });
  // This page has no connection of its own.
  await ada.open("?play=local");
  await hasTitle(ada, "Two at this screen · Connect-N");
  await bo.ask({ type: "move", column: 0 });
  await hasTitle(ada, "(1) Two at this screen · Connect-N");
  await cy.ask({ type: "move", column: 0 });
  await ada.follow("Next game 2");
  await ada.seesColumn(1, ["Cy"]);
  await hasTitle(ada, "(1) ● Your turn · Connect-N");
  await ada.play(2);
  await ada.touchOrClick(ada.page.getByRole("main").getByRole("link", { name: "Next game" }));
  await ada.seesColumn(1, ["Bo"]);
  await hasTitle(ada, "● Your turn · Connect-N");
  await ada.play(2);
  await ada.seesNo("Next game");
  await cy.ask({ type: "resign" });
  await ada.page.getByRole("alert").getByText(/Cy/).waitFor();
});

scenario("the list of games changes by event, also for another tab's seat", async (world) => {
  const [ada, bo] = [await world.person(), programIn(world)];
  const sent = requestsOf(ada);
  const countOf = (...types: string[]) => sent.filter(({ type }) => types.includes(type)).length;
  await ada.open();
  await ada.sees("No public games");
  assert.equal(countOf("alerts"), 0);

  const { room } = await bo.ask({ type: "create", name: "Bo" });
  const tab = await ada.newTab();
  await tab.join(room, "Ada");
  await tab.page.close();
  await ada.sees("Their turn");
  await bo.ask({ type: "move", column: 0 });
  await ada.sees("Your turn");
  // The lobby is still polled, so it tells when the games would have been.
  const [polls, asked] = [countOf("list"), countOf("alerts", "mine", "games", "record")];
  await until(
    () => "two more polls of the lobby",
    () => countOf("list") >= polls + 2,
  );
  assert.equal(countOf("alerts", "mine", "games", "record"), asked);
  await bo.ask({ type: "resign" });
  await ada.sees("Won");
  await hasTitle(ada, "Connect-N");
});

scenario("alerts go on after a lost connection, and follow a login and a logout", async (world) => {
  const [, key] = await world.registered("Ada");
  const [ada, network] = await world.personBehindProxy();
  await challenge(await member(world, "Bo"), "Ada");
  await ada.open("account");
  await ada.fill("Key", key);
  await ada.press("Log in");
  await hasTitle(ada, "(1) Your account · Connect-N");
  network.cut();
  await ada.sees("Reconnecting…");
  await challenge(await member(world, "Cy"), "Ada");
  network.mend();
  await hasTitle(ada, "(2) Your account · Connect-N");
  await challenge(await member(world, "Di"), "Ada");
  await hasTitle(ada, "(3) Your account · Connect-N");
  await ada.press("Log out");
  await ada.press("Yes, log out");
  await hasTitle(ada, "Register · Connect-N");
});

scenario("a phone is notified once that is on, also of a game in a hidden tab", async (world) => {
  const ntfy = await world.restartWithNtfy();
  const [ada] = await world.registered("Ada");
  const sent = requestsOf(ada);
  const bo = await member(world, "Bo");
  const room = await challenge(bo, "Ada", { days: 3 });
  await ada.open(room);
  await ada.press("Accept");
  await ada.follow("Set up notifications");
  await ada.press("Turn notifications on");
  const textOf = (label: string) => ada.page.getByLabel(label, { exact: true }).inputValue();
  const [topic, server] = [await textOf("Topic"), await textOf("Server")];
  await ntfy.gets(1, topic);
  const hrefOf = (name: string) => ada.page.getByRole("link", { name }).getAttribute("href");
  assert.equal(
    await hrefOf("Subscribe in the ntfy app"),
    `ntfy://${new URL(server).host}/${topic}?secure=false`,
  );
  await ada.page.getByLabel("iPhone or other").check();
  assert.equal(await hrefOf("Open the topic"), `${server}/${topic}`);
  await ada.press("Copy the topic");
  await ada.button("Topic copied").waitFor();
  await ada.press("Send another test message");
  await ntfy.gets(2, topic);

  await ada.open(room);
  await ada.seesHeading("Bo’s turn");
  await setHidden(ada, true);
  // The server takes a connection's requests in order, so it has the ping once Bo has this line.
  await ada.fill("Message", "Back soon");
  await ada.page.keyboard.press("Enter");
  await bo.next(({ type }) => type === "chat");
  await bo.ask({ type: "move", column: 0 });
  await ntfy.gets(1, topic, "Your turn against Bo");
  await setHidden(ada, false);
  await until(
    () => "a ping that is not away",
    () => sent.filter((request) => request.type === "ping").at(-1)?.away === false,
  );

  await ada.follow("Your account");
  await ada.press("Turn notifications off");
  await ada.button("Turn notifications on").waitFor();
});
