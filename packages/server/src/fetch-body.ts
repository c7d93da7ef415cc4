import { alreadyRead, notJson, tooLarge } from "./body-errors.js";
import { parseBody } from "./parse-body.js";

const JSON_TYPE = /^application\/([\w.-]+\+)?json\s*(;|$)/i;

/** Reads a Fetch request's JSON body, and stops reading at the limit. */
export async function readJson(request: Request, maxBodyBytes: number): Promise<unknown> {
  const type = request.headers.get("Content-Type") ?? "";
  if (!JSON_TYPE.test(type)) throw notJson();
  if (request.bodyUsed || request.body?.locked) throw alreadyRead("Have it read request.clone() instead.");
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      bytes += chunk.byteLength;
      if (bytes > maxBodyBytes) throw tooLarge(maxBodyBytes);
      controller.enqueue(chunk);
    },
  });
  const body = new Response(request.body?.pipeThrough(limit, { preventCancel: true }));
  return parseBody(new Uint8Array(await body.arrayBuffer()), type);
}
