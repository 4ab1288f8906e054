import { useState } from "preact/hooks";
import { download } from "../../base/download";
import { navigate, root, urlOf } from "../../base/router";
import { Store, useStore } from "../../base/store";
import type { Link } from "../../net/link";
import { useSharedAddress } from "../../net/use_link";
import { forgetPlayer, type SavedPlayer } from "../../storage/identity";
import { Dialog } from "../../widgets/dialog";
import { Icon } from "../../widgets/icon";
import { QrCode } from "../../widgets/qr_code";
import { useCopy } from "../../widgets/use_copy";

export function KeyBox({ player: { name, key } }: { player: SavedPlayer }) {
  const { field, copied, copy } = useCopy();
  const file = `Connect-N at ${root.href}\nName: ${name}\nKey: ${key}\n`;
  return (
    <div class="share">
      <input {...field} class="key" aria-label="Your key" value={key} />
      <div class="row">
        <button type="button" class="primary" aria-live="polite" onClick={copy}>
          <Icon name="copy" /> {copied ? "Copied" : "Copy"}
        </button>
        <button type="button" onClick={() => download("connectn-key.txt", "text/plain", file)}>
          <Icon name="save" /> Save
        </button>
      </div>
      {copied === false && <p role="alert">The key is selected. Copy it by hand.</p>}
    </div>
  );
}

/** Who has just registered in this tab, on whichever page. */
export const newcomer = new Store<{ player?: SavedPlayer }>({});

export function NewKeyDialog() {
  const { player } = useStore(newcomer);
  if (!player) return null;
  return (
    <Dialog
      title="Keep your key safe"
      dismiss="I have kept it"
      onClose={() => newcomer.update({ player: undefined })}
    >
      <p class="muted">
        You are <bdi class="named">{player.name}</bdi> in this browser. This key logs you in
        anywhere else, and is your way back if the browser forgets you. Show it to nobody.
      </p>
      <KeyBox player={player} />
    </Dialog>
  );
}

export function OtherDevice({ link, player }: { link: Link; player: SavedPlayer }) {
  const path = `account#key=${player.key}`;
  const address = useSharedAddress(link, path);
  // A page that came over TLS gives only a link with TLS, so the key never travels in the clear.
  const downgraded = root.protocol === "https:" && !address?.url.startsWith("https:");
  return (
    <>
      {address?.reachable && <QrCode text={downgraded ? urlOf(path) : address.url} />}
      <p class="muted">
        {address?.reachable ? "Scan this on the other device, or give it" : "Give the other device"}{" "}
        your key: under Register in a browser, or to <code>connectn login</code>. Whoever has it can
        play as you.
      </p>
      <KeyBox player={player} />
    </>
  );
}

export function LogOutButton({ player }: { player: SavedPlayer }) {
  const [asking, setAsking] = useState(false);

  function logOut(): void {
    forgetPlayer(player);
    navigate("account", null, { replace: true });
  }

  return (
    <>
      <button type="button" class="quiet" onClick={() => setAsking(true)}>
        Log out
      </button>
      {asking && (
        <Dialog title="Log out?" dismiss="Stay logged in" onClose={() => setAsking(false)}>
          <p class="muted">This browser forgets your key, and you need it to log in again.</p>
          <KeyBox player={player} />
          <button type="button" class="danger" onClick={logOut}>
            Yes, log out
          </button>
        </Dialog>
      )}
    </>
  );
}
