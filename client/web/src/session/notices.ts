import { Store } from "../base/store";

export const notice = new Store({ text: "" });
let timer: number | undefined;

/** Shows a sentence for a few seconds, over whatever page is open. */
export function notify(text: string): void {
  notice.update({ text });
  clearTimeout(timer);
  timer = setTimeout(() => notice.update({ text: "" }), 6000);
}
