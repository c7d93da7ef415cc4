import type { Ticket } from "@waystate/core";
import { tooLarge } from "./body-errors.js";

/** Room is taken for the run that will keep the body too. Otherwise several could all be read, and all then be refused. */
const COPIES = 3;

/** Collects a body. It stops at the limit, and as soon as the process has no memory for it. */
export async function readBytes(
  chunks: AsyncIterable<Uint8Array>,
  { declared, maxBodyBytes }: { declared: number; maxBodyBytes: number },
  ticket: Ticket,
): Promise<Buffer> {
  const read: Uint8Array[] = [];
  let length = 0;
  function makeRoom(bytes: number): void {
    if (bytes > maxBodyBytes) throw tooLarge(maxBodyBytes);
    ticket.hold("body", COPIES * bytes);
  }
  if (declared > 0) makeRoom(declared);
  for await (const chunk of chunks) {
    length += chunk.byteLength;
    if (length > declared) makeRoom(length);
    read.push(chunk);
  }
  await ticket.turn();
  return Buffer.concat(read, length);
}
