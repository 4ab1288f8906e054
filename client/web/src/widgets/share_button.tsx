import { useState } from "preact/hooks";
import type { Link } from "../net/link";
import { useSharedAddress } from "../net/use_link";
import { Dialog } from "./dialog";
import { ShareBox } from "./share_box";

interface SharedProps {
  link: Link;
  path: string;
  /** The words that go with the link in a message. */
  text: string;
}

function Shared({ link, path, text }: SharedProps) {
  return <ShareBox address={useSharedAddress(link, path)} text={text} />;
}

/** Opens a dialog with the link to `path`. */
export function ShareButton({ label, ...shared }: SharedProps & { label: string }) {
  const [sharing, setSharing] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setSharing(true)}>
        {label}
      </button>
      {sharing && (
        <Dialog title={label} dismiss="Close" onClose={() => setSharing(false)}>
          <Shared {...shared} />
        </Dialog>
      )}
    </>
  );
}
