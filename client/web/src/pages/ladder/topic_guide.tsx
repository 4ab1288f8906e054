import { useState } from "preact/hooks";
import { isLoopback } from "../../net/https";
import { Choice } from "../../widgets/fields";
import { Icon } from "../../widgets/icon";
import { QrCode } from "../../widgets/qr_code";
import { useCopy } from "../../widgets/use_copy";

const phones: [string, boolean][] = [
  ["Android", true],
  ["iPhone or other", false],
];

/** Subscribes in ntfy's Android app, which takes the server to be on HTTPS unless it is told. */
function appLinkOf(topicUrl: string): string {
  const { protocol, host, pathname } = new URL(topicUrl);
  return `ntfy://${host}${pathname}${protocol === "http:" ? "?secure=false" : ""}`;
}

function CopyField({ label, text }: { label: string; text: string }) {
  const { field, copied, copy } = useCopy();
  return (
    <div class="row copy-field">
      <label class="field">
        {label}
        <input {...field} value={text} />
      </label>
      <button type="button" class="fixed" aria-live="polite" onClick={copy}>
        <Icon name={copied ? "tick" : "copy"} />
        <span class="unseen">{copied ? `${label} copied` : `Copy the ${label.toLowerCase()}`}</span>
      </button>
    </div>
  );
}

/** How to subscribe to a topic. Only ntfy's Android app has a link that does it. */
export function TopicGuide({ topicUrl }: { topicUrl: string }) {
  const [isAndroid, setAndroid] = useState(!/iPhone|iPad|Macintosh/.test(navigator.userAgent));
  const lastSlash = topicUrl.lastIndexOf("/");
  const link = isAndroid ? appLinkOf(topicUrl) : topicUrl;
  return (
    <div class="stack topic-guide">
      {isLoopback(topicUrl) && (
        <p class="warning">
          <strong>No phone can reach this ntfy server.</strong> The host must give{" "}
          <code>--ntfy</code> an address that works from other devices.
        </p>
      )}
      <Choice
        legend="Your phone"
        options={phones}
        chosen={(option) => option === isAndroid}
        onChange={setAndroid}
      />
      <ol>
        <li>Install ntfy from {isAndroid ? "Google Play or F-Droid" : "the App Store"}.</li>
        <li>
          {isAndroid
            ? "Scan this code, or press the button on the phone itself. If neither opens ntfy, press + there and enter the topic and the server."
            : "In ntfy, press + and enter the topic. Turn on “Use another server”, and enter the server. The code and the button open the topic in a browser."}
        </li>
        <li>Look for the test message. A notification opens its game, where you log in once.</li>
      </ol>
      <QrCode text={link} />
      <a class="button primary" href={link} target={isAndroid ? undefined : "_blank"}>
        {isAndroid ? "Subscribe in the ntfy app" : "Open the topic"}
      </a>
      <CopyField label="Topic" text={topicUrl.slice(lastSlash + 1)} />
      <CopyField label="Server" text={topicUrl.slice(0, lastSlash)} />
      <small>Whoever knows the topic can read your notifications, but can’t play as you.</small>
    </div>
  );
}
