import { WaystateError } from "../base/index.js";
import type { OpenThread } from "../thread/index.js";

/** The open thread, or the reason why today's workflow cannot open it. */
export function fitting(open: () => OpenThread): OpenThread | WaystateError {
  try {
    return open();
  } catch (error) {
    if (WaystateError.is(error)) return error;
    throw error;
  }
}
