import { expect, onTestFinished, test, vi } from "vitest";
import { systemClock } from "./clock.js";

test("a time beyond the reach of setTimeout is not early, and can be cancelled on the way", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const days = (n: number) => n * 86_400_000;
  const fired: string[] = [];
  systemClock.at(Date.now() + days(60), () => void fired.push("kept"));
  const cancel = systemClock.at(Date.now() + days(60), () => void fired.push("cancelled"));
  vi.advanceTimersByTime(days(60) - 1);
  expect(fired).toEqual([]);
  cancel();
  vi.advanceTimersByTime(1);
  expect(fired).toEqual(["kept"]);
});
