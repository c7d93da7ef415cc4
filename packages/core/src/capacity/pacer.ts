import { setImmediate } from "node:timers";
import { detached } from "../base/index.js";
import { Line, waitIn, type Waits } from "./line.js";
import { type Owner, userName } from "./owner.js";

/** The event loop is looked at this often. Whatever a look comes late by, somebody has held it for. */
const BEAT_MS = 10;
/** A tenant rests this many times as long as it has held the loop, which leaves three quarters to the others. */
const REST = 3;
/** It is let off this much rest, so that one large upload delays nobody. */
const CREDIT_MS = 1000;
/** Nobody is blamed for more than this, since the application and the collector hold the loop too. */
const MOST_MS_A_BYTE = 1 / 50_000;
/** To take this much memory within one beat is a large step, however late the loop is for it. */
const LARGE_BYTES = 8 * 2 ** 20;
const FORGET_MS = 5000;
/** A tenant with a line of requests gives way to others for at most this long at a time. */
const GIVE_WAY_MS = 20;
/** A large step is hardly felt for this long. */
const FREE_MS = 10;
/** After that, a tenant's large steps rest this many times as long. So fewer than one in twenty of the others' turns meet one. */
const LONG_REST = 24;
/** They are let off the rest for half a second of such steps. */
const LONG_CREDIT_MS = 500 * LONG_REST;
/** A step may have been long because the whole machine stood still. */
const LONGEST_REST_MS = 10_000;

/** One tenant, or on a server with no tenants one user. */
interface Lane {
  /** Work that is under way goes before new requests. */
  work: Waits;
  requests: Waits;
  /** The steps of runs. They may store an effect's outcome, and so never rest. */
  moves: Line;
  /** Steps on large values. They rest apart, so that they do not hold up the tenant's other users. */
  large: Line;
  restsUntil: number;
  largeRestsUntil: number;
  /** After a rest, what waited goes at shrinking gaps, since its cost shows only later. */
  gapMs: number;
  isServing: boolean;
  /** What has just had its turn goes on through this round of the loop. Otherwise all would reach their large steps together. */
  hasTurn: boolean;
  seenAt: number;
}

/**
 * Shares out the event loop. A step on a large value cannot be interrupted, so a tenant whose steps have held the loop
 * rests before it gets more. That happens only while another is active, and only if the loop was late or the step large.
 */
export class Pacer {
  readonly #lanes = new Map<string, Lane>();
  /** How much memory each has taken since the last beat, which says whose steps were the large ones. */
  readonly #growth = new Map<Lane, number>();
  #beat: NodeJS.Timeout | undefined;
  /** Counts the requests that have arrived, and the steps of tenants that have none waiting. */
  #arrivals = 0;
  #beatAt = 0;
  #sweptAt = 0;
  #isClosed = false;

  waitingRequests(owner: Owner): number {
    return this.#lanes.get(nameOf(owner))?.requests.size ?? 0;
  }

