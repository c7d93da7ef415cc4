export const quantile = (values, q) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * q) - 1];
export const spread = (values) => ({
  median: quantile(values, 0.5),
  max: quantile(values, 1),
  of: values.length,
});
export const show = (name, figures) =>
  console.log(
    `${name}: ${Object.entries(figures)
      .map(([key, value]) => `${key} ${Number(value.toFixed(1))}`)
      .join(", ")}`,
  );
