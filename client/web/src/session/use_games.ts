import { useEffect, useMemo, useRef } from "preact/hooks";
import { Store, useStore } from "../base/store";
import type { Link } from "../net/link";
import type { ListedGame, RequestOf } from "../net/protocol";
import { usePolling } from "../net/use_link";
import { describeFailure } from "../text/wording";
import { notify } from "./notices";

export interface GamePages {
  /** Missing until the first page has come. */
  games?: ListedGame[];
  /** Adds the next page, if there is one. */
  more?: () => void;
}

/** A private room's game is listed without its room for as long as that is open. */
export const keyOfGame = ({ room, game, ended_at, players }: ListedGame): string =>
  JSON.stringify([room ?? [ended_at, players.X?.name, players.O?.name], game]);

/** A list that grows at both ends: by new games at the top, and by older pages below. */
class GameList {
  readonly pages = new Store<{ games?: ListedGame[]; next?: number }>({});
  private hasOlderPages = false;
  private reading = Promise.resolve();
  private isRefreshQueued = false;

  constructor(
    private readonly link: Link,
    private readonly query: RequestOf<"games">,
    private readonly olderLimit = query.limit,
  ) {}

  /** A read that is under way may have missed the latest game, so another follows it. */
  refresh(): void {
    if (this.isRefreshQueued) return;
    this.isRefreshQueued = true;
    this.inTurn(() => {
      this.isRefreshQueued = false;
      return this.readNewest();
    });
  }

  showOlder(): void {
    this.inTurn(() => this.readOlder());
  }

  /** Each read builds on the one before it. */
  private inTurn(read: () => Promise<void>): void {
    this.reading = this.reading.then(read);
  }

  /** Reads down to a game that is listed already, and keeps the older pages below that one. */
  private async readNewest(): Promise<void> {
    const { games: listed = [], next: end = 0 } = this.pages.value;
    const games: ListedGame[] = [];
    for (let before: number | undefined; ; ) {
      const reply = await this.link.request({ ...this.query, before });
      if (reply?.type !== "games") return;
      games.push(...reply.games);
      before = reply.next;
      const [last] = games.slice(-1).map(keyOfGame);
      const overlap = this.hasOlderPages ? listed.map(keyOfGame).indexOf(last ?? "") : -1;
      if (overlap >= 0)
        return this.pages.update({ games: games.concat(listed.slice(overlap + 1)) });
      // The server leaves out what a stranger may not see, which can be a whole page.
      if (!before || (this.hasOlderPages ? before <= end : last)) {
        return this.pages.update({ games, next: before });
      }
    }
  }

  private async readOlder(): Promise<void> {
    const { games = [], next } = this.pages.value;
    if (!next) return;
    const reply = await this.link.request({ ...this.query, limit: this.olderLimit, before: next });
    if (reply?.type !== "games") return notify(describeFailure(reply));
    this.hasOlderPages = true;
    this.pages.update({ games: [...games, ...reply.games], next: reply.next });
    if (reply.games.length === 0) await this.readOlder();
  }
}

const noPages = new Store<GameList["pages"]["value"]>({});

interface ListOptions {
  /** The newest games are read again whenever this changes. */
  version: unknown;
  /** They are also read every few seconds, unless this is false. */
  polled?: boolean;
  /** The size of the pages after the first. */
  olderLimit?: number;
}

/** Finished games, newest first. */
export function useGames(
  link: Link,
  query: RequestOf<"games"> | undefined,
  { version, polled = true, olderLimit }: ListOptions,
): GamePages {
  const { phase, player, welcome } = useStore(link.status);
  // Whose games are listed, and from which database, is settled anew by each login.
  const subject = JSON.stringify([query, player?.name, welcome?.server_id]);
  const list = useMemo(() => query && new GameList(link, query, olderLimit), [subject]);
  const { games, next } = useStore(list?.pages ?? noPages);
  const latest = useRef(list);
  latest.current = list;
  usePolling(link, () => latest.current?.refresh(), polled);
  useEffect(() => {
    if (phase === "up") list?.refresh();
  }, [list, version]);
  return { games, more: next ? () => list?.showOlder() : undefined };
}

/** Nothing for a game whose room is not told. */
export const pathOfReplay = ({ room, game }: ListedGame): string | undefined =>
  room && `${room}?game=${game}`;
