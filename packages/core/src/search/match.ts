import { limitExceeded } from "../limits.js";
import { mayHaveTerms, type Token, termsOfTokens, tokenize } from "./terms.js";

/** What to look for. Every phrase must occur, with its tokens next to each other. */
export interface SearchQuery {
  readonly phrases: readonly (readonly Token[])[];
  /** What an index is asked for. Empty if the query has no word. */
  readonly terms: readonly string[];
}

/** How well a text answers a query, and the part of it that does. */
export interface Match {
  readonly score: number;
  readonly excerpt: string;
}

const LONGEST_QUERY = 1024;
const MOST_TERMS = 64;
const [BEFORE_MATCH, EXCERPT_LENGTH] = [60, 200];
const USUAL_TOKENS = 30;

/** A query is only text: no character or word in it is an operator. */
export function parseQuery(text: string): SearchQuery {
  if (text.length > LONGEST_QUERY)
    throw limitExceeded(`A search query may have ${LONGEST_QUERY} characters.`);
  const phrases = text
    .split(/\s+/)
    .map(tokenize)
    .filter((tokens) => tokens.length > 0);
  const terms = new Set(phrases.flatMap((tokens) => [...termsOfTokens(tokens)]));
  return { phrases, terms: [...terms].sort((a, b) => b.length - a.length).slice(0, MOST_TERMS) };
}

/** Scores as BM25 does, without rarity since every hit has every word. The whole query in order counts double. */
export function matchText({ phrases, terms }: SearchQuery, text: string): Match | undefined {
  if (phrases.length === 0 || !mayHaveTerms(text, terms)) return undefined;
  const tokens = tokenize(text);
  const found = phrases.map((phrase) => occurrences(phrase, tokens));
  if (found.some((starts) => starts.length === 0)) return undefined;

  const damping = 1.2 * (0.25 + (0.75 * tokens.length) / USUAL_TOKENS);
  const weight = found.reduce((sum, { length }) => sum + length / (length + damping), 0);
  const [whole] = occurrences(phrases.flat(), tokens);
  const first = whole ?? Math.min(...found.map(([start = 0]) => start));
  return {
    score: whole === undefined ? weight : 2 * weight,
    excerpt: excerptAt(text.normalize("NFC"), first),
  };
}

/** The offsets at which a phrase starts. */
function occurrences(phrase: readonly Token[], tokens: readonly Token[]): number[] {
  const startsAt = (index: number) => phrase.every(({ term }, step) => tokens[index + step]?.term === term);
  return tokens.filter((_, index) => startsAt(index)).map(({ offset }) => offset);
}

function excerptAt(text: string, offset: number): string {
  const start = Math.max(0, Math.min(offset - BEFORE_MATCH, text.length - EXCERPT_LENGTH));
  const end = start + EXCERPT_LENGTH;
  const excerpt = text
    .slice(start, end)
    .replace(/\p{Cs}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
  return `${start > 0 ? "…" : ""}${excerpt}${end < text.length ? "…" : ""}`;
}
