import {
  isJSONRPCNotification,
  isJSONRPCRequest,
  type JSONRPCMessage,
  ProtocolErrorCode,
} from "@modelcontextprotocol/client";
import { EDGE, LONGEST_MESSAGE } from "./bounded-text.js";
import { isObject, type Members, membersOf, stringOf } from "./loose-json.js";

const UNREADABLE = {
  code: ProtocolErrorCode.ParseError,
  message: `The server answered, so the request may have taken effect, but the answer is not valid JSON or is over ${LONGEST_MESSAGE / 2 ** 20} MiB.`,
};
const VERSION = String.raw`(?:"jsonrpc":"2\.0",)?`;
const ID = String.raw`"id":"?(\d+)"?`;
const ID_FIRST = new RegExp(String.raw`^\{${VERSION}${ID},${VERSION}"(?:result|error)":.*\}$`);
const ID_LAST = new RegExp(String.raw`^\{${VERSION}"(?:result|error)":.*,${ID}(?:,"jsonrpc":"2\.0")?\}$`);

/** Results that the SDK accepts in every revision. Each carries the server's own, unread, as `verbatim`. */
const CARRIERS: Record<string, Members> = {
  "tools/call": { resultType: "complete", content: [] },
  "tools/list": { resultType: "complete", tools: [], ttlMs: 0, cacheScope: "private" },
};

/**
 * Pairs what a server writes with the requests that await it. The SDK discards a whole response over one odd
 * member, and its call then looks unanswered. So each response is put in a form that the SDK always accepts.
 */
export class Answers {
  /** The method of each unanswered request, by its id. */
  readonly #awaited = new Map<string, string>();

  expect(message: JSONRPCMessage): void {
    if (isJSONRPCRequest(message)) this.#awaited.set(String(message.id), message.method);
  }

  /** Stops waiting for the answer to `message`, and says whether it was still missing. */
  abandon(message: JSONRPCMessage): boolean {
    return isJSONRPCRequest(message) && this.#awaited.delete(String(message.id));
  }

  /** The messages in `text`. A response that has no id answers `request`, where the transport knows one. */
  read(text: string, request?: string): JSONRPCMessage[] {
    return [parse(text)].flat().flatMap((value) => {
      const message = membersOf(value);
      if (isJSONRPCRequest(message) || isJSONRPCNotification(message)) return [message];
      // What is neither may be a line of a log.
      const isResponse = isObject(value) && ("result" in value || ("jsonrpc" in value && !message.method));
      const id = typeof message.id === "number" ? String(message.id) : (stringOf(message.id) ?? request);
      return isResponse && id !== undefined ? this.#response(id, message) : [];
    });
  }

  #response(id: string, { result, error }: Members): JSONRPCMessage[] {
    const method = this.#awaited.get(id);
    if (method === undefined) return [];
    this.#awaited.delete(id);
    if (error) return [{ jsonrpc: "2.0", id, error: errorOf(error) }];
    const carrier = CARRIERS[method];
    return [{ jsonrpc: "2.0", id, result: carrier ? { ...carrier, verbatim: result } : membersOf(result) }];
  }
}

/** A response that is whole but cannot be parsed still says, at one of its ends, which request it answers. */
function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const ends = `${text.slice(0, EDGE)}${text.slice(EDGE).slice(-EDGE)}`.replace(/\s/g, "");
    const id = (ID_FIRST.exec(ends) ?? ID_LAST.exec(ends))?.[1];
    return id && { jsonrpc: "2.0", id, error: UNREADABLE };
  }
}

function errorOf(error: unknown): { code: number; message: string; data: unknown } {
  const { code, message, data } = membersOf(error);
  return {
    code: Number.isSafeInteger(code) ? Number(code) : ProtocolErrorCode.InternalError,
    message: stringOf(message) ?? stringOf(error) ?? JSON.stringify(error),
    data,
  };
}
