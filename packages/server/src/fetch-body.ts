import { malformed, notJson, tooLarge } from "./body-errors.js";

const JSON_TYPE = /^application\/([\w.-]+\+)?json\s*(;|$)/i;

/** Reads a Fetch request's JSON body, and stops reading at the limit. */
export async function readJson(request: Request, maxBodyBytes: number): Promise<unknown> {
  if (!JSON_TYPE.test(request.headers.get("Content-Type") ?? "")) throw notJson();
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      bytes += chunk.byteLength;
      if (bytes > maxBodyBytes) throw tooLarge(maxBodyBytes);
      controller.enqueue(chunk);
    },
  });
  try {
    return await new Response(request.body?.pipeThrough(limit, { preventCancel: true })).json();
  } catch (error) {
    throw error instanceof SyntaxError ? malformed(error) : error;
  }
}
