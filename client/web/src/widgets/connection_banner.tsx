import { useStore } from "../base/store";
import type { Link } from "../net/link";

export function ConnectionBanner({ link, seated }: { link: Link; seated?: boolean }) {
  const { phase, refusal } = useStore(link.status);
  if (phase !== "lost") return null;
  return (
    <div class="banner" role="alert">
      <p>
        <strong>Reconnecting…</strong>{" "}
        {refusal ?? (seated ? "Your seat is kept." : "The server can’t be reached.")}
      </p>
      <button type="button" onClick={() => link.check()}>
        Try now
      </button>
    </div>
  );
}
