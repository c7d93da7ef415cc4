/**
 * About how many values JSON text has, counting no further than `limit`. To parse millions would take a second, and
 * twenty times their size. It counts each comma and each opening that is not closed at once, outside strings.
 */
export function countValues(text: string, limit: number): number {
  let [values, hasOpened] = [1, false];
  for (let at = 0; at < text.length && values <= limit; at++) {
    const mark = text.charAt(at);
    if (mark <= " ") continue;
    if (mark === "," || (hasOpened && mark !== "]" && mark !== "}")) values++;
    hasOpened = mark === "[" || mark === "{";
    if (mark === '"') at = endOfString(text, at);
  }
  return values;
}

/** Whether these JSON texts have more than `limit` values together. */
export function haveMoreValues(limit: number, texts: string[]): boolean {
  if (texts.reduce((length, text) => length + text.length, 0) <= limit) return false;
  let left = limit;
  return texts.some((text) => (left -= countValues(text, left)) < 0);
}

function endOfString(text: string, start: number): number {
  for (let end = start; (end = text.indexOf('"', end + 1)) !== -1;) {
    let before = end - 1;
    while (text[before] === "\\") before--;
    if ((end - before) % 2 === 1) return end;
  }
  return text.length;
}
