import { describe, expect, test } from "vitest";
import { type Dialect, dialects } from "../support/strict-provider/dialects.js";
import { type Failure, PNG, type Rule, strictProvider } from "../support/strict-provider/index.js";
import { seal, sign } from "../support/strict-provider/signatures.js";

const ID = "abcDEF123";
const object = (properties: object) => ({ type: "object", properties });
const parameters = object({ id: { type: "string" } });
const closed = { ...parameters, required: ["id"], additionalProperties: false };
const CUT_PNG = Buffer.from(PNG, "base64").subarray(0, 40).toString("base64");

interface Sent {
  body: object | string;
  path?: string;
  headers?: Record<string, string>;
}
/** With no rule, the request must be taken. */
type Case = [rule: Rule | undefined, what: string, sent: Sent];

function sharedCases(d: Dialect): Case[] {
  const hi = d.user("Hi");
  const saying = (...messages: object[]) => ({ body: d.body(messages) });
  const offering = (...tools: object[]) => ({ body: d.body([hi], tools) });
  const round = [d.call(ID), d.result(ID)];
  const whole = [d.picture("image/png", PNG), ...round, d.assistant("There"), hi];
  return [
    [
      undefined,
      "a whole conversation",
      { body: { ...d.body(whole, [d.tool("find", parameters)]), ...d.forced } },
    ],
    ["key", "no key", { ...saying(hi), headers: {} }],
    ["json", "half a body", { body: '{"model":' }],
    ["shape", "an unknown role", saying({ ...hi, role: "narrator" })],
    ["surrogate", "half an emoji", saying(d.user("😀".slice(0, 1)))],
    ["no-user", "no user message", saying(d.assistant("Hello"))],
    ["first-role", "a reply first", saying(d.assistant("Hello"), hi)],
    ["last-role", "a reply last", saying(hi, d.assistant("Hello"))],
    ["user-after-tool", "a user message after a result", saying(hi, ...round, hi)],
    ["unanswered-call", "a call with no result", saying(hi, d.call(ID), hi)],
    ["orphan-result", "a result with no call", saying(hi, d.assistant("Hello"), d.result(ID))],
    ["call-id", "an odd call id", saying(hi, d.call("a.".repeat(40)), d.result("a.".repeat(40)))],
    [
      "call-name",
      "a space in a call's name",
      { body: JSON.stringify(d.body([hi, ...round])).replaceAll('"find"', '"find it"') },
    ],
    ["repeated-call-id", "one id for two calls", saying(hi, ...round, ...round)],
    ["arguments", "a list of arguments", saying(hi, d.call(ID, [1]), d.result(ID))],
    ["blank", "an empty message", saying(d.user(""))],
    ["blank", "an empty reply", saying(hi, d.assistant(""), hi)],
    ["tool-name", "a space in a tool's name", offering(d.tool("find it", parameters))],
    ["repeated-tool", "one name for two tools", offering(d.tool("a", parameters), d.tool("a", parameters))],
    ["empty-tools", "an empty list of tools", offering()],
    ["choice-without-tools", "a forced call with no tools", { body: { ...d.body([hi]), ...d.forced } }],
    ["schema-root", "a string as parameters", offering(d.tool("find", { type: "string" }))],
    [
      "schema-root",
      "a union as parameters",
      offering(d.tool("find", { ...parameters, anyOf: [parameters] })),
    ],
    [
      d.wire.name === "gemini" ? "schema-subset" : "array-items",
      "an array with no items",
      offering(d.tool("find", object({ ids: { type: "array" } }))),
    ],
    ["media-type", "a drawing", saying(d.picture("image/svg+xml", btoa("<svg/>")))],
    ["media-bytes", "text as a picture", saying(d.picture("image/png", btoa("No picture")))],
    ["media-bytes", "half a picture", saying(d.picture("image/png", CUT_PNG))],
    ["window", "a long message", saying(d.user("word ".repeat(1000)))],
  ];
}

