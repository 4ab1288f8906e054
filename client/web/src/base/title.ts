import { Store } from "./store";

/** The tab's title has the page's own words, after the number of other games that wait. */
export const tabTitle = new Store({ page: "", waiting: 0 });

tabTitle.subscribe(() => {
  const { page, waiting } = tabTitle.value;
  document.title = `${waiting ? `(${waiting}) ` : ""}${page && `${page} · `}Connect-N`;
});
