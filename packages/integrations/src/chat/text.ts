/** A file that came with a message. `reference` finds it again, and holds none of the bot's secrets. */
export interface Attachment {
  readonly kind: string;
  readonly name?: string | null;
  readonly reference: string;
}

/** A line for each attachment, then the words. In that order, a caption is never taken for a command. */
export function withAttachments(attachments: readonly Attachment[], words: string | undefined): string {
  const lines = attachments.map(
    ({ kind, name, reference }) => `[${kind}${name ? ` ${JSON.stringify(name)}` : ""}, ${reference}]`,
  );
  return [...lines, ...(words ? [words] : [])].join("\n");
}

/** Pieces of at most `limit` UTF-16 units, cut at a paragraph, a line or a word where one ends late enough. */
export function splitText(text: string, limit: number): string[] {
  const pieces: string[] = [];
  let rest = text;
  while (rest.length > limit) {
    const head = rest.slice(0, /[\ud800-\udbff]/.test(rest.charAt(limit - 1)) ? limit - 1 : limit);
    const gap = ["\n\n", "\n", " "].map((mark) => head.lastIndexOf(mark)).find((at) => at > limit / 2);
    pieces.push(head.slice(0, gap));
    rest = gap === undefined ? rest.slice(head.length) : rest.slice(gap + 1);
  }
  // Platforms refuse a blank message.
  return [...pieces, rest].filter((piece) => piece.trim());
}

/** An arrival's `send`, for a platform that takes `limit` characters at a time. */
export const sendInPieces =
  (limit: number, send: (piece: string) => Promise<unknown>) =>
  async (text: string, signal?: AbortSignal): Promise<void> => {
    for (const piece of splitText(text, limit)) {
      signal?.throwIfAborted();
      await send(piece);
    }
  };
