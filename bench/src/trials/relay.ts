import assert from "node:assert/strict";
import { openLoad } from "../http/load.js";
import { openRelay, type RelayChoice } from "../http/relay.js";
import { costOver, warmUp } from "../measure.js";
import { type Place, SAMPLE_MS, type Trial } from "./trial.js";

const CHATS = 10;
const TOKENS = 500;

/** Tokens a second through one relay, over whole chats, and the relay's own CPU time for each token. */
export async function open({ path, warm, ...choice }: Place & RelayChoice): Promise<Trial> {
  const load = await openLoad(TOKENS);
  const relay = await openRelay(path, await load.modelUrl(), choice);
  async function run(): Promise<void> {
    await load.start(relay.url, CHATS);
    assert.equal(await load.finish(), 0);
  }
  await warmUp(warm, run);
  return {
    async sample() {
      const { time, cpu } = await costOver(2 * SAMPLE_MS, run);
      return { tokens: (CHATS * TOKENS * 1e6) / time, cpu: cpu / (CHATS * TOKENS) };
    },
    close: () => relay.close().then(() => load.close()),
  };
}
