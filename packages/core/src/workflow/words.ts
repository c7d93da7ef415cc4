import type { TermRange, ThreadFilter } from "../contracts/index.js";
import { ofText } from "./terms.js";

// The terms by which a search for text finds a thread. No field's term starts with "#".

const MAX_WORDS = 32;
/** Pages show this much of a UUID. */
const START_OF_UUID = /^[\da-f]{8}[\da-f-]*$/i;

export function idTerm(threadId: string): string {
  return `#i${ofText(threadId.toLowerCase())}`;
}

/** For the first words of these texts. */
export function wordTerms(texts: string[]): string[] {
  return wordsOf(texts.join(" ")).map(wordTerm);
}

/**
 * A thread of `workflow` matches `text` if it passes any one of these. A word may be cut short, but "7" must not find 70.
 * People say "invoice 7", so each thread counts as having the words of its workflow's name.
 */
export function filtersForText(text: string, workflow: string): ThreadFilter[] {
  const id = idTerm(text);
  const byId = START_OF_UUID.test(text) ? { ranges: [startingWith(id)] } : { terms: [id] };
  const [given, known] = [wordsOf(text), wordsOf(workflow)];
  const words = given.filter((word) => !known.includes(word));
  const isNumber = (word: string): boolean => /^\p{N}/u.test(word);
  const byWords = {
    terms: words.filter(isNumber).map(wordTerm),
    ranges: words.flatMap((word) => (isNumber(word) ? [] : startingWith(wordTerm(word)))),
  };
  return given.length > 0 ? [byId, byWords] : [byId];
}

/** With no case or accents, and each number as 1200 is, not as "01,200.00". An ideograph is a word, since no space sets it off. */
function wordsOf(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .replaceAll(/\p{M}/gu, "")
    .toUpperCase()
    .replaceAll(/(?<=\d),(?=\d{3}(?!\d))/g, "")
    .replaceAll(/(?<=\d)[.,](?:0{1,2}|(\d)0)(?!\d)/g, " $1")
    .replaceAll(/(?<!\d[.,]?)0+(?=\d)/g, "");
  return [...new Set(plain.match(/\p{Ideographic}|(?:(?!\p{Ideographic})\p{L})+|\p{N}+/gu))].slice(
    0,
    MAX_WORDS,
  );
}

/** A long word goes by its start, so that any part of it that is typed finds it. */
function wordTerm(word: string): string {
  return `#w${Buffer.from(word).toString("hex", 0, 48)}`;
}

function startingWith(term: string): TermRange {
  return { from: term, below: `${term}~` };
}
