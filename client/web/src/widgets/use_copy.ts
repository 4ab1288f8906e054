import { useRef, useState } from "preact/hooks";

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

/** `field` is the properties of the input to copy from. `copied` is false if that failed. */
export function useCopy() {
  const ref = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  const field = { ref, readOnly: true, onFocus: () => ref.current?.select() };
  const copy = async () => ref.current && setCopied(await copyFrom(ref.current));
  return { field, copied, copy };
}
