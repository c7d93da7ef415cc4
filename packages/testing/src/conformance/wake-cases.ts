import assert from "node:assert/strict";
import { type Cases, commitOf, KEY } from "./store-rig.js";

const DAY = 86_400_000;

export const wakeCases: Cases = {
  async "threads are woken once, in order, and not early"(rig) {
    await rig.sleep("late", 40 * DAY);
    await rig.sleep("second", 2000, "other");
    await rig.sleep("first", 1000);
    await rig.sleep("third", 2000);
    await rig.clock.advance(999);
    assert.deepEqual([...rig.woken], []);
    await rig.clock.advance(DAY);
    assert.deepEqual([...rig.woken], ["first", "second", "third"]);
    await rig.clock.advance(40 * DAY);
    assert.deepEqual(rig.woken, ["first", "second", "third", "late"]);
  },

  async "a later commit moves or clears the time"(rig) {
    await rig.sleep("moved", 1000);
    await rig.sleep("cleared", 1000);
    await rig.store.commit(
      commitOf(2, { key: { ...KEY, threadId: "moved" }, wakeAt: rig.clock.now() + 5000 }),
    );
    await rig.store.commit(commitOf(2, { key: { ...KEY, threadId: "cleared" } }));
    await rig.clock.advance(4999);
    assert.deepEqual([...rig.woken], []);
    await rig.clock.advance(1);
    assert.deepEqual(rig.woken, ["moved"]);
  },

  async "a thread that fell due while the store was closed is woken when it opens"(rig) {
    await rig.sleep("overdue", 1000);
    await rig.store.close();
    await rig.clock.advance(DAY);
    assert.deepEqual([...rig.woken], []);
    await rig.open();
    await rig.clock.advance(0);
    assert.deepEqual(rig.woken, ["overdue"]);
  },

  async "a thread that was left running is woken after a restart, and no other"(rig) {
    for (const status of ["running", "waiting", "parked", "failed", "held", "finished"] as const) {
      await rig.store.commit(commitOf(1, { key: { ...KEY, threadId: status }, status }));
    }
    await rig.reopen();
    await rig.clock.advance(DAY);
    assert.deepEqual(rig.woken, ["running"]);
  },

  async "a thread of a workflow that is not served is left asleep"(rig) {
    await rig.sleep("foreign", 1000, "unserved");
    await rig.sleep("served", 2000);
    await rig.clock.advance(DAY);
    assert.deepEqual(rig.woken, ["served"]);
  },

  async "a wake that fails is tried again, and holds up no other"(rig) {
    rig.failing.add("bad");
    await rig.sleep("bad", 1000);
    await rig.sleep("good", 1000);
    await rig.clock.advance(1000);
    assert.deepEqual([...rig.woken], ["bad", "good"]);
    await rig.sleep("next", 1000);
    await rig.clock.advance(1000);
    assert.deepEqual([...rig.woken], ["bad", "good", "next"]);
    rig.failing.clear();
    await rig.clock.advance(DAY);
    assert.deepEqual(rig.woken, ["bad", "good", "next", "bad"]);
  },

  async "notifications are sent once each, in order"(rig) {
    await rig.store.commit(commitOf(1, { notifications: ["1", "2"] }));
    await rig.store.commit(commitOf(1, { key: { ...KEY, workflow: "other" }, notifications: ["3"] }));
    await rig.store.commit(commitOf(2, { notifications: ["4"] }));
    await rig.clock.advance(0);
    assert.deepEqual([...rig.notified], ["1", "2", "3", "4"]);
    await rig.reopen();
    await rig.clock.advance(DAY);
    assert.deepEqual(rig.notified, ["1", "2", "3", "4"]);
  },

  async "a notification that fails is sent again later, and holds up no other"(rig) {
    rig.failing.add("1");
    await rig.store.commit(commitOf(1, { notifications: ["1", "2"] }));
    await rig.clock.advance(0);
    await rig.store.commit(commitOf(2, { notifications: ["3"] }));
    await rig.clock.advance(0);
    assert.deepEqual([...rig.notified], ["1", "2", "3"]);
    rig.failing.clear();
    await rig.clock.advance(DAY);
    assert.deepEqual(rig.notified, ["1", "2", "3", "1"]);
  },

  async "a notification waits, across restarts, for an engine that serves its workflow"(rig) {
    await rig.store.commit(commitOf(1, { key: { ...KEY, workflow: "unserved" }, notifications: ["1"] }));
    await rig.clock.advance(DAY);
    assert.deepEqual([...rig.notified], []);
    await rig.reopen(["unserved"]);
    await rig.clock.advance(0);
    assert.deepEqual(rig.notified, ["1"]);
  },
};
