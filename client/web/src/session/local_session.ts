import { navigate, rememberAt } from "../base/router";
import { Store } from "../base/store";
import type { GameRecord } from "../net/protocol";
import {
  idOfLocalGame,
  isLocalGame,
  type PlayedGame,
  savedLocalGame,
  saveLocalGame,
} from "../storage/local_game";
import type { LocalAction, LocalGame } from "./local_game";
import { afterAction, afterTime, isClockRunning, recordOf, turnOf } from "./local_game";

const path = "?play=local";

export const pathOfPlayed = (game: PlayedGame): string => `${path}&replay=${idOfLocalGame(game)}`;

export const recordOfPlayed = (game: PlayedGame): GameRecord => ({
  ...recordOf(game),
  ended_at: new Date(game.saved_at).toISOString(),
});

/** Goes to the board. Back returns to the form. */
export function openLocalGame(game: LocalGame): void {
  saveLocalGame(game);
  navigate(path, { local: game });
}

/**
 * The game that this entry of the tab's history shows, or nothing for the form. The history's own
 * copy stands in where the browser stores nothing.
 */
export function localGameOfTab(): LocalGame | undefined {
  const remembered = history.state?.local;
  return isLocalGame(remembered) ? (savedLocalGame() ?? remembered) : undefined;
}

/** A game at this screen. Its clocks stand still while the page is out of sight. */
export class LocalSession {
  readonly view: Store<{ game: LocalGame; at: number }>;
  private readonly lifetime = new AbortController();
  private flagFall?: number;
  private isInView = !document.hidden;

  constructor(game: LocalGame) {
    this.view = new Store({ game, at: performance.now() });
    const options = { signal: this.lifetime.signal, capture: true };
    addEventListener("visibilitychange", () => this.follow(!document.hidden), options);
    addEventListener("pagehide", () => this.follow(false), options);
    // Two windows side by side show one game.
    addEventListener("storage", () => this.adoptSaved(), options);
    this.show(game);
  }

  close(): void {
    this.lifetime.abort();
    clearTimeout(this.flagFall);
    // The history's entry is another page's by now.
    if (this.isInView) saveLocalGame(this.gameNow);
  }

  /** `revision` is the one that was on the screen, as a flag may have fallen since. */
  act(action: LocalAction, revision: number): void {
    const game = this.gameNow;
    this.commit(game.revision === revision ? afterAction(game, action) : game);
  }

  private get gameNow(): LocalGame {
    const { game, at } = this.view.value;
    return this.isInView ? afterTime(game, performance.now() - at) : game;
  }

  private follow(isInView: boolean): void {
    if (isInView === this.isInView) return;
    const game = this.gameNow;
    this.isInView = isInView;
    if (isInView) this.show(savedLocalGame() ?? game);
    else this.commit(game);
  }

  private adoptSaved(): void {
    const saved = savedLocalGame();
    if (saved && saved.revision !== this.view.value.game.revision) this.show(saved);
  }

  private commit(game: LocalGame): void {
    saveLocalGame(game);
    rememberAt(path, { ...history.state, local: game });
    this.show(game);
  }

  private show(game: LocalGame): void {
    this.view.update({ game, at: performance.now() });
    clearTimeout(this.flagFall);
    if (!this.isInView || !isClockRunning(game)) return;
    this.flagFall = setTimeout(() => this.commit(this.gameNow), game.left[turnOf(game)] + 1);
  }
}
