import { useState } from "preact/hooks";
import { useTitle } from "../../base/hooks";
import type { GameRecord } from "../../net/protocol";
import type { RoomSession } from "../../session/room_session";
import { prefer, preferences } from "../../storage/preferences";
import type { SavedSeat } from "../../storage/seats";
import { cleanText } from "../../text/input";
import { describeRules, nameOf, versus } from "../../text/wording";
import { NameField, submitting } from "../../widgets/fields";
import { Emblem } from "../../widgets/message_card";
import { PageLink } from "../../widgets/page_link";

interface InviteProps {
  session: RoomSession;
  record: GameRecord;
  /** The seats that this browser holds in the room. */
  saved: SavedSeat[];
}

export function Invite({ session, record, saved }: InviteProps) {
  const { players } = record;
  const own = saved.length > 0;
  const open = !players.O;
  const [name, setName] = useState(own ? "" : preferences.value.name);
  const invitation = own
    ? "This is your own invite"
    : `${nameOf(players, "X")} invites you to play`;
  const title = open ? invitation : versus(players);
  useTitle(title);

  function join(): void {
    // A second person at this browser does not rename the first.
    if (!own) prefer({ name });
    void session.join(cleanText(name) || undefined);
  }

  return (
    <div class="card sheet centred">
      <Emblem />
      <h1>{title}</h1>
      <p class="tag">{describeRules(record)}</p>
      {saved.map((entry) => (
        <button
          key={entry.token}
          type="button"
          class="primary large"
          onClick={() => session.enterAs(entry)}
        >
          Continue as {nameOf(players, entry.seat ?? "X")}
        </button>
      ))}
      {open ? (
        <form onSubmit={submitting(join)}>
          {own && <p class="muted">Or let a second player take the other seat in this tab.</p>}
          <NameField name={name} onChange={setName} />
          <button type="submit" class={own ? undefined : "primary large"}>
            Join
          </button>
        </form>
      ) : (
        !own && (
          <p class="muted">
            Both seats are taken. You can watch, or{" "}
            <PageLink to="?play=friend">start a game of your own</PageLink>.
          </p>
        )
      )}
      <button
        type="button"
        class={open || own ? undefined : "primary large"}
        onClick={() => session.enterAs("spectator")}
      >
        Watch
      </button>
    </div>
  );
}
