import { useState } from "preact/hooks";
import { useTitle } from "../../base/hooks";
import { useStore } from "../../base/store";
import { type GameRecord, seats } from "../../net/protocol";
import type { RoomSession } from "../../session/room_session";
import type { HeldSeat } from "../../storage/seats";
import { cleanText } from "../../text/input";
import { nameOf, versus } from "../../text/wording";
import { chosenName, NameField, SavedNameField, submitting } from "../../widgets/fields";
import { Emblem } from "../../widgets/message_card";
import { PageLink } from "../../widgets/page_link";
import { PlayerName, Versus } from "../../widgets/player_name";
import { PositionPicture } from "../../widgets/position_picture";
import { lazy, lazyPart } from "../lazy";
import { RoomRules } from "./room_rules";

const LogInAs = lazyPart("LogInAs");
const RegisterFirst = lazy("RegisterFirst", { quiet: true });

interface InviteProps {
  session: RoomSession;
  record: GameRecord;
  /** The seats that this browser holds in the room. */
  held: HeldSeat[];
}

function JoinForm({ session, record, held }: InviteProps) {
  const { player } = useStore(session.link.status);
  // A second person at this browser does not rename the first.
  const [secondName, setSecondName] = useState("");
  if (held.length > 0) {
    return record.rated ? null : (
      <form onSubmit={submitting(() => session.join(cleanText(secondName) || undefined))}>
        <p class="muted">Or let a second player take the other seat in this tab.</p>
        <NameField name={secondName} onChange={setSecondName} />
        <button type="submit">Join</button>
      </form>
    );
  }
  if (record.rated && !player) return <RegisterFirst link={session.link} />;
  return (
    <form onSubmit={submitting(() => session.join(chosenName()))}>
      <SavedNameField />
      <button type="submit" class="primary large">
        Join
      </button>
    </form>
  );
}

export function Invite(props: InviteProps) {
  const { session, record, held } = props;
  const { players } = record;
  const own = held.length > 0;
  const open = !players.O;
  const invitation = own
    ? "This is your own invite"
    : `${nameOf(players, "X")} invites you to play`;
  const title = open ? invitation : versus(players);
  const registered = seats.flatMap((seat) => (players[seat]?.registered ? players[seat].name : []));
  useTitle(title);

  return (
    <div class="card sheet centred">
      {record.opening && open ? <PositionPicture position={record} /> : <Emblem />}
      <h1>{title}</h1>
      {!own && registered.length > 0 && (
        <p>{open ? <PlayerName player={players.X} /> : <Versus players={players} />}</p>
      )}
      <RoomRules settings={record} />
      {held.map((entry) => (
        <button
          key={entry.token ?? entry.seat}
          type="button"
          class="primary large"
          onClick={() => session.enterAs(entry)}
        >
          Continue as {nameOf(players, entry.seat ?? "X")}
        </button>
      ))}
      {open ? (
        <JoinForm {...props} />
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
      {!own && !open && registered.length > 0 && <LogInAs link={session.link} names={registered} />}
    </div>
  );
}
