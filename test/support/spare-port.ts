import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const SCRIPT = fileURLToPath(new URL("../../scripts/spare-port.mjs", import.meta.url));

/** A port that stays free while nothing listens on it. Use port 0 wherever the server can say what it got, and stays up. */
export async function sparePort() {
  return Number((await promisify(execFile)(process.execPath, [SCRIPT])).stdout);
}
