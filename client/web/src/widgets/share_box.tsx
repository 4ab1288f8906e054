import { useRef, useState } from "preact/hooks";
import type { SharedAddress } from "../net/use_link";
import { Icon } from "./icon";
import { QrCode } from "./qr_code";

/** The clipboard's API needs a secure context. The older command works on plain HTTP too. */
async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  try {
    if (navigator.clipboard)
      return await navigator.clipboard.writeText(field.value).then(() => true);
  } catch {
    // Permission was refused.
  }
  field.focus();
  field.select();
  return document.execCommand("copy");
}

export function ShareBox({ address, text }: { address?: SharedAddress; text: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  const [listingApps, setListingApps] = useState(false);
  if (!address) return null;
  const { url, reachable } = address;
  const body = encodeURIComponent(`${text} ${url}`);

  async function copy(): Promise<void> {
    if (field.current) setCopied(await copyFrom(field.current));
  }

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
      <input
        ref={field}
        readOnly
        aria-label="Link"
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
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
