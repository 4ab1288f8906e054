/**
 * Typed or pasted text as the server takes it: on one line, without characters that change the
 * direction of text.
 */
export function cleanText(text: string): string {
  return text
    .replace(/[\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, "")
    .replace(/[\p{Cc}\u2028\u2029]+/gu, " ")
    .trim();
}

/** What is wrong with the length of `text`, or nothing. The server counts code points. */
export function lengthProblem(text: string, most: number): string {
  const length = [...cleanText(text)].length;
  return length > most ? `That is ${length} characters, and ${most} is the most.` : "";
}

/** The room in a code, a link or a terminal's invite, however it was typed or pasted. */
export function roomCodeIn(text: string): string | undefined {
  const plain = text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .toUpperCase();
  const bare = plain.replace(/[^\p{L}\p{N}/]/gu, "");
  if (/^[2-9A-HJKMNP-Z]{6}$/.test(bare)) return bare;
  return [...plain.matchAll(/\/([2-9A-HJKMNP-Z]{6})(?![\w-]|[./:]\w)/g)].pop()?.[1];
}

/** A player's key, however it was typed or pasted, alone or in its link or file. */
export function keyIn(text: string): string | undefined {
  const plain = text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .toLowerCase();
  const whole = /\b[\da-f]{32}\b/;
  return (plain.match(whole) ?? plain.replace(/[\s\p{Pd}]/gu, "").match(whole))?.[0];
}

/** A part of an address, which may have been cut off in the middle of an escape. */
export function decodePart(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
