import { Store } from "../../base/store";
import type { SavedPlayer } from "../../storage/identity";

/** Who has just registered in this tab, on whichever page. */
export const newcomer = new Store<{ player?: SavedPlayer }>({});
