const TEXT_OID = 25;
const HEADER_BYTES = 20;

/** A `text[]` parameter in PostgreSQL's binary form, in which neither side has to escape or to parse the texts. */
export function textArray(texts: string[]): Buffer {
  const bytes = texts.reduce((sum, text) => sum + 4 + Buffer.byteLength(text), HEADER_BYTES);
  const buffer = Buffer.allocUnsafe(bytes);
  let offset = 0;
  // One dimension, no nulls, the type, the length, and the first index.
  for (const field of [1, 0, TEXT_OID, texts.length, 1]) offset = buffer.writeInt32BE(field, offset);
  for (const text of texts) {
    const length = buffer.write(text, offset + 4);
    offset = buffer.writeInt32BE(length, offset) + length;
  }
  return buffer;
}
