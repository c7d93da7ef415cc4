import { useState } from "react";

/** What `make` gives, until `key` differs as JSON, or the function beside it is called. */
export function useKept<Made>(key: unknown, make: () => Made): [Made, () => void] {
  const name = JSON.stringify(key);
  const fresh = (): { name: string; made: Made } => ({ name, made: make() });
  const [held, hold] = useState(fresh);
  const kept = held.name === name ? held : fresh();
  if (kept !== held) hold(kept);
  return [kept.made, () => hold(fresh())];
}
