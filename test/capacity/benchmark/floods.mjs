// The ways in which one tenant can flood a server. Each client is another user, and none heeds Retry-After.
import { randomBytes, randomUUID } from "node:crypto";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { post, saying } from "./post.mjs";

const userOf = (n) => ({ tenant: "flooder", user: `user${n}` });
const zeros = (count) => Array(count).fill(0);

/** Each has a number of `clients`. `prepare` returns what one of them does, again and again. */
export const FLOODS = {
  gzip: {
    clients: 16,
    prepare(base) {
      const body = gzipSync(saying("Hello", { tools: zeros(4_000_000) }));
      return (n) => post(`${base}/chat`, userOf(n), body, { "content-encoding": "gzip" });
    },
  },
  invalid: {
    clients: 16,
    prepare(base) {
      const body = Buffer.from(
        JSON.stringify({ messages: zeros(240).map(() => ({ id: "m", role: "user", content: zeros(2000) })) }),
      );
      return (n) => post(`${base}/chat`, userOf(n), body);
    },
  },
  pictures: {
    clients: 8,
    prepare(base) {
      const value = "@".repeat(36) + randomBytes(11_000_000).toString("base64");
      const body = Buffer.from(
        saying([{ type: "image", source: { type: "data", mimeType: "image/png", value } }], {
          threadId: "t",
        }),
      );
      const [id, data] = [body.indexOf('"id":"') + 6, body.indexOf("@")];
      return (n) => {
        const copy = Buffer.from(body);
        for (const at of [id, data]) copy.write(randomUUID().replaceAll("-", "A"), at);
        return post(`${base}/chat`, userOf(n), copy);
      };
    },
  },
  "endless-model": {
    clients: 50,
    prepare: (base) => (n) => post(`${base}/endless`, userOf(n), saying(n % 2 ? "20000" : "4")),
  },
  "tool-results": {
    clients: 50,
    prepare: (base) => (n) => post(`${base}/dumps`, userOf(n), saying("Dump")),
  },
  "queued-tool-results": {
    clients: 50,
    prepare: (base) => (n) => post(`${base}/queued`, userOf(n), saying("Dump")),
  },
  readers: {
    clients: 100,
    async prepare(base) {
      const text = randomBytes(5_000_000).toString("base64");
      for (let n = 0; n < 4; n++) await post(`${base}/chat`, userOf(n), saying(text, { threadId: "t" }));
      const body = '{"threadId":"t","messages":[]}';
      return async (n) => {
        const line = n % 8 < 4 ? "POST /chat" : "GET /chat/threads/t";
        const headers = `Host: localhost\r\nx-tenant: flooder\r\nx-user: user${n % 4}\r\nContent-Type: application/json\r\nContent-Length: ${body.length}`;
        const socket = connect(new URL(base).port, "127.0.0.1").on("error", () => {});
        socket.pause().write(`${line} HTTP/1.1\r\n${headers}\r\n\r\n${body}`);
        await sleep(5000);
        socket.destroy();
        return "unread";
      };
    },
  },
  requests: {
    clients: 1000,
    prepare: (base) => (n) => post(`${base}/chat`, userOf(n), saying("Hello")),
  },
  timers: {
    clients: 0,
    async prepare(base) {
      const dueAt = Date.now() + 60_000;
      const set = async (n) => {
        for (let count = 0; count < 100; count++)
          await post(`${base}/timer`, userOf(n), saying("Set", { forwardedProps: { input: { dueAt } } }));
      };
      await Promise.all(zeros(150).map((_, n) => set(n)));
      if (Date.now() > dueAt) throw new Error("Setting the timers took too long. Try on a quieter machine.");
      await sleep(dueAt - Date.now());
    },
  },
};
