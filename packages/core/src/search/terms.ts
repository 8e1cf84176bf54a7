/** A word, or one character of a script that is written without spaces. */
export interface Token {
  readonly term: string;
  /** Where it starts in the text's NFC form. */
  readonly offset: number;
  readonly isUnspaced: boolean;
}

// Korean has spaces, but joins its particles to words.
const UNSPACED = ["Han", "Hiragana", "Katakana", "Hangul", "Thai", "Lao", "Khmer", "Myanmar"]
  .map((script) => `\\p{Script=${script}}`)
  .join("");
const TOKEN = new RegExp(
  `((?=\\p{L})[${UNSPACED}ーｰ][\\p{M}ﾞﾟ]{0,8})|(?:[^\\P{L}${UNSPACED}ーｰ]|[\\p{N}\\p{M}]){1,256}`,
  "gu",
);
const ASCII_WORD = /[a-z0-9]{1,256}/g;

/** Letters that Unicode does not take apart into a plain one and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  ς: "σ",
};

const isAscii = (text: string) => Buffer.byteLength(text) === text.length;

function fold(word: string): string {
  if (isAscii(word)) return word.toLowerCase();
  // Stray marks go first, since the Thai and Lao vowel "am" comes apart into one that starts with a mark.
  return word
    .replace(/^\p{M}+/u, "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[ßæœøłđıς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/(?<=[a-z\d])\p{M}+|[^\p{L}\p{M}\p{N}]|\p{Variation_Selector}/gu, "")
    .normalize("NFC");
}

/** The words of a text, with case and Latin accents folded. The marks of other scripts are kept. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: word, 1: unspaced, index } of text.normalize("NFC").matchAll(TOKEN)) {
    const term = fold(word);
    if (term) tokens.push({ term, offset: index, isUnspaced: unspaced !== undefined });
  }
  return tokens;
}

/** An index takes 64 bytes. What is cut off is checked when a hit is read. */
const clip = (term: string) => (term.length <= 16 ? term : [...term].slice(0, 16).join(""));

/** What an index finds tokens by. Pairs make unspaced text selective, and single characters findable. */
export function termsOfTokens(tokens: readonly Token[]): Set<string> {
  const terms = new Set<string>();
  for (const [index, { term, isUnspaced }] of tokens.entries()) {
    const next = tokens[index + 1];
    terms.add(clip(term));
    if (isUnspaced && next?.isUnspaced) terms.add(clip(term + next.term));
  }
  return terms;
}

/** The distinct terms of a text, as an index entry holds them. */
export function indexTerms(text: string): string {
  const terms = isAscii(text)
    ? new Set(text.toLowerCase().match(ASCII_WORD)?.map(clip))
    : termsOfTokens(tokenize(text));
  return [...terms].join(" ");
}

/** False only if the text cannot have all these terms. It spares most texts from being tokenized. */
export function mayHaveTerms(text: string, terms: readonly string[]): boolean {
  if (!isAscii(text)) return true;
  const lower = text.toLowerCase();
  return terms.every((term) => lower.includes(term));
}