function chatCases({ body, user, call, result }: Dialect): Case[] {
  const hi = user("Hi");
  const asking = (fields: object, messages = [hi]) => ({ body: { ...body(messages), ...fields } });
  const format = (schema: object, name = "out") => ({
    response_format: { type: "json_schema", json_schema: { name, schema, strict: true } },
  });
  const tools = [{ type: "function", function: { name: "find", parameters } }];
  const signed = (thought_signature: string) => {
    const opening = { id: ID, type: "function", function: { name: "find", arguments: "{}" } };
    const tool_calls = [{ ...opening, extra_content: { google: { thought_signature } } }];
    return asking({ model: "gemini-3-pro" }, [hi, { role: "assistant", tool_calls }, result(ID)]);
  };
  const round = [hi, call(ID), result(ID)];
  return [
    [undefined, "a strict format beside tools", asking({ ...format(closed), tools })],
    [
      "format-with-tools",
      "the same at Gemini 2",
      asking({ ...format(closed), tools, model: "gemini-2.5-pro" }),
    ],
    ["format-name", "a space in a format's name", asking(format(closed, "my output"))],
    ["schema-subset", "an open object", asking(format({ ...closed, additionalProperties: undefined }))],
    ["schema-subset", "an optional property", asking(format({ ...closed, required: [] }))],
    ["schema-subset", "oneOf", asking(format({ ...closed, properties: { id: { oneOf: [closed] } } }))],
    ["schema-subset", "no type", asking(format({ ...closed, properties: { id: {} } }))],
    ["call-id", "an id of OpenAI's own form", asking({}, [hi, call("call_1234"), result("call_1234")])],
    [undefined, "two user messages", asking({}, [hi, hi])],
    ["alternation", "the same at Gemma", asking({ model: "gemma-3" }, [hi, hi])],
    [undefined, "a signed call", signed(seal("chat", 1))],
    ["altered-signature", "another's signature", signed(seal("gemini", 1))],
    ["missing-signature", "an unsigned call at Gemini 3", asking({ model: "gemini-3-pro" }, round)],
    [
      "missing-signature",
      "a call without its reasoning at DeepSeek",
      asking({ model: "deepseek-reasoner" }, round),
    ],
  ];
}

function responsesCases({ body, user, assistant }: Dialect): Case[] {
  const hi = user("Hi");
  const thought = (encrypted_content?: string) => ({
    type: "reasoning",
    id: "rs_1",
    summary: [],
    encrypted_content,
  });
  const after = (...items: object[]) => ({ body: body([hi, ...items, hi]) });
  const format = (name: string, schema: object) => ({
    body: { ...body([hi]), text: { format: { type: "json_schema", name, schema, strict: true } } },
  });
  const sealed = thought(seal("responses", 1));
  return [
    [undefined, "its own reasoning", after(sealed, assistant("Hello"))],
    ["dangling-reasoning", "reasoning that leads to nothing", after(sealed)],
    ["missing-signature", "reasoning by its id", after(thought(), assistant("Hello"))],
    ["altered-signature", "another's reasoning", after(thought(seal("chat", 1)), assistant("Hello"))],
    [undefined, "a strict format", format("out", closed)],
    ["format-name", "a space in its name", format("my output", closed)],
    ["schema-subset", "an open object", format("out", parameters)],
  ];
}

function anthropicCases({ body, user, result, tool, forced }: Dialect): Case[] {
  const hi = user("Hi");
  const thinking = { type: "enabled", budget_tokens: 1024 };
  const thought = { type: "thinking", thinking: "Hmm", signature: sign("anthropic", "Hmm") };
  const use = { type: "tool_use", id: ID, name: "find", input: {} };
  const replying = (...content: object[]) => ({
    body: { ...body([hi, { role: "assistant", content }, result(ID)]), thinking },
  });
  const format = (schema: object) => ({
    body: { ...body([hi]), output_config: { format: { type: "json_schema", schema } } },
  });
  return [
    [undefined, "its own thinking", replying(thought, use)],
    ["missing-signature", "a call without its thinking", replying(use)],
    ["altered-signature", "reworded thinking", replying({ ...thought, thinking: "Aha" }, use)],
    ["dangling-reasoning", "thinking last", replying(thought, use, thought)],
    ["blank", "white space beside a call", replying(thought, { type: "text", text: "\n" }, use)],
    [
      "choice-with-thinking",
      "a forced call",
      { body: { ...body([hi], [tool("find", parameters)]), ...forced, thinking } },
    ],
    [undefined, "a closed format", format(closed)],
    ["schema-subset", "an open one", format(parameters)],
    ["schema-subset", "a bound", format({ ...closed, properties: { id: { type: "number", minimum: 1 } } })],
  ];
}

