import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { steadyClock, systemClock } from "./clock.js";

const HOUR = 3_600_000;
const step = (ms: number) => vi.setSystemTime(Date.now() + ms);

beforeEach(() => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
});

test("a time beyond the reach of setTimeout is not early, and can be cancelled on the way", () => {
  const fired: string[] = [];
  const time = steadyClock.now() + 60 * 24 * HOUR;
  steadyClock.at(time, () => void fired.push("kept"));
  const cancel = steadyClock.at(time, () => void fired.push("cancelled"));
  vi.advanceTimersByTime(60 * 24 * HOUR - 1);
  expect(fired).toEqual([]);
  cancel();
  vi.advanceTimersByTime(1);
  expect(fired).toEqual(["kept"]);
});

test("when the wall clock steps back, time runs on a hundredth slow, until the two agree again", () => {
  const [clock, fire] = [systemClock(), vi.fn()];
  const start = clock.now();
  clock.at(start + 9900, fire);
  step(-HOUR);
  vi.advanceTimersByTime(9990);
  expect(fire).not.toHaveBeenCalled();
  vi.advanceTimersByTime(20);
  expect([fire.mock.calls.length, clock.now() - start]).toEqual([1, 9909]);
  vi.advanceTimersByTime(100 * HOUR);
  expect(clock.now()).toBe(Date.now());
});

test.for([
  ["at the next look at the time", (clock: { now(): number }) => (clock.now(), vi.advanceTimersByTime(1))],
  ["within 5 s, if nobody looks", () => vi.advanceTimersByTime(5001)],
] as const)("when it steps forward, what has become due fires once %s", ([, wait]) => {
  const [clock, fired] = [systemClock(), [] as number[]];
  for (const hours of [1, 3]) clock.at(clock.now() + hours * HOUR, () => void fired.push(hours));
  step(2 * HOUR);
  wait(clock);
  expect(fired).toEqual([1]);
  vi.advanceTimersByTime(HOUR);
  expect([fired, vi.getTimerCount()]).toEqual([[1, 3], 0]);
});
