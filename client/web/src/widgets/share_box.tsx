import { useState } from "preact/hooks";
import type { SharedAddress } from "../net/use_link";
import { Icon } from "./icon";
import { QrCode } from "./qr_code";
import { useCopy } from "./use_copy";

export function ShareBox({ address, text }: { address?: SharedAddress; text: string }) {
  const { field, copied, copy } = useCopy();
  const [listingApps, setListingApps] = useState(false);
  if (!address) return null;
  const { url, reachable } = address;
  const body = encodeURIComponent(`${text} ${url}`);

  function share(): void {
    if (!navigator.share) setListingApps(!listingApps);
    else navigator.share({ text, url }).catch(({ name }) => setListingApps(name !== "AbortError"));
  }

  return (
    <div class="share">
      {reachable ? (
        <QrCode text={url} />
      ) : (
        <p class="warning">
          <strong>This link works only on this computer.</strong> For other devices, start the
          server on an address that they can reach, or give it <code>--public-url</code>.
        </p>
      )}
      <input {...field} aria-label="Link" value={url} />
      <div class="row">
        <button type="button" class="primary" aria-live="polite" onClick={copy}>
          <Icon name="copy" /> {copied ? "Copied" : "Copy"}
        </button>
        <button type="button" onClick={share}>
          <Icon name="share" /> Share
        </button>
      </div>
      {copied === false && <p role="alert">The link is selected. Copy it by hand.</p>}
      {listingApps && (
        <div class="row">
          <a class="button" href={`sms:?&body=${body}`}>
            Message
          </a>
          <a class="button" href={`mailto:?subject=Connect-N&body=${body}`}>
            E-mail
          </a>
        </div>
      )}
    </div>
  );
}