function geminiCases({ body, user, assistant, call, result, tool, forced, path }: Dialect): Case[] {
  const hi = user("Hi");
  const third = path.replace("2.5", "3");
  const signed = (thoughtSignature?: string, ...later: object[]) => ({
    path: third,
    body: body([
      hi,
      { role: "model", parts: [{ functionCall: { name: "find" }, thoughtSignature }] },
      result(ID),
      ...later,
    ]),
  });
  const json = {
    ...body([hi], [tool("find", parameters)]),
    generationConfig: { responseMimeType: "application/json" },
  };
  const offering = (schema: object, name = "find") => ({ body: body([hi], [tool(name, schema)]) });
  return [
    [undefined, "a signed call", signed(seal("gemini", 1))],
    [undefined, "the documented waiver", signed("skip_thought_signature_validator")],
    [undefined, "an unsigned call in an earlier turn", signed(undefined, assistant("There"), hi)],
    ["missing-signature", "an unsigned call", signed()],
    ["altered-signature", "another's signature", signed(seal("chat", 1))],
    ["alternation", "a call after a reply", { body: body([hi, assistant("Hello"), call(ID), result(ID)]) }],
    [undefined, "JSON beside tools at Gemini 3", { body: json, path: third }],
    ["format-with-tools", "the same at Gemini 2", { body: json }],
    ["format-with-tools", "JSON beside a forced call", { body: { ...json, ...forced }, path: third }],
    [
      "last-role",
      "text after a result in its turn",
      {
        path: third,
        body: body([
          hi,
          call(ID),
          { role: "user", parts: [{ functionResponse: { name: "find", response: {} } }, { text: "Hi" }] },
        ]),
      },
    ],
    [
      "schema-subset",
      "an output object with no properties",
      { body: { ...body([hi]), generationConfig: { responseSchema: object({ tags: { type: "object" } }) } } },
    ],
    ["tool-name", "a digit first", offering(parameters, "3d")],
    ["schema-subset", "a keyword that OpenAPI lacks", offering(closed)],
    ["schema-subset", "numbers in an enum", offering(object({ id: { type: "number", enum: [1] } }))],
  ];
}

const ownCases = {
  chat: chatCases,
  responses: responsesCases,
  anthropic: anthropicCases,
  gemini: geminiCases,
};

describe.each(Object.values(dialects))("the strict provider on $wire.name", (dialect) => {
  const { wire } = dialect;
  async function send({ body, path = dialect.path, headers = dialect.headers }: Sent, failure?: Failure) {
    const provider = await strictProvider(() => failure ?? "Taken", { window: 1000 });
    const raw = typeof body === "string" ? body : JSON.stringify(body);
    const response = await fetch(provider.url + path, { method: "POST", headers, body: raw });
    return { response, text: await response.text(), record: provider.requests[0]!, raw };
  }
  const cases = [
    ...sharedCases(dialect).map(([rule, ...rest]): Case => [
      rule && dialect.lacks.includes(rule) ? undefined : rule,
      ...rest,
    ]),
    ...ownCases[wire.name](dialect),
  ];

  test.each(cases)("%s: %s", async (rule, _, sent) => {
    const { response, text, record, raw } = await send(sent);
    expect([record.refused?.rule, record.raw]).toEqual([rule, raw]);
    expect(response.status).toBe(record.refused?.status ?? 200);
    expect(text).toContain(record.refused ? JSON.stringify(record.refused.body) : "Taken");
  });

  test("no rule is without a case", () => {
    const untested = Object.keys(wire.words).filter((rule) => !cases.some(([tested]) => tested === rule));
    expect(untested).toEqual([]);
  });

  test("fails as it is asked to, in its own way", async () => {
    const sent = { body: dialect.body([dialect.user("Hi")]) };
    const failures: Failure[] = [
      { failure: "overloaded" },
      { failure: "wrong-key" },
      { failure: "content-filter" },
      { failure: "rate-limit", retryAfterSeconds: 7 },
    ];
    const answers = await Promise.all(failures.map((failure) => send(sent, failure)));
    const statuses = { anthropic: [529, 401, 400, 429], gemini: [503, 400, 200, 429] }[wire.name as string];
    expect(answers.map(({ response }) => response.status)).toEqual(statuses ?? [503, 401, 400, 429]);
    const { response, text, record } = answers.at(-1)!;
    expect(response.headers.get("retry-after") ?? /"retryDelay":"(\d+)s"/.exec(text)?.[1]).toBe("7");
    expect(record.refused).toBeUndefined();
  });
});
