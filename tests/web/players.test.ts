import assert from "node:assert/strict";
import { inTurn, takeTurns } from "./support/player";
import { until } from "./support/programs";
import { oneTimeLink, storageOf } from "./support/saved";
import { scenario } from "./support/world";

scenario("two players register, and a rated game moves both ratings", async (world) => {
  const [ada] = await world.registered("Ada/?. #1");
  const link = await ada.create(undefined, {}, ["Rated"]);
  const bo = await world.person();
  await bo.open(link);
  await bo.sees("4 in a row · 6 × 7 · rated");
  await bo.fill("Your name", "ADA/?. #1");
  await bo.press("Register");
  await bo.sees("is taken");
  await bo.register("Bo");
  await bo.press("Join");
  const [first, second] = await inTurn(ada, bo);
  await takeTurns(first, second, first === ada ? [1, 2] : [2, 1]);
  assert.equal(await bo.page.getByRole("img", { name: "registered" }).count(), 2);
  assert.equal(await bo.button("Take back").count(), 0);
  await bo.press("Resign");
  await bo.press("Yes, resign");
  await ada.sees(/Your rating is now 1\d+ \(\+\d+\)/);
  await bo.sees(/Your rating is now 1\d+ \(-\d+\)/);

  await ada.open("leaderboard");
  await ada.page.getByRole("row", { name: /^2 Bo 1[0-4]\d\d\? 0 0 1 Challenge Bo$/ }).waitFor();
  await ada.touchOrClick(ada.page.getByRole("table").getByRole("link", { name: "Ada" }));
  await ada.page.reload();
  await ada.follow(/^Against Bo.*Won \+\d+/);
  await ada.sees("Bo resigned.");
  await ada.seesColumn(2, ["Bo"]);
});

scenario("a rated game's first move is left to the lot, unless it is chosen", async (world) => {
  const [ada] = await world.registered("Ada");
  const firsts: unknown[] = [];
  ada.page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      const { type, first } = JSON.parse(String(payload));
      if (type === "create") firsts.push(first);
    }),
  );
  await ada.setUp("Play a friend", {}, ["Rated"]);
  assert.ok(await ada.page.getByLabel("Random", { exact: true }).isChecked());
  await ada.press("Create game");
  await ada.sharedLink();
  await ada.create(undefined, {}, ["Me"]);
  assert.deepEqual(firsts, [undefined, "X"]);
});

scenario("a key moves a player and their game to a second device", async (world) => {
  const [ada] = await world.registered("Ada");
  const [phone, bosKey] = await world.registered("Bo");
  await phone.join(await ada.create(undefined, {}, ["7"]));
  await ada.sees(/Due in [67] d/);

  const laptop = await ada.newTab();
  async function sendLink(): Promise<void> {
    await laptop.open("account");
    await laptop.press("Play on another device");
    await phone.open(await oneTimeLink(laptop));
    await phone.press("Continue here");
  }
  await sendLink();
  await phone.press("Stay Bo");
  assert.equal(phone.page.url(), `${world.home}account`);
  await phone.sees("1500?");
  await sendLink();
  await phone.press("Yes, switch");
  await phone.press("Forget Bo");
  assert.equal(await phone.page.getByLabel("Your key", { exact: true }).inputValue(), bosKey);
  await phone.press("Yes, forget");
  await phone.follow("Your games");
  await phone.follow(/^Against Bo.*7 days a move.*Your turn/);
  await phone.play(4);
  await ada.seesHeading("Your game is open elsewhere");

  await phone.follow("Your account");
  await phone.press("Log out");
  await phone.press("Yes, log out");
  await phone.seesHeading("Make a name yours");
  assert.doesNotMatch(await phone.page.evaluate(() => JSON.stringify(localStorage)), /key|token/);
  await phone.fill("Key", ` ${bosKey.slice(0, 16)} ${bosKey.slice(16).toUpperCase()}\u200b`);
  await phone.press("Log in");
  await phone.follow("Your games");
  await phone.follow(/^Against Ada.*Your turn/);
  await phone.seesColumn(4, ["Ada"]);
});

scenario("a key in a link logs nobody in", async (world) => {
  const [, key] = await world.registered("Ada");
  const bo = await world.person();
  await bo.open(`account#key=${key}`);
  await bo.register("Bo");
  assert.doesNotMatch(JSON.stringify(await storageOf(bo)), new RegExp(key));
});

