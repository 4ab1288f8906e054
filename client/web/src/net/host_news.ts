import { Store } from "../base/store";
import type { Message } from "./protocol";

interface HostNews {
  /** What the host last said to everybody. */
  notice?: string;
  /** Why the host kicked or banned this browser. The page does not reconnect by itself then. */
  dismissal?: { banned: boolean; message: string };
}

/** The host's news is kept here, so that it stays on the screen when the person changes page. */
export const hostNews = new Store<HostNews>({});

/** Whether the message ends the connection for good. */
export function hearHost(message: Message): boolean {
  if (message.type === "notice") hostNews.update({ notice: message.text });
  const banned = message.type === "error" && message.code === "banned";
  const dismissed = banned || (message.type === "bye" && message.reason === "kicked");
  if (dismissed) hostNews.update({ dismissal: { banned, message: message.message } });
  return dismissed;
}
