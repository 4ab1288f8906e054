import type { Player } from "./player";
import type { World } from "./world";

/** Each deciding move as a line, and then the summary. */
export async function reviewOnPage(player: Player): Promise<string[]> {
  const summary = await player.page.locator(".deciding > p").innerText();
  const moves = player.button(/^Move \d+/);
  if (await moves.count()) await player.press("Show the answers");
  const lines = (await moves.allInnerTexts()).map((text) => {
    const [move, label, reason] = text.trim().split(/\s*\n\s*/);
    return `${move} | ${label} | ${reason}`.toLowerCase();
  });
  return [...lines, summary];
}

/** The same from what the terminal printed. */
export async function reviewInTerminal(
  world: World,
  command: string,
  room: string,
): Promise<string[]> {
  const terminal = world.terminal(command, `127.0.0.1:${world.server.port}/${room}`);
  if (command === "replay") terminal.type("analyze");
  const [text = "", summary = ""] = await terminal.prints(
    /[\s\S]*^(No move .*|All of this .*|Not every position .*)\n/m,
  );
  const estimatesFrom = `${text}The likely mistakes`.indexOf("The likely mistakes");
  const lines = [...text.matchAll(/^Move (\d+), by (\w+).*?: (.*)\. That (.*)\.$/gm)]
    .sort((one, another) => Number(one[1]) - Number(another[1]))
    .map(({ 1: move, 2: name, 3: reason, 4: label, index }) => {
      const doubt = index > estimatesFrom ? " · estimate" : "";
      return `Move ${move}, ${name} | ${label}${doubt} | ${reason}`.toLowerCase();
    });
  return [...lines, summary];
}
