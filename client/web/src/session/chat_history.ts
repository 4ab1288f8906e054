import type { Chat } from "../net/protocol";

/** Adds the server's last lines to those already shown, without repeating where they overlap. */
export function mergeChat(shown: Chat[], recent: Chat[]): Chat[] {
  const overlaps = (count: number) =>
    shown.slice(shown.length - count).every(({ from, text }, index) => {
      return from === recent[index]?.from && text === recent[index]?.text;
    });
  let count = Math.min(shown.length, recent.length);
  while (!overlaps(count)) count--;
  return [...shown, ...recent.slice(count)];
}
