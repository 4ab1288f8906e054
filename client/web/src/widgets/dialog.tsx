import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface DialogProps {
  title: string;
  /** The words on the button that closes it. */
  dismiss: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, dismiss, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="card" aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      {children}
      <button type="button" autofocus onClick={() => dialog.current?.close()}>
        {dismiss}
      </button>
    </dialog>
  );
}
