import { randomUUID } from "node:crypto";
import { request } from "node:http";

export const saying = (content, fields) =>
  JSON.stringify({ messages: [{ id: randomUUID(), role: "user", content }], ...fields });

/** Resolves with how the request ended: `finished`, or the code of its error. */
export function post(url, { tenant, user }, body, headers) {
  return new Promise((resolve) => {
    const options = {
      method: "POST",
      headers: { "content-type": "application/json", "x-tenant": tenant, "x-user": user, ...headers },
    };
    const sending = request(url, options, (response) => {
      let tail = Buffer.alloc(0);
      response.on("data", (chunk) => (tail = Buffer.concat([tail, chunk.subarray(-1000)]).subarray(-1000)));
      response.on("close", () => {
        const text = tail.toString();
        const code = /(?:"RUN_ERROR",|"error":\{)"code":"(\w+)"/.exec(text)?.[1];
        resolve(code ?? (text.includes("RUN_FINISHED") ? "finished" : "cut off"));
      });
    });
    sending.on("error", ({ code }) => resolve(code)).end(body);
  });
}
