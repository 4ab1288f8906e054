import { useStore } from "../base/store";
import { heldSeatIn, ownRooms, waitingElsewhere } from "../session/own_rooms";
import { Icon } from "./icon";
import { PageLink } from "./page_link";

/** Leads to the most urgent move or challenge that waits in another room, if there is one. */
export function NextGame() {
  const waiting = waitingElsewhere(useStore(ownRooms));
  const [next] = waiting;
  if (!next) return null;
  return (
    <PageLink
      // A tap that was meant for one game must not open another.
      key={next.room}
      to={next.room}
      state={heldSeatIn(next)}
      class="button primary next-game"
    >
      <Icon name="bell" />
      <span>{next.challenge ? "Answer a challenge" : "Next game"}</span> <b>{waiting.length}</b>
      <span class="unseen"> waiting for you</span>
    </PageLink>
  );
}
