import { generate } from "lean-qr/nano";
import { useMemo } from "preact/hooks";

/** Scanners need this many light modules around the code. */
const margin = 4;

function draw(text: string): { size: number; path: string } | undefined {
  // Anything longer is too fine to scan from a screen.
  if (text.length > 600) return undefined;
  const code = generate(text);
  let path = "";
  for (let y = 0; y < code.size; y++) {
    for (let x = 0; x < code.size; x++) {
      if (code.get(x, y)) path += `M${x + margin} ${y + margin}h1v1h-1z`;
    }
  }
  return { size: code.size + 2 * margin, path };
}

export function QrCode({ text }: { text: string }) {
  const code = useMemo(() => draw(text), [text]);
  if (!code) return null;
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${code.size} ${code.size}`}
      role="img"
      aria-label="QR code of the link"
    >
      <path d={code.path} />
    </svg>
  );
}
