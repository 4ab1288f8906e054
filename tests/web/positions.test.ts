import type { Player } from "./support/player";
import { phone, scenario } from "./support/world";

async function sees4453(player: Player): Promise<void> {
  await player.seesColumn(4, ["Red", "Yellow"]);
  await player.seesColumn(5, ["Red"]);
  await player.seesColumn(3, ["Yellow"]);
}

scenario("a position opens however it is linked or pasted", async (world) => {
  const ada = await world.person(phone);
  for (const address of ["analysis?pos=4453", "analysis?moves=DDEC", "?pos=4453"]) {
    await ada.open(address);
    await sees4453(ada);
  }
  const drawn = `${". . . . . . .\n".repeat(4)}. . . O . . .\n. . O X X . .\n`;
  for (const text of ["1. d1 d2 2. e1 c1", "[3,3,4,2]", "https://example.org/?pos=4453", drawn]) {
    await ada.open("analysis");
    await ada.fill("Paste a position", text);
    await ada.press("Load");
    await sees4453(ada);
  }
  await ada.fill("Paste a position", "4444444");
  await ada.page.keyboard.press("Enter");
  await ada.page.getByRole("alert").getByText(/full/).waitFor();
  await sees4453(ada);

  await ada.open("analysis?pos=");
  await ada.seesColumn(4, []);
  await ada.open("analysis?position=4453");
  await ada.seesHeading("This link is not a position");
  await ada.open("analysis?pos=4459");
  await ada.seesHeading("This link is not a position");
  await ada.fill("Position", "4453");
  await ada.press("Load");
  await sees4453(ada);
});

scenario("a new game's form says who wins the board, and takes a position", async (world) => {
  const ada = await world.person();
  await ada.setUp("Play the computer", { "Your name": "Ada", Rows: "4", Columns: "4" });
  await ada.sees("A draw with best play.");
  await ada.fill("In a row", "5");
  await ada.sees(/nobody can win/i);
  await ada.page.getByLabel("9×9").check();
  await ada.seesNo(/best play|nobody can win/i);
  await ada.unfold();
  await ada.fill("Start from a position", "99");
  await ada.press("Start game");
  await ada.page.locator("textarea:invalid:focus").waitFor();
  await ada.press("Load");
  await ada.seesHeading("Play from this position");
  await ada.press("Start game");
  await ada.seesColumn(9, ["Ada", "Computer"]);
});
