import type { Entry } from "../contracts/index.js";
import { MAX_READ_BYTES } from "./message-page.js";
import type { Transcript } from "./transcript.js";

// What is looked for is nearly always at hand, so a search starts with one message, and widens.

const WIDEST = 256;

/** The first stored message that passes `test`, unless more than one read's worth comes before it. */
export async function firstEntry(
  transcript: Transcript,
  test: (entry: Entry) => boolean,
): Promise<Entry | undefined> {
  for (let [from, width, bytes] = [0, 1, 0]; from < transcript.start && bytes < MAX_READ_BYTES;) {
    const page = await transcript.page({ from, before: from + width });
    // A page that is too large lacks its start.
    if (page.from > from) {
      width = 1;
      continue;
    }
    const found = page.entries.find(test);
    if (found) return found;
    [from, width, bytes] = [from + width, Math.min(width * 2, WIDEST), bytes + page.bytes];
  }
  return undefined;
}

/** The last stored message before `position` that passes `test`, unless more than one read's worth follows it. */
export async function lastEntry(
  transcript: Transcript,
  position: number,
  test: (entry: Entry) => boolean,
): Promise<Entry | undefined> {
  for (let [before, last, bytes] = [position, 1, 0]; before > 0 && bytes < MAX_READ_BYTES;) {
    const page = await transcript.page({ before, last });
    const found = page.entries.findLast(test);
    if (found) return found;
    [before, last, bytes] = [page.from, Math.min(last * 2, WIDEST), bytes + page.bytes];
  }
  return undefined;
}
