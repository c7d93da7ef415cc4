/** Does a step over and over, never two at once. It keeps real time, whatever the engine's clock. */
export class Loop {
  readonly #done: Promise<void>;
  #stopped = false;
  #hurried = false;
  #wake?: () => void;

  /** `step` never rejects. `pauseMs` is asked after each. */
  constructor(step: () => Promise<void>, pauseMs: () => number) {
    this.#done = Promise.resolve().then(() => this.#repeat(step, pauseMs));
  }

  /** Skips the next pause, or the rest of this one. */
  hurry(): void {
    this.#hurried = true;
    this.#wake?.();
  }

  /** Resolves once the step under way has ended. */
  stop(): Promise<void> {
    this.#stopped = true;
    this.hurry();
    return this.#done;
  }

  async #repeat(step: () => Promise<void>, pauseMs: () => number): Promise<void> {
    while (!this.#stopped) {
      this.#hurried = false;
      await step();
      if (this.#hurried) continue;
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => (timer = setTimeout((this.#wake = resolve), pauseMs())));
      clearTimeout(timer);
    }
  }
}
