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
import { LogOutButton, OtherDevice } from "./key_box";
import { KeyForm, useKeyLogin } from "./key_form";
import { PlayerSummary } from "./player_summary";
import { RegisterForm } from "./register_form";

function LoggedIn({ link, saved }: { link: Link; saved: SavedPlayer }) {
  const { player } = useStore(link.status);
  const [showing, setShowing] = useState(false);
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
          Public profile
        </PageLink>
      </div>
      <button type="button" onClick={() => setShowing(true)}>
        <Icon name="key" /> Your key, for another device
      </button>
      {showing && (
        <Dialog title="Play on another device" dismiss="Close" onClose={() => setShowing(false)}>
          <OtherDevice link={link} player={saved} />
        </Dialog>
      )}
    </>
  );
}

export function AccountPage({ scannedKey }: { scannedKey: string | null }) {
  const link = useOwned(() => new Link());
  const { keyRefused } = useStore(link.status);
  const saved = useStore(identity).player;
  const { logIn, feedback } = useKeyLogin(link, scannedKey);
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
          <KeyForm onKey={logIn} />
        </>
      ) : keyRefused ? (
        <>
          <h1>Your key no longer works</h1>
          <p class="muted">
            The server does not know the key of <bdi class="named">{saved.name}</bdi>, so you play
            as a guest. If the host has reset it, ask for the new one. The old key stays saved, in
            case the host has only started another database.
          </p>
          <KeyForm onKey={logIn} />
          <h2 class="divider">Or register anew</h2>
          <RegisterForm link={link} />
        </>
      ) : (
        <LoggedIn link={link} saved={saved} />
      )}
      {feedback}
      {saved && <LogOutButton player={saved} />}
    </div>
  );
}
