import type { OpenThread } from "../thread/index.js";

/** What a run of a small machine holds, whatever its state. */
const RUN_BYTES = 65_536;

/** Takes the memory that a run of this thread starts with. Throws if there is no room. */
export function holdForRun({ thread: { footprint }, size }: OpenThread): void {
  footprint?.hold("fixed", RUN_BYTES);
  footprint?.hold("state", size);
}
