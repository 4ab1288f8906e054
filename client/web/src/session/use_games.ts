import { useEffect, useState } from "preact/hooks";
import { useStore } from "../base/store";
import type { Link } from "../net/link";
import type { ListedGame, RequestOf } from "../net/protocol";
import { describeFailure } from "../text/wording";
import { notify } from "./notices";

export interface GamePages {
  /** Nothing until the first page has come. */
  games?: ListedGame[];
  /** Adds the next page, if there is one. */
  more?: () => void;
}

/** Finished games, newest first. They are read afresh when `query` or `version` changes. */
export function useGames(link: Link, query?: RequestOf<"games">, version?: unknown): GamePages {
  const up = useStore(link.status).phase === "up";
  const [{ games, next }, setPages] = useState<{ games?: ListedGame[]; next?: number }>({});

  async function read(earlier: ListedGame[], before?: number): Promise<void> {
    if (!query) return setPages({});
    const reply = await link.request({ ...query, before });
    if (reply?.type !== "games") return before ? notify(describeFailure(reply)) : undefined;
    // The server leaves out what a stranger may not see, which can be a whole page.
    if (reply.games.length === 0 && reply.next) return read(earlier, reply.next);
    setPages({ games: [...earlier, ...reply.games], next: reply.next });
  }

  useEffect(() => {
    if (up) void read([]);
  }, [up, JSON.stringify(query), version]);
  return { games, more: games && next ? () => read(games, next) : undefined };
}

export const pathOfReplay = ({ room, game }: ListedGame): string => `${room}?game=${game}`;
