import { expect, test, vi } from "vitest";
import { memoryStore, type Store } from "../contracts/index.js";
import { Transcript } from "./transcript.js";

const KEY = { tenant: "", user: "u", workflow: "w", threadId: "t" };
const DATA = "A".repeat(50_000);

async function withPicture(): Promise<Store> {
  const store = memoryStore();
  const transcript = new Transcript(store, KEY, 0);
  const source = { type: "data" as const, mimeType: "image/png", value: DATA };
  transcript.append({ message: { id: "m", role: "user", content: [{ type: "image", source }] } });
  await store.commit({
    ...transcript.takeUnsaved(1),
    key: KEY,
    incarnation: "i",
    revision: 1,
    at: 0,
    status: "waiting",
    checkpoint: { kind: "base", json: "{}" },
    log: "{}",
    audit: [],
    receipts: [],
    openInterrupts: [],
    closeInterrupts: [],
    notifications: [],
    flush: false,
  });
  return store;
}

async function readWhole(transcript: Transcript): Promise<unknown> {
  return transcript.attachments.putBack(await transcript.forClient());
}

test("messages and attachments are counted once, whether they come from the store or the cache", async () => {
  const store = await withPicture();
  const cached = await new Transcript(store, KEY, 1).page({});
  for (const options of [{}, { cached }]) {
    let loaded = 0;
    const footprint = { hold: (_, bytes) => void (loaded = bytes), turn() {} };
    const transcript = new Transcript(store, KEY, 1, { ...options, footprint });
    await Promise.all([readWhole(transcript), readWhole(transcript)]);
    expect(loaded).toBe(cached.bytes + DATA.length);
  }
});

test.each([0, 1000])("a lack of room above %i bytes fails that read, and no later one", async (room) => {
  function hold(_, bytes) {
    if (bytes > room) throw new Error("No room");
  }
  const transcript = new Transcript(await withPicture(), KEY, 1, { footprint: { hold, turn() {} } });
  await expect(readWhole(transcript)).rejects.toThrow("No room");
  room = Infinity;
  expect(JSON.stringify(await readWhole(transcript))).toContain(DATA);
});

test.each([
  ["a short message of this run", "Hi", 1, 0],
  ["the whole run", "Hi", 0, 1],
  ["a long message", "x".repeat(2 ** 20), 1, 1],
  ["a picture", [{ type: "image", source: { type: "data", mimeType: "image/png", value: DATA } }], 1, 1],
])(
  "a model's read of %s waits for a turn only if it may be a large step",
  async (_, content, from, turns) => {
    const turn = vi.fn();
    const transcript = new Transcript(memoryStore(), KEY, 0, { footprint: { hold() {}, turn } });
    transcript.append({ message: { id: "a", role: "user", content: "Go" } });
    transcript.append({ message: { id: "b", role: "user", content } });
    transcript.takeUnsaved(1);
    expect(await transcript.forModel("agent", { from })).toHaveLength(2 - from);
    expect(turn).toHaveBeenCalledTimes(turns);
  },
);

test.each([
  ["parsing a large page", 2 ** 20],
  ["building a request", 10],
])("a model call that is aborted while it waits for its turn stops short of %s", async (_, length) => {
  const json = JSON.stringify({ message: { id: "m", role: "user", content: "x".repeat(length) } });
  const store = { ...memoryStore(), messages: async () => [{ position: 0, revision: 1, json }] };
  const call = new AbortController();
  const turn = vi.fn(async () => call.abort(new Error("Ended")));
  const transcript = new Transcript(store, KEY, 1, { footprint: { hold() {}, turn } });

  await expect(transcript.forModel("agent", {}, call.signal)).rejects.toThrow("Ended");
  expect(turn).toHaveBeenCalledOnce();
  expect(await transcript.read()).toHaveLength(1);
});
