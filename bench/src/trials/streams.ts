import assert from "node:assert/strict";
import { openLoad } from "../http/load.js";
import { openRelay, type RelayChoice } from "../http/relay.js";
import { memoryInUse } from "../measure.js";
import type { Place, Trial } from "./trial.js";

const STREAMS = 1000;

/** What each of 1,000 replies under way adds to the server's memory. All must arrive whole. Good for one sample. */
export async function open({ path, ...choice }: Place & RelayChoice): Promise<Trial> {
  const load = await openLoad(20);
  const relay = await openRelay(path, await load.modelUrl(), choice);
  await load.start(relay.url, 10);
  assert.equal(await load.finish(), 0);
  return {
    async sample() {
      const before = await memoryInUse();
      await load.start(relay.url, STREAMS);
      const during = await memoryInUse();
      assert.equal(await load.finish(), 0, "Streams were dropped.");
      return {
        resident: (during.resident - before.resident) / STREAMS,
        heap: (during.heap - before.heap) / STREAMS,
      };
    },
    close: () => relay.close().then(() => load.close()),
  };
}
