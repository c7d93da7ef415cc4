import { expect, test } from "vitest";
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

test("onLoad is told once of messages and attachments, whether they come from the store or the cache", async () => {
  const store = await withPicture();
  const cached = await new Transcript(store, KEY, 1).page({});
  for (const transcript of [new Transcript(store, KEY, 1), new Transcript(store, KEY, 1, { cached })]) {
    let loaded = 0;
    transcript.onLoad = (bytes) => void (loaded += bytes);
    await Promise.all([readWhole(transcript), readWhole(transcript)]);
    expect(loaded).toBe(cached.bytes + DATA.length);
  }
});

test.each([0, 1000])("what onLoad throws above %i bytes fails that read, and no later one", async (room) => {
  const transcript = new Transcript(await withPicture(), KEY, 1);
  transcript.onLoad = (bytes) => {
    if (bytes > room) throw new Error("No room");
  };
  await expect(readWhole(transcript)).rejects.toThrow("No room");
  transcript.onLoad = () => {};
  expect(JSON.stringify(await readWhole(transcript))).toContain(DATA);
});
