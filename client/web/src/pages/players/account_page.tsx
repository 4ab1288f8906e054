import { useState } from "preact/hooks";
import { useOwned, useTitle } from "../../base/hooks";
import { useStore } from "../../base/store";
import { Link } from "../../net/link";
import { identity, type SavedPlayer } from "../../storage/identity";
import { pathOfPlayer } from "../../text/wording";
import { ConnectionBanner } from "../../widgets/connection_banner";
import { Dialog } from "../../widgets/dialog";
import { Icon } from "../../widgets/icon";
import { Emblem } from "../../widgets/message_card";
import { PageLink } from "../../widgets/page_link";
import { HandoverBox } from "../handover/handover_box";
import { Notifications } from "../ladder/notifications";
import { AddressNote } from "./address_note";
import { DeletePlayerButton } from "./delete_player";
import { KeyBox, LogOutButton } from "./key_box";
import { KeyForm } from "./key_form";
import { PlayerSummary } from "./player_summary";
import { RegisterForm } from "./register_form";
import { Spares } from "./spares";

function LoggedIn({ link, saved }: { link: Link; saved: SavedPlayer }) {
  const { player } = useStore(link.status);
  const [showing, setShowing] = useState<"key" | "link">();
  const close = () => setShowing(undefined);
  return (
    <>
      <PlayerSummary name={saved.name} player={player?.name === saved.name ? player : undefined} />
      <PageLink to="" class="button primary large">
        Play
      </PageLink>
      <div class="row even">
        <PageLink to="games" class="button">
          Your games
        </PageLink>
        <PageLink to={pathOfPlayer(saved.name)} class="button">
          Your profile
        </PageLink>
      </div>
      <button type="button" onClick={() => setShowing("link")}>
        <Icon name="share" /> Play on another device
      </button>
      <button type="button" onClick={() => setShowing("key")}>
        <Icon name="key" /> Show your key
      </button>
      <Notifications link={link} />
      {showing === "link" && (
        <Dialog title="Play on another device" dismiss="Close" onClose={close}>
          <p class="muted">
            Scan this on the other device, or open the link there. Whoever uses it can play as you.
          </p>
          <HandoverBox link={link} credentials={{ player: { name: saved.name, key: saved.key } }} />
        </Dialog>
      )}
      {showing === "key" && (
        <Dialog title="Keep your key safe" dismiss="Close" onClose={close}>
          <p class="muted">
            It logs you in anywhere: under Register in a browser, or with{" "}
            <code>connectn login</code>. Whoever has it can play as you.
          </p>
          <KeyBox player={saved} />
        </Dialog>
      )}
    </>
  );
}

export function AccountPage() {
  const link = useOwned(() => new Link());
  const { player, refused } = useStore(identity);
  const saved = player ?? refused;
  useTitle(saved ? "Your account" : "Register");
  return (
    <div class="card sheet centred">
      <ConnectionBanner link={link} />
      <Emblem />
      {!saved ? (
        <>
          <h1>Make a name yours</h1>
          <p class="muted">
            Get a rating, and find your games on any device. There is no e-mail and no password to
            choose, and guests can play without it.
          </p>
          <RegisterForm link={link} />
          <h2 class="divider">Already registered?</h2>
          <KeyForm link={link} />
        </>
      ) : refused ? (
        <>
          <h1>Your key no longer works</h1>
          <p class="muted">
            The server does not know the key of <bdi class="named">{saved.name}</bdi>, so you play
            as a guest. If the host has reset it, ask for the new one. The old key stays saved, in
            case the host has only started another database.
          </p>
          <KeyForm link={link} />
          <h2 class="divider">Or register anew</h2>
          <RegisterForm link={link} />
        </>
      ) : (
        <LoggedIn key={saved.key} link={link} saved={saved} />
      )}
      {saved && (
        <div class="row divider">
          <LogOutButton player={saved} />
          {player && <DeletePlayerButton link={link} player={player} />}
        </div>
      )}
      <Spares />
      <AddressNote link={link} />
    </div>
  );
}
