// People who tap twice, tap too late, press Back, reload and lose their connection.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { stampPresses } from "./pace";
import type { Habits, Player } from "./player";
import { Random } from "./random";

interface Spot {
  x: number;
  y: number;
  /** By the page's clock. */
  at: number;
}

/** What `watchPage` puts on the page's window. */
declare const clumsy: {
  /** The controls that a finger can reach, and when each appeared or last changed. */
  reachable(): Spot[];
  lastPress?: Spot;
  /** Whether something else is under the last press by now. */
  hasChanged(): boolean;
  /** The words of each control that has been given a click. */
  pressed: string[];
  sockets: WebSocket[];
};

/** Runs in the page. It shares no code with the guard, which it is there to check. */
function watchPage(): void {
  const selector = "a, button, summary, label";
  // A column's label also has its evaluation, which is no reason to wait.
  const wordsOf = (control: Element) =>
    (control.getAttribute("aria-label") ?? control.textContent ?? "").replace(
      /^(Column \d+),.*?(from the bottom.*|empty)$/,
      "$1 $2",
    );
  const controlAt = (x: number, y: number) => document.elementFromPoint(x, y)?.closest(selector);
  const seen = new WeakMap<Element, { words: string; at: number }>();
  new MutationObserver(() => {
    for (const control of document.querySelectorAll(selector)) {
      const words = wordsOf(control);
      if (seen.get(control)?.words !== words) seen.set(control, { words, at: performance.now() });
    }
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });

  let last: { control?: Element | null; words?: string } = {};
  const watch: typeof clumsy = {
    pressed: [],
    sockets: [],
    reachable: () =>
      [...document.querySelectorAll(`main :is(${selector})`)].flatMap((control) => {
        const { left, top, width, height } = control.getBoundingClientRect();
        const [x, y] = [left + width / 2, top + height / 2];
        return controlAt(x, y) === control ? { x, y, at: seen.get(control)?.at ?? 0 } : [];
      }),
    hasChanged() {
      const control = controlAt(watch.lastPress?.x ?? 0, watch.lastPress?.y ?? 0);
      return control !== last.control || (control ? wordsOf(control) : undefined) !== last.words;
    },
  };
  Object.assign(window, { clumsy: watch });
  addEventListener("pointerdown", ({ clientX: x, clientY: y }) => {
    const control = controlAt(x, y);
    last = { control, words: control ? wordsOf(control) : undefined };
    watch.lastPress = { x, y, at: performance.now() };
  });
  document.addEventListener(
    "click",
    ({ target }) => {
      const control = (target as Element).closest(selector);
      if (control) watch.pressed.push(wordsOf(control));
    },
    { capture: true },
  );
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    if (!watch.sockets.includes(this)) watch.sockets.push(this);
    send.call(this, text);
  };
}

/** The requests that only a person's decision may send. */
const acts = [
  ...["move", "swap", "resign", "abort", "offer", "accept", "decline", "claim", "leave"],
  ...["join", "create", "withdraw", "start", "stop", "remove", "organize", "register"],
  ...["reject", "unblock", "unregister", "attempt"],
];

/** Unsent forms, dialogs, and screens on which a reload is itself the way on. */
const forgottenByReload =
  /^(setup.*|password|register|organize|local-setup|refused|resign|share|key|other-device|withdraw|replaced|dismissed|leaderboard|lost|ask-.*|paused)$/;

export class Clumsiness implements Habits {
  readonly script = watchPage;
  readonly tally = { doubleTaps: 0, lateTaps: 0, reloads: 0, backs: 0, lostLinks: 0, acts: 0 };
  private readonly random = new Random();
  private readonly sent: string[] = [];

  begin(page: Page): void {
    page.on("websocket", (socket) =>
      socket.on("framesent", ({ payload }) => {
        if (!acts.includes(JSON.parse(String(payload)).type)) return;
        this.sent.push(String(payload));
        this.tally.acts++;
      }),
    );
  }

  /** Taps again, on whatever the first tap has brought under the finger. */
  async afterTap(player: Player): Promise<void> {
    const gap = 60 + this.random.below(300);
    const first = await player.page
      .evaluate(async () => {
        // Some taps change nothing under the finger, so the wait has an end.
        for (
          const end = performance.now() + 200;
          !clumsy.hasChanged() && performance.now() < end;
        ) {
          await new Promise((resolve) => setTimeout(resolve, 10));
        }
        return clumsy.hasChanged() ? clumsy.lastPress : undefined;
      })
      // The tap has loaded the page anew.
      .catch(() => undefined);
    if (!first) return;
    this.tally.doubleTaps++;
    await this.strayTap(player, { ...first, at: first.at + gap }, "A double tap");
  }

  /** Does clumsy things on the screen that is showing. None may do anything in a game. */
  async fumble(screen: string, player: Player): Promise<void> {
    const { page } = player;
    const heading = () => page.locator("main h1").first();
    const reachable = await page.evaluate(() => clumsy.reachable());
    const [address, title] = [page.url(), await heading().textContent()];
    const before = this.sent.length;
    for (let taps = 0; taps < 3; taps++) {
      const [spot] = reachable.splice(this.random.below(reachable.length), 1);
      if (!spot) break;
      const at = spot.at + this.random.below(350);
      this.tally.lateTaps++;
      await this.strayTap(player, { ...spot, at }, `On ${screen}, a late tap`);
    }
    const chosen = this.random.pick(["reloads", "backs", "lostLinks"] as const);
    const mishap = forgottenByReload.test(screen) ? "lostLinks" : chosen;
    this.tally[mishap]++;
    if (mishap === "reloads") await page.reload();
    else if (mishap === "backs") await this.goBackAndForward(page);
    else await this.loseLink(player);
    await heading()
      .filter({ hasText: title ?? "" })
      .waitFor();
    assert.equal(page.url(), address, `On ${screen}, after ${mishap}`);
    // Back closes a watched board, so its watcher, who has no seat, does leave that room.
    const stopsWatching = screen === "class-watching" && mishap === "backs";
    const sent = this.sent.slice(before).map((request) => JSON.parse(request).type);
    assert.deepEqual(sent, stopsWatching ? ["leave"] : [], `On ${screen}, after ${mishap}`);
  }

  private async strayTap(player: Player, { x, y, at }: Spot, what: string): Promise<void> {
    const { page } = player;
    await page.evaluate(() => clumsy.pressed.splice(0));
    await page.evaluate(stampPresses, at);
    await player.touchOrClickAt(x, y);
    await page.evaluate(stampPresses, undefined);
    assert.deepEqual(await page.evaluate(() => clumsy.pressed), [], `${what} pressed something.`);
  }

  private async goBackAndForward(page: Page): Promise<void> {
    await page.goBack();
    await page.goForward();
  }

  /** Waits until a new connection has logged in, which its ping shows. */
  private async loseLink({ page }: Player): Promise<void> {
    const wanted = await page.evaluate(() => {
      const open = clumsy.sockets.filter((socket) => socket.readyState === WebSocket.OPEN);
      for (const socket of open) socket.close();
      return clumsy.sockets.length + open.length;
    });
    await page.waitForFunction((count) => clumsy.sockets.length >= count, wanted);
    if (await page.evaluate(() => clumsy.sockets.at(-1)?.readyState === WebSocket.OPEN)) {
      await page.getByText("Reconnecting…").waitFor({ state: "detached" });
    }
  }
}
