import type { IncomingHttpHeaders } from "node:http";
import { z } from "zod";
import { tokensOf, type View } from "./exchange.js";
import { mediaFaults } from "./media-rules.js";
import { messageFaults } from "./message-rules.js";
import { toolFaults } from "./schema-rules.js";
import type { Fault, HttpError, Rule, Wire } from "./wire.js";

/** The only key that the provider takes. */
export const API_KEY = "strict-key";

export interface Refusal extends HttpError {
  rule: Rule;
}

interface Received {
  path: string;
  headers: IncomingHttpHeaders;
  raw: string;
}

/** Reads a request, and finds the first of its provider's rules that it breaks. */
export function judge(
  wire: Wire,
  { path, headers, raw }: Received,
  window: number,
): { view?: View; refused?: Refusal } {
  function refuse(...faults: Fault[]) {
    const { rule, subject = "", at = 0 } = faults.find((fault) => wire.words[fault.rule]) ?? {};
    return rule ? { refused: { rule, ...wire.words[rule]!(subject, at) } } : {};
  }
  if (wire.key(headers) !== API_KEY) return refuse({ rule: "key" });
  try {
    let isWellFormed = true;
    const body: View["body"] = JSON.parse(raw, (key, value) => {
      isWellFormed &&= ![key, value].some((text) => typeof text === "string" && /\p{Surrogate}/u.test(text));
      return value;
    });
    if (!isWellFormed) return refuse({ rule: "surrogate" });

    const { request, faults } = wire.read(body, path);
    const view = { ...request, wire: wire.name, body };
    const used = tokensOf(view);
    return {
      view,
      ...(used > window && { refused: { rule: "window" as const, ...wire.tooLong(used, window) } }),
      ...refuse(
        ...toolFaults(view, wire),
        ...faults,
        ...messageFaults(view, wire),
        ...mediaFaults(view, wire),
      ),
    };
  } catch (error) {
    if (error instanceof SyntaxError) return refuse({ rule: "json" });
    if (!(error instanceof z.ZodError)) throw error;
    const { path: where, message } = error.issues[0]!;
    return refuse({ rule: "shape", subject: `${where.join(".")}: ${message}` });
  }
}
