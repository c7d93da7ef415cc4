import { z } from "zod";

// People read what these schemas refuse, and phone keyboards put a space after a completed word.

/** Text that must be given. `message` says what to write. */
export function filled(message: string): z.ZodString {
  return z.string(message).trim().min(1, message);
}

/** `z.email()` refuses real addresses, such as those with an accent. */
export const isEmail = (text: string): boolean => /^[^\s@<>,]+@([^\s@<>,.]+\.)+[^\s@<>,.]{2,}$/.test(text);
