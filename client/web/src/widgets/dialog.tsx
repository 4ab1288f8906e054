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

interface ConfirmProps extends Omit<DialogProps, "children"> {
  text: string;
  /** The words on the button that goes ahead. */
  confirm: string;
  onConfirm: () => void;
}

export function Confirm({ text, confirm, onConfirm, ...dialog }: ConfirmProps) {
  function goAhead(): void {
    dialog.onClose();
    onConfirm();
  }
  return (
    <Dialog {...dialog}>
      <p class="muted">{text}</p>
      <button type="button" class="danger" onClick={goAhead}>
        {confirm}
      </button>
    </Dialog>
  );
}
