import fc from "fast-check";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import ReactMarkdown from "react-markdown";
import remarkGfm from "remark-gfm";
import { expect, test } from "vitest";
import { blocksOf } from "./blocks.js";

const LINES = [
  "",
  "",
  "",
  "text",
  "# title",
  "- item",
  "1. item",
  "  more",
  "> quote",
  "```",
  "````",
  "~~~",
  "a | b",
  "-|-",
  "[link]",
  "[link]: https://example.com",
];

const html = (text: string) =>
  renderToStaticMarkup(createElement(ReactMarkdown, { remarkPlugins: [remarkGfm] }, text)).replaceAll(
    "\n",
    "",
  );

test("cuts between paragraphs, and not inside code or a list", () => {
  expect(blocksOf("one\n\n```\na\n\nb\n```\n\ntwo\n- a\n\n- b")).toEqual([
    "one\n",
    "```\na\n\nb\n```\n",
    "two\n- a\n\n- b",
  ]);
});

test("the parts render as the whole does", () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...LINES), { maxLength: 12 }),
      fc.constantFrom("\n", "\r\n"),
      (lines, end) => {
        const text = lines.join(end);
        expect(blocksOf(text).map(html).join("").replaceAll("\r", "")).toBe(html(text).replaceAll("\r", ""));
      },
    ),
    { seed: 6, numRuns: 300 },
  );
});
