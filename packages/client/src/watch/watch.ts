import { delay, within } from "../abort.js";
import { type ClientError, coded } from "../client-error.js";
import { BackOff, isLasting } from "./back-off.js";
import { type Link, type NewsOptions, unlessSilent } from "./news.js";

/** A thread that commits without a pause must not use up its user's rate limit. */
const BETWEEN_READS_MS = 200;

/** How current a snapshot is being kept. */
export interface Watched {
  /**
   * `"connecting"` lasts until the first read, and `"paused"` while the page is hidden. After `"refused"` nothing
   * is tried until `watch()` is called again.
   */
  readonly connection: "off" | "connecting" | "live" | "reconnecting" | "paused" | "refused";
  /** Why it is reconnecting, or was refused. */
  readonly connectionError: ClientError | undefined;
}

export const UNWATCHED: Watched = { connection: "off", connectionError: undefined };

/** The items of a watch route. */
type Source<Item> = (options: NewsOptions) => AsyncIterable<Item>;

/** What a {@link Watch} keeps current. */
export interface Subject<Item> {
  /** Takes an item of the watch route. The first of a connection comes after a time in which nothing was heard. */
  hear(item: Item, isFirst: boolean): void;
  /** Whether there is something to read, and it may be read now. */
  isDue(): boolean;
  /** Resolves with the function that applies what was read, which is not called if the read has been overtaken. */
  read(signal: AbortSignal): Promise<() => void>;
  show(watched: Watched): void;
}

/** One connection, and one read at a time, for however many callers want a subject kept current. */
export class Watch<Item> {
  readonly #source: Source<Item>;
  readonly #subject: Subject<Item>;
  readonly #delayMs: number | undefined;
  readonly #holders = new Set<object>();
  #session: Session<Item> | undefined;

  constructor(source: Source<Item>, subject: Subject<Item>, delayMs?: number) {
    this.#source = source;
    this.#subject = subject;
    this.#delayMs = delayMs;
  }

  /** Watches until each caller has called the function that it was given. */
  hold(): () => void {
    const holder = {};
    this.#holders.add(holder);
    if (!this.#session || this.#session.stop.signal.aborted) {
      this.#session = new Session(this.#subject, this.#delayMs);
      void this.#session.listen(this.#source);
    }
    return () => {
      if (!this.#holders.delete(holder) || this.#holders.size > 0) return;
      this.#session?.stop.abort();
      this.#subject.show(UNWATCHED);
    };
  }

  /** Drops the read under way, which may be older than what the subject now holds, and reads if that is due. */
  overtake(): void {
    this.#session?.overtake();
  }
}

/** A watch from its start until it is stopped or refused. */
class Session<Item> {
  readonly stop = new AbortController();
  readonly #subject: Subject<Item>;
  readonly #delayMs: number | undefined;
  readonly #backOff: BackOff;
  #link: Link | undefined;
  #read: AbortController | undefined;
  #readError: ClientError | undefined;
  #reading = false;
  #loaded = false;

  constructor(subject: Subject<Item>, delayMs: number | undefined) {
    this.#subject = subject;
    this.#delayMs = delayMs;
    this.#backOff = new BackOff(delayMs);
  }

  async listen(source: Source<Item>): Promise<void> {
    let isFirst = false;
    const onLink = (link: Link): void => {
      this.#link = link;
      isFirst = link.type === "opened";
      if (!isFirst) this.#show();
    };
    this.#show();
    try {
      const options = { signal: this.stop.signal, delayMs: this.#delayMs, onLink };
      for await (const item of source(options)) {
        this.#subject.hear(item, isFirst);
        isFirst = false;
        void this.#catchUp();
        this.#show();
      }
    } catch (error) {
      this.#refuse(coded(error, "CLIENT_FAILED", "The watch failed in the client"));
    }
  }

  overtake(): void {
    this.#read?.abort();
    void this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    if (this.#reading) return;
    this.#reading = true;
    const { signal } = this.stop;
    while (!signal.aborted && this.#link?.type === "opened" && this.#subject.isDue()) {
      const error = await this.#readOnce();
      if (error && isLasting(error)) return this.#refuse(error);
      this.#readError = error;
      this.#show();
      if (!error) this.#backOff.reset();
      await (error ? this.#backOff.wait(error, signal) : delay(BETWEEN_READS_MS, signal));
    }
    this.#reading = false;
    this.#readError = undefined;
    this.#show();
  }

  async #readOnce(): Promise<ClientError | undefined> {
    const read = (this.#read = within(this.stop.signal));
    try {
      const apply = await unlessSilent(this.#subject.read(read.signal), read.signal);
      if (read.signal.aborted) return undefined;
      apply?.();
      this.#loaded = true;
      return undefined;
    } catch (error) {
      return read.signal.aborted ? undefined : coded(error, "CLIENT_FAILED", "The read failed in the client");
    } finally {
      read.abort();
    }
  }

  #refuse(error: ClientError): void {
    if (this.stop.signal.aborted) return;
    this.stop.abort();
    this.#subject.show({ connection: "refused", connectionError: error });
  }

  #show(): void {
    if (this.stop.signal.aborted) return;
    const link = this.#link;
    this.#loaded ||= link?.type === "opened" && !this.#subject.isDue();
    const connectionError = link?.type === "lost" ? link.error : this.#readError;
    if (link?.type === "paused") this.#subject.show({ connection: "paused", connectionError: undefined });
    else if (connectionError) this.#subject.show({ connection: "reconnecting", connectionError });
    else this.#subject.show({ connection: this.#loaded ? "live" : "connecting", connectionError });
  }
}
