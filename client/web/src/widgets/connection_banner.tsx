import { useState } from "preact/hooks";
import { visit } from "../base/router";
import { Store, useStore } from "../base/store";
import { hostNews } from "../net/host_news";
import type { Link } from "../net/link";
import { identity } from "../storage/identity";
import { PageLink } from "./page_link";

/** Whether the person has read, on any page, that their key is another server's. */
const otherServer = new Store({ keyIsNoted: false });

/** Says what is amiss with the connection, and what the host has to say. */
export function ConnectionBanner({ link, seated }: { link: Link; seated?: boolean }) {
  const { phase, refusal, keyRefused } = useStore(link.status);
  const { notice } = useStore(hostNews);
  const { player, hidden } = useStore(identity);
  const { keyIsNoted } = useStore(otherServer);
  const [keyIgnored, setKeyIgnored] = useState(visit.value.path === "account");
  return (
    <div class="banners">
      {phase === "lost" && (
        <div class="banner" role="alert">
          <p>
            <strong>Reconnecting…</strong>{" "}
            {refusal ?? (seated ? "Your seat is kept." : "The server can’t be reached.")}
          </p>
          <button type="button" onClick={() => link.check()}>
            Try now
          </button>
        </div>
      )}
      {keyRefused && !keyIgnored && (
        <div class="banner" role="alert">
          <p>
            <strong>Your key no longer works,</strong> so you are a guest.{" "}
            <PageLink to="account">Enter a new key</PageLink>
          </p>
          <button type="button" onClick={() => setKeyIgnored(true)}>
            Later
          </button>
        </div>
      )}
      {hidden && !player && !keyIsNoted && (
        <div class="banner" role="alert">
          <p>
            <strong>Another server now answers at this address,</strong> so you are a guest. Your
            key as <bdi>{hidden.name}</bdi> is kept for when the earlier one is back.
          </p>
          <button type="button" onClick={() => otherServer.update({ keyIsNoted: true })}>
            OK
          </button>
        </div>
      )}
      {notice && (
        <div class="banner" role="alert">
          <p>
            <strong>From the host:</strong> <bdi>{notice}</bdi>
          </p>
          <button type="button" onClick={() => hostNews.update({ notice: undefined })}>
            OK
          </button>
        </div>
      )}
    </div>
  );
}
