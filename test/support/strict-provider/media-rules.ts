import { partsOf, type View } from "./exchange.js";
import type { Fault, Wire } from "./wire.js";

/** A picture that every provider takes: one grey pixel. */
export const PNG =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==";

/** How a whole file of each type starts and ends, in hexadecimal. */
const FILES: Record<string, RegExp> = {
  "image/png": /^89504e470d0a1a0a.+49454e44ae426082$/,
  "image/jpeg": /^ffd8ff.+ffd9$/,
  "image/gif": /^47494638.+3b$/,
  "image/webp": /^52494646.{8}57454250/,
  "application/pdf": /^255044462d/,
};

export function* mediaFaults({ messages }: View, wire: Wire): Generator<Fault> {
  for (const [at, message] of messages.entries()) {
    for (const part of partsOf(message)) {
      if (part.type === "text" || part.source.type !== "data") continue;
      const { mimeType, value } = part.source;
      const isMislabelled = (part.type === "image") !== mimeType.startsWith("image/");
      if (isMislabelled || !wire.mediaTypes.test(mimeType))
        yield { rule: "media-type", at, subject: mimeType };
      const bytes = Buffer.from(value, "base64");
      const isBase64 = bytes.length > 0 && !/[^A-Za-z0-9+/=]/.test(value);
      if (!isBase64 || FILES[mimeType]?.test(bytes.toString("hex")) === false)
        yield { rule: "media-bytes", at, subject: mimeType };
    }
  }
}
