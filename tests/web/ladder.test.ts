// What the host repairs, and a player who leaves.
import assert from "node:assert/strict";
import { member, ratedWin } from "./support/ladder";
import { ask, cookieHas, cookieLacks, storageOf } from "./support/saved";
import { scenario } from "./support/world";

scenario("a past season has a link of its own", async (world) => {
  await ratedWin(await member(world, "Bo"), await member(world, "Cy"));
  await world.server.admin("new-season", "Spring & Summer");
  const ada = await world.person();
  await ada.open("leaderboard");
  await ada.sees("Nobody has played a rated game in this season yet.");
  await ada.follow("Spring & Summer");
  await ada.page.reload();
  await ada.seesHeading("Leaderboard of Spring & Summer");
  await ada.page.getByRole("row", { name: /^1 Bo/ }).waitFor();
  await ada.open("leaderboard?season=Autumn");
  await ada.follow("This season");
  await ada.sees("Nobody has played a rated game in this season yet.");
});

scenario("a void game is won by nobody, wherever it shows", async (world) => {
  const [ada, key] = await world.registered("Ada");
  const room = await ratedWin(await member(world, "Ada", key), await member(world, "Bo"));
  await ada.open(room);
  await ada.seesHeading("You won!");
  await ada.sees("wins: 1");
  await world.server.admin("void", room);
  await ada.open(room);
  await ada.seesHeading("Void game");
  await ada.seesNo("wins: 1");
  for (const path of [room, `${room}?game=1`, "games", "@Ada", "@Bo"]) {
    await ada.open(path);
    await ada.sees(/^Void/);
    await ada.seesNo(/\b(won|Won|Lost)\b/);
  }
});

scenario("an old game shows the rating of its own day", async (world) => {
  const [ada, key] = await world.registered("Ada");
  const [program, bo] = [await member(world, "Ada", key), await member(world, "Bo")];
  const room = await ratedWin(program, bo);
  await ratedWin(program, bo);
  const { before, after } = (await bo.ask({ type: "record", room })).result.ratings.X;
  await ada.open(room);
  await ada.page
    .locator(".player.X")
    .getByText(`${after} +${after - before}`)
    .waitFor();
});

scenario("a renamed player keeps the key, the seat and the entry", async (world) => {
  const [[ada, key], bo] = [await world.registered("Ada"), await world.person()];
  const tournament = await bo.organize({});
  await ada.open(tournament);
  await ada.press("Enter");
  await ada.seesHeading("You’re in!");
  await bo.join(await ada.create(undefined), "Bo");
  await ada.seesHeading("Your turn");
  await world.server.admin("rename", "Ada", "Ada L");
  await ada.page.getByRole("link", { name: "Your account: Ada L" }).waitFor();
  await ada.page.reload();
  await ada.play(4);
  await bo.seesColumn(4, ["Ada L"]);
  await cookieHas(ada, key, "Ada L");
  await ada.open(tournament);
  await ada.seesHeading("You’re in!");
});

scenario("a player is deleted only after a confirmation, and the key goes too", async (world) => {
  const [[ada, key], bo] = [await world.registered("Ada"), await world.person()];
  await cookieHas(ada, key);
  await bo.join(await ada.create(undefined), "Bo");
  await ada.play(1);
  await bo.play(2);
  await ada.follow("Your account");
  await ada.seesNo("Notifications");
  await ada.press("Delete my player");
  await ada.press("Keep my player");
  assert.equal((await ask(world.server, { type: "login", key })).name, "Ada");
  await ada.press("Delete my player");
  await ada.press("Yes, delete my player");
  await ada.seesHeading("Make a name yours");
  assert.equal((await ask(world.server, { type: "login", key })).code, "bad_key");
  await cookieLacks(ada, key);
  assert.ok(!JSON.stringify(await storageOf(ada)).includes(key));
});

scenario("the browser reads the manifest under a prefix, and finds no fault", async (world) => {
  const [ada, proxy] = await world.personBehindProxy();
  await ada.open("t/222222");
  const browser = await ada.page.context().newCDPSession(ada.page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  assert.equal(new URL(manifest.startUrl ?? "").pathname, `${proxy.prefix}/`);
  const widthOf = async (src: string) => {
    const picture = Object.assign(new Image(), { src });
    await picture.decode();
    return picture.width;
  };
  const widths = (manifest.icons ?? []).map(({ url }) => ada.page.evaluate(widthOf, url));
  assert.deepEqual(await Promise.all(widths), [192, 512, 512]);
});
