import { jsonEqual } from "../base/index.js";
import type { ChildSpec } from "../contracts/index.js";
import { isLeaf, type Leaf } from "../statechart/index.js";
import type { Checkpoint } from "./checkpoint.js";
import type { Ledger } from "./ledger.js";
import { childIdOf, type Relative } from "./link.js";
import type { Machine } from "./machine.js";

/** The child threads that a machine waits for. */
export class Children {
  /** A cancel has reached them, so none starts or goes on until input releases the parent's work. */
  cancelled: boolean;
  readonly #machine: Machine;
  readonly #ledger: Ledger;
  readonly #stored: Checkpoint["children"];

  constructor(machine: Machine, ledger: Ledger, stored: Pick<Checkpoint, "children" | "cancelled"> = {}) {
    this.#machine = machine;
    this.#ledger = ledger;
    this.#stored = stored.children;
    this.cancelled = stored.cancelled === true;
  }

  get open(): Leaf<ChildSpec>[] {
    const open: Leaf<ChildSpec>[] = [];
    for (const leaf of this.#machine.leaves.values())
      if (isLeaf(leaf, "child") && this.#ledger.isOpen(leaf.id)) open.push(leaf);
    return open;
  }

  get arePaused(): boolean {
    return this.cancelled && this.open.length > 0;
  }

  /** The thread of an open leaf. A deploy that names another workflow must not start a second child for the same invocation. */
  threadOf({ id, traits }: Leaf<ChildSpec>): Relative {
    const threadId = childIdOf(id, this.#ledger.get(id)?.failures);
    return { workflow: this.#stored?.[threadId] ?? traits.leaf.workflow, threadId };
  }

  /** Whether a migration has taken any away. */
  get haveChanged(): boolean {
    return !jsonEqual(this.capture(), this.#stored);
  }

  capture(): Checkpoint["children"] {
    const threads = this.open.map((leaf) => this.threadOf(leaf));
    return threads.length > 0
      ? Object.fromEntries(threads.map(({ threadId, workflow }) => [threadId, workflow]))
      : undefined;
  }
}
