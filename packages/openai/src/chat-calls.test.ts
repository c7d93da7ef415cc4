import { describe, expect, it } from "vitest";
import { args, call, delta, exchange, finish } from "./provider.fixture.js";

type Fragment = [index?: number, id?: string, name?: string, text?: unknown];

async function read(fragments: Fragment[]) {
  const deltas = fragments.map(([index, id, name, text]) =>
    delta({ tool_calls: [{ index, id, function: { name, arguments: text } }] }),
  );
  return (await exchange([...deltas, finish("stop")])).result;
}

const _ = undefined;
const twoCalls = [call(0, "a"), args(0, '{"n":1}'), call(1, "a"), args(1, '{"n":2}')];
const oneCall = [call(0, "a"), args(0, '{"n":'), args(0, "{}}")];
const interleaved = [call(0, "a"), call(1, "b"), args(0, '{"n":1}'), args(1, '{"n":2}')];

// prettier-ignore
const cases: [string, Fragment[], object[]][] = [
  ["interleaved by index", [[0, "x", "a", ""], [1, "y", "b", ""], [0, _, _, '{"n":1}'], [1, _, _, '{"n":2}']], interleaved],
  ["interleaved by id", [[0, "x", "a"], [0, "y", "b"], [0, "x", _, '{"n":1}'], [0, "y", _, '{"n":2}']], interleaved],
  ["with no index", [[_, "x", "a", '{"n":1}'], [_, "y", "a", '{"n":2}']], twoCalls],
  ["with no index and empty ids", [[_, "", "a", '{"n":1}'], [_, "", "a", '{"n":2}']], twoCalls],
  ["that share an index", [[0, "x", "a"], [0, _, _, '{"n":1}'], [0, "y", "a"], [0, _, _, '{"n":2}']], twoCalls],
  ["that share an id", [[0, "x", "a", '{"n":1}'], [1, "x", "a", '{"n":2}']], twoCalls],
  ["that share index, id and name", [[0, "x", "a"], [0, _, _, '{"n":1}'], [0, "x", "a"], [0, _, _, '{"n":2}']], twoCalls],
  ["that repeat their name throughout", [[0, "x", "a", '{"n":'], [0, "x", "a", "{}}"], [0, "x", "a", ""]], oneCall],
  ["whose id keeps changing", [[0, "x", "a", '{"n":'], [0, "y", "", "{}}"]], oneCall],
  ["whose index keeps changing", [[1, "x", "a", '{"n":'], [2, _, _, "{}}"]], oneCall],
  ["whose name comes late", [[0, "x", _, '{"n":'], [0, _, "a"], [0, _, _, "{}}"]], oneCall],
  ["whose name comes late, after a whole call", [[0, _, "a", '{"n":1}'], [1, _, _, '{"n":2}'], [1, _, "a"]], twoCalls],
  ["whose arguments are an object", [[0, "x", "a", { n: 1 }], [1, "y", "a", { n: 2 }]], twoCalls],
  ["with no argument text", [[0, "x", "a"], [1, "y", "b", ""]], [call(0, "a"), call(1, "b"), args(0, "{}"), args(1, "{}")]],
  ["with malformed arguments, for the engine to answer", [[0, "x", "a", "{oops"]], [call(0, "a"), args(0, "{oops")]],
  ["that are only empty fragments", [[0, "", "", ""]], []],
];

describe("Chat Completions tool calls", () => {
  it.each(cases)("reads calls %s", async (_, fragments, chunks) => {
    expect(await read(fragments)).toEqual({ chunks });
  });

  it("fails on a call that never gets a name", async () => {
    expect(await read([[0, "x", _, "{}"]])).toMatchObject({
      chunks: [],
      error: { code: "MODEL_REPLY_INCOMPLETE" },
    });
  });
});
