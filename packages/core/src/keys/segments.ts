// Control characters and lone surrogates are escaped too, so that a key is safe in any store or terminal.
const RESERVED = /[%:~\p{Cc}\p{Cs}]/gu;
const ESCAPED = /%(25|3A|7E|7F|[0189][0-9A-F]|uD[89A-F][0-9A-F]{2})/gi;

function escapeCharacter(character: string): string {
  const hex = character.charCodeAt(0).toString(16).toUpperCase();
  return hex.length > 2 ? `%u${hex}` : `%${hex.padStart(2, "0")}`;
}

/** Any text as one segment of a key. Different texts give different segments. */
export const escapeSegment = (text: string): string => text.replace(RESERVED, escapeCharacter);

/** The inverse of `escapeSegment`. */
export const unescapeSegment = (segment: string): string =>
  segment.replace(ESCAPED, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex.replace(/u/i, ""), 16)),
  );
