import { useEffect, useRef, useState } from "preact/hooks";
import { useStore } from "../base/store";
import type { Link } from "../net/link";
import type { ListedGame, RequestOf } from "../net/protocol";
import { describeFailure } from "../text/wording";
import { notify } from "./notices";

export interface GamePages {
  /** Missing until the first page has come. */
  games?: ListedGame[];
  /** Adds the next page, if there is one. */
  more?: () => void;
}

/**
 * Finished games, newest first. A new `version` reads them afresh, unless older ones are being
 * read.
 */
export function useGames(link: Link, query?: RequestOf<"games">, version?: unknown): GamePages {
  const up = useStore(link.status).phase === "up";
  const [{ games, next }, setPages] = useState<{ games?: ListedGame[]; next?: number }>({});
  const asked = JSON.stringify(query);
  const pagedThrough = useRef("");

  async function read(earlier: ListedGame[], before?: number): Promise<void> {
    if (!query) return setPages({});
    const reply = await link.request({ ...query, before });
    if (reply?.type !== "games") return before ? notify(describeFailure(reply)) : undefined;
    // The server leaves out what a stranger may not see, which can be a whole page.
    if (reply.games.length === 0 && reply.next) return read(earlier, reply.next);
    setPages({ games: [...earlier, ...reply.games], next: reply.next });
  }

  useEffect(() => {
    if (up && pagedThrough.current !== asked) void read([]);
  }, [up, asked, version]);

  function more(): void {
    pagedThrough.current = asked;
    void read(games ?? [], next);
  }

  return { games, more: next ? more : undefined };
}

export const pathOfReplay = ({ room, game }: ListedGame): string => `${room}?game=${game}`;
