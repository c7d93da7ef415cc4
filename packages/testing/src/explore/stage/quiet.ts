import { setImmediate, setTimeout as sleep } from "node:timers/promises";

/** An engine reads its clock at every move. After this many turns of the event loop without that, it is waiting. */
const QUIET_TURNS = 4;
/** Code that is still at work after this many turns is waiting for real time or I/O. */
const EAGER_TURNS = 20;
/** What has hung before gets this long, beyond twice the longest that it has needed. */
const SHORT_PATIENCE_MS = 5;

/** Stands for whatever of the author's the engine is waiting for, outside any attempt. */
export const CALLBACK = "A schema or a callback";

/** How long each piece of the author's code gets to return. One that hangs would otherwise use it all up in every run. */
export class Patience {
  readonly hung = new Set<string>();
  readonly #ms: number;
  readonly #longest = new Map<string, number>();

  constructor(ms: number) {
    this.#ms = ms;
  }

  for(name: string): number {
    const short = SHORT_PATIENCE_MS + 2 * (this.#longest.get(name) ?? 0);
    return this.hung.has(name) ? Math.min(short, this.#ms) : this.#ms;
  }

  returned(name: string, ms: number): void {
    if (ms > (this.#longest.get(name) ?? 0)) this.#longest.set(name, ms);
  }
}

/** Code that is under way. Its time is counted in ticks, so that a pause of the whole process does not use it up. */
interface Busy {
  name: string;
  ticks: number;
}

/** Knows when an engine has done all that it can. */
export class Quiet {
  readonly #patience: Patience;
  readonly #busy = new Set<Busy>();
  #signs = 0;

  constructor(patience: Patience) {
    this.#patience = patience;
  }

  /** Notes a sign of life. */
  stir(): void {
    this.#signs++;
  }

  /** It is not quiet until the returned function is called. That says whether the call has come in time. */
  hold(name: string): () => boolean {
    const busy = { name, ticks: 0 };
    this.#busy.add(busy);
    return () => {
      this.stir();
      const isInTime = this.#busy.delete(busy);
      if (isInTime) this.#patience.returned(name, busy.ticks);
      return isInTime;
    };
  }

  /** Resolves once nothing is held, `isMoving` is false, and there are no more signs of life. */
  async reached(isMoving: () => boolean): Promise<void> {
    const engine: Busy = { name: CALLBACK, ticks: 0 };
    for (let [quiet, waited] = [0, 0]; quiet < QUIET_TURNS;) {
      const signs = this.#signs;
      await setImmediate();
      if (isMoving() && engine.ticks <= this.#patience.for(engine.name)) this.#busy.add(engine);
      else this.#busy.delete(engine);
      quiet = signs === this.#signs && this.#busy.size === 0 ? quiet + 1 : 0;
      if (this.#busy.size > 0 && ++waited > EAGER_TURNS) await this.#tick();
    }
  }

  async #tick(): Promise<void> {
    await sleep(1);
    for (const busy of this.#busy) {
      if (++busy.ticks <= this.#patience.for(busy.name)) continue;
      this.#busy.delete(busy);
      this.#patience.hung.add(busy.name);
    }
  }
}