scenario("after a key is reset, every form and tab has a guest", async (world) => {
  const [ada] = await world.registered("Ada");
  const bo = await world.person();
  const [link, tournament] = [await bo.create("Bo"), await (await bo.newTab()).organize({})];
  await ada.open("?play=friend");
  await ada.sees("You play as Ada");
  await until(
    () => "the page to log in",
    async () => (await world.server.admin("connections")).includes("Ada"),
  );
  await world.server.admin("reset-key", "Ada");
  await ada.press("Try again");
  await ada.fill("Your name", "Guest");
  for (const address of ["?play=friend", tournament, link]) {
    await ada.open(address);
    await ada.fill("Your name", "Guest");
    await ada.seesNo(/You play as|Your account/);
  }
  await ada.press("Join");
  await bo.sees("Guest");
});

scenario(
  "a password manager finds the key, and tells it from the password",
  async (world) => {
    const ada = await world.person();
    const fieldsOfForm = (label: string) =>
      ada.page
        .getByLabel(label, { exact: true })
        .evaluate(({ form }: HTMLInputElement) =>
          Array.from(form?.querySelectorAll("input") ?? [], (field) =>
            [form?.method, field.type, field.autocomplete, field.value].join(),
          ),
        );
    await ada.open("account");
    assert.deepEqual(await fieldsOfForm("Key"), [
      "post,text,username,",
      "post,password,current-password,",
    ]);
    assert.deepEqual(await fieldsOfForm("Password"), [
      "post,text,username,Server password",
      "post,password,current-password,",
    ]);
    await ada.fill("Password", "open sesame");
    await ada.press("Unlock");
    const key = await ada.register("Ada");
    await ada.press("Show your key");
    await ada.press("Use a password manager");
    assert.deepEqual(await fieldsOfForm("Key"), [
      "post,text,username,Ada",
      `post,password,new-password,${key}`,
    ]);
    await ada.press("Save the key");
    await ada.page.locator("[type=password]").waitFor({ state: "detached" });
    assert.equal(ada.page.url(), `${world.home}account`);
  },
  ["--password", "open sesame"],
);

scenario("the host speaks, closes a room, resets a key and bans", async (world) => {
  const [ada] = await world.registered("Ada");
  const room = (await ada.create(undefined)).slice(-6);
  await world.server.admin("say", "Pizza <b>now</b>");
  await ada.sees("From the host: Pizza <b>now</b>");
  await ada.press("OK");
  await world.server.admin("close", room);
  await ada.sees("The host closed it");

  await ada.follow("Back to the start");
  await ada.sees("No public games");
  const [key = ""] = (await world.server.admin("reset-key", "Ada")).match(/[\da-f]{32}/) ?? [];
  await ada.sees("The host has reset your key.");
  await ada.follow("Back to the start");
  await ada.follow("Enter a new key");
  await ada.fill("Key", key);
  await ada.press("Log in");
  await ada.sees("1500?");

  await world.server.admin("ban", "@Ada", "--why", "Rude");
  await ada.sees("The host has banned @Ada: Rude");
  await ada.press("Try again");
  await ada.seesHeading("You are banned");
  let redials = 0;
  ada.page.on("websocket", () => redials++);
  await ada.page.evaluate(() => dispatchEvent(new Event("online")));
  await ada.press("Log out");
  await ada.seesHeading("Log out?");
  assert.equal(redials, 0);
});

scenario(
  "the password is asked for once, a link needs none, and chat can be off",
  async (world) => {
    const [ada, bo] = [await world.person(), await world.person()];
    await ada.setUp("Play a friend", { "Your name": "Ada" });
    await ada.press("Create game");
    await ada.seesHeading("Password needed");
    await ada.fill("Password", "open barley");
    await ada.press("Unlock");
    await ada.sees("That is not this server's password.");
    await ada.fill("Password", "open sesame ");
    await ada.press("Unlock");
    await bo.join(await ada.sharedLink(), "Bo");
    assert.equal(await bo.button("Send").count(), 0);
    await ada.open();
    await ada.sees("No public games");
  },
  ["--password", "open sesame", "--no-chat"],
);
