import { useEffect, useState } from "preact/hooks";
import { root, urlOf } from "../base/router";
import { useStore } from "../base/store";
import { isLoopback } from "./https";
import type { Link } from "./link";
import type { Message, MessageOf, Request } from "./protocol";

/**
 * Runs `ask` on each new connection, when the page comes back into view, every few seconds while it
 * is in view, and whenever `version` changes.
 */
export function usePolling(link: Link, ask: () => void, wanted = true, version?: unknown): void {
  const up = useStore(link.status).phase === "up" && wanted;
  useEffect(() => {
    if (!up) return;
    ask();
    const askIfInView = () => document.hidden || ask();
    const timer = setInterval(askIfInView, 4000);
    document.addEventListener("visibilitychange", askIfInView);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", askIfInView);
    };
  }, [up, version]);
}

/** The latest reply to `request`, which is polled. */
export function useReply(link: Link, request: Request, version?: unknown): Message | undefined {
  const [reply, setReply] = useState<Message>();
  async function ask(): Promise<void> {
    const latest = await link.request(request);
    if (latest) setReply(latest);
  }
  usePolling(link, ask, true, version);
  return reply;
}

export interface SharedAddress {
  url: string;
  /** False if the address works only on the server's own machine. */
  reachable: boolean;
}

async function reachablePrefix(): Promise<string | undefined> {
  try {
    const { links } = (await (await fetch(urlOf("addresses"))).json()) as { links: string[] };
    const reachable = links.filter((link) => !isLoopback(link));
    return reachable.find((link) => link.startsWith(root.protocol)) ?? reachable[0];
  } catch {
    return undefined;
  }
}

function knownPrefix(welcome?: MessageOf<"welcome">): string | undefined {
  const { url, tls_url } = welcome?.web ?? {};
  const own = isLoopback(root.href) ? undefined : root.href;
  // A page that came over TLS gives no link without, so that what follows is encrypted too.
  if (own?.startsWith("https:")) return url?.startsWith("https:") ? url : own;
  return url ?? tls_url ?? own;
}

/** The address of `path` to give to somebody else, once it is known. */
export function useSharedAddress(link: Link, path: string): SharedAddress | undefined {
  const known = knownPrefix(useStore(link.status).welcome);
  const [found, setFound] = useState<string>();
  useEffect(() => {
    if (!known) void reachablePrefix().then((prefix) => setFound(prefix ?? root.href));
  }, [known]);
  const prefix = known ?? found;
  if (!prefix) return undefined;
  return { url: `${prefix.replace(/\/$/, "")}/${path}`, reachable: !isLoopback(prefix) };
}
