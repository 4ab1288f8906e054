import { askOverHttp } from "./http";

const replyWithinMs = 6000;

interface Reachability {
  /** The server is there, and would let this page's WebSocket in. */
  isOpen: boolean;
  /** What keeps the page out, if that is more than the server's absence. */
  obstacle?: string;
}

export const blockedWebSockets =
  "The server answers, but WebSockets don’t get through. Its host must have the proxy pass on the Upgrade and Connection headers. If it works for others, try another network.";

/**
 * Asks over HTTP whether a WebSocket is worth trying. After each one that fails, Firefox holds the
 * next back for longer, up to a minute, and it does not do that to other requests.
 */
export async function checkReachability(): Promise<Reachability> {
  const reply = await askOverHttp("ws/check", replyWithinMs, { method: "POST" });
  // A proxy whose server is away answers with 404, or with 500 or more.
  if (!reply || reply.status === 404 || reply.status >= 500) return { isOpen: false };
  const { status, text } = reply;
  if (status === 204) return { isOpen: true };
  if (status === 403 && text) return { isOpen: false, obstacle: `Tell the host this: ${text}` };
  const obstacle = `Something in front of the server answers with status ${status}. Reload the page, and if that doesn’t help, tell the host.`;
  return { isOpen: false, obstacle };
}
