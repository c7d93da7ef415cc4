import fc from "fast-check";
import { expect, test } from "vitest";
import { Simplex } from "./simplex.js";

test("it finds values as cheap as a search of all does, and keeps every bound", () => {
  const index = fc.nat(3);
  const bounds = fc.array(fc.record({ ends: fc.tuple(index, index), min: fc.nat(2), weight: fc.nat(5) }), {
    maxLength: 8,
    size: "max",
  });
  fc.assert(
    fc.property(bounds, (given) => {
      const all = given.filter(({ ends: [from, to] }) => from < to);
      const costOf = (values: number[]) =>
        all.reduce((sum, { ends: [from, to], min, weight }) => {
          const distance = values[to]! - values[from]!;
          return distance < min ? Infinity : sum + distance * weight;
        }, 0);
      let least = Infinity;
      for (let code = 0; code < 7 ** 4; code++)
        least = Math.min(least, costOf([0, 1, 2, 3].map((place) => Math.floor(code / 7 ** place) % 7)));

      const simplex = new Simplex();
      const variables = [9, 0, 20, 3].map((value) => simplex.variable(value));
      for (const {
        ends: [from, to],
        min,
        weight,
      } of all)
        simplex.bound(variables[from]!, variables[to]!, min, weight);
      simplex.raise();
      simplex.solve();
      expect(costOf(variables.map(({ value }) => value))).toBe(least);
    }),
    { seed: 21, numRuns: 100 },
  );
});