  /** A tenant's requests go in one for each round of the loop, so that a burst of them is not ahead of another's next. */
  request(owner: Owner): Promise<void> | undefined {
    const lane = this.#laneOf(owner);
    this.#arrivals++;
    if (lane.isServing || this.#rests(lane)) return this.#wait(lane, lane.requests);
    this.#serve(lane);
    return undefined;
  }

  /** For a point at which work that is under way can pause with no harm. */
  step(owner: Owner, own?: Waits): Promise<void> | undefined {
    const lane = this.#lanes.size > 1 ? this.#lanes.get(nameOf(owner)) : undefined;
    if (!lane || (lane.hasTurn && !this.#tookLargeStep(lane))) return undefined;
    return lane.work.size > 0 || this.#rests(lane) ? this.#wait(lane, lane.work, own) : undefined;
  }

  move(owner: Owner): Promise<void> {
    const lane = this.#laneOf(owner);
    if (lane.requests.size === 0) this.#arrivals++;
    return lane.moves.wait();
  }

  largeStep(owner: Owner, own: Waits): Promise<void> {
    return this.#laneOf(owner).large.wait(own);
  }

  grew(owner: Owner, bytes: number): void {
    const lane = this.#laneOf(owner);
    if (this.#beat) this.#growth.set(lane, (this.#growth.get(lane) ?? 0) + bytes);
  }

  close(): void {
    this.#isClosed = true;
    this.#stop();
  }

  #rests(lane: Lane): boolean {
    return this.#beat !== undefined && (lane.restsUntil > performance.now() || this.#tookLargeStep(lane));
  }

  /** It must then wait at least until the next beat has found out what that cost. */
  #tookLargeStep(lane: Lane): boolean {
    return (this.#growth.get(lane) ?? 0) >= LARGE_BYTES;
  }

  #wait(lane: Lane, line: Waits, own?: Waits): Promise<void> {
    if (!lane.isServing) this.#serve(lane);
    return waitIn(line, own);
  }

  #serve(lane: Lane): void {
    lane.isServing = true;
    let [arrivals, servedAt] = [this.#arrivals, performance.now()];
    const next = (): void => {
      lane.hasTurn = false;
      if (this.#rests(lane)) return void setTimeout(next, BEAT_MS);
      // Node accepts one connection in each round, so another's may be behind hundreds that this tenant has opened.
      const isBusy = this.#beat !== undefined && lane.requests.size > 1 && arrivals !== this.#arrivals;
      arrivals = this.#arrivals;
      if (isBusy && performance.now() - servedAt < GIVE_WAY_MS) return void setImmediate(next);
      servedAt = performance.now();
      const line = lane.work.size > 0 ? lane.work : lane.requests;
      const [first] = line;
      lane.isServing = first !== undefined;
      if (!first) return;
      if ((lane.gapMs /= 2) >= BEAT_MS) lane.restsUntil = performance.now() + lane.gapMs;
      lane.hasTurn = true;
      first();
      setImmediate(next);
    };
    setImmediate(next);
  }

  #laneOf(owner: Owner): Lane {
    const [name, now] = [nameOf(owner), performance.now()];
    let lane = this.#lanes.get(name);
    if (!lane) this.#lanes.set(name, (lane = this.#newLane()));
    lane.seenAt = now;
    if (this.#lanes.size > 1 && !this.#beat && !this.#isClosed) {
      this.#beatAt = now;
      this.#beat = detached(() => setInterval(() => this.#look(), BEAT_MS).unref());
    }
    return lane;
  }

  #newLane(): Lane {
    const lane: Lane = {
      work: new Set(),
      requests: new Set(),
      moves: new Line(),
      large: new Line({
        rests: () => this.#beat !== undefined && lane.largeRestsUntil > performance.now(),
        onStep: (ms) => this.#charge(lane, ms),
      }),
      restsUntil: -Infinity,
      largeRestsUntil: -Infinity,
      gapMs: 0,
      isServing: false,
      hasTurn: false,
      seenAt: 0,
    };
    return lane;
  }

  /** Tenants that all take long steps would gain nothing by resting for each other. */
  #charge(lane: Lane, heldMs: number): void {
    if (heldMs <= FREE_MS) return;
    const now = performance.now();
    for (const other of this.#lanes.values()) {
      if (other === lane || other.largeRestsUntil > now || other.seenAt + FORGET_MS < now) continue;
      const until = Math.max(lane.largeRestsUntil, now - LONG_CREDIT_MS) + LONG_REST * (heldMs - FREE_MS);
      lane.largeRestsUntil = Math.min(until, now + LONGEST_REST_MS);
      return;
    }
  }

  #look(): void {
    const now = performance.now();
    const heldMs = now - this.#beatAt;
    this.#beatAt = now;
    let total = 0;
    for (const bytes of this.#growth.values()) total += bytes;
    for (const [lane, bytes] of heldMs > 2 * BEAT_MS || total >= LARGE_BYTES ? this.#growth : []) {
      const restMs = REST * bytes * Math.min(heldMs / total, MOST_MS_A_BYTE);
      lane.restsUntil = Math.max(lane.restsUntil, now - CREDIT_MS) + restMs;
      if (lane.restsUntil > now) lane.gapMs = Math.min(Math.max(lane.gapMs, restMs), CREDIT_MS);
    }
    this.#growth.clear();

    if (now - this.#sweptAt < CREDIT_MS) return;
    this.#sweptAt = now;
    for (const [name, { isServing, large, seenAt, restsUntil, largeRestsUntil }] of this.#lanes) {
      const keptUntil = Math.max(seenAt + FORGET_MS, restsUntil, largeRestsUntil + LONG_CREDIT_MS);
      if (!isServing && !large.isServing && keptUntil < now) this.#lanes.delete(name);
    }
    if (this.#lanes.size < 2) this.#stop();
  }

  #stop(): void {
    clearInterval(this.#beat);
    this.#beat = undefined;
    this.#growth.clear();
  }
}

function nameOf(owner: Owner): string {
  return owner.tenant || userName(owner);
}
