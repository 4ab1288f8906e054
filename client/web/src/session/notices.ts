import { Store } from "../base/store";

export const notice = new Store({ text: "", spoken: "" });
let timer: number | undefined;

/** Shows a sentence for a few seconds, over the page's header. */
export function notify(text: string): void {
  notice.update({ text });
  clearTimeout(timer);
  timer = setTimeout(() => notice.update({ text: "" }), 6000);
}

/** Has a screen reader say a sentence that the page shows in another way. */
export const announce = (spoken: string): void => notice.update({ spoken });

// A tap on the sentence is for what lies under it, or to get rid of it. Either way it goes.
addEventListener("click", ({ target }) => {
  if ((target as Element).closest(".notice")) notice.update({ text: "" });
});
