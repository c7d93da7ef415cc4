import type { ModelTool } from "../model.js";

const LEGAL = /^[A-Za-z_][\w-]{0,63}$/;

/** The names that one request gives its tools. Gemini takes none that starts with a digit or a hyphen. */
export class ToolNames {
  readonly #sent = new Map<string, string>();
  readonly #own = new Map<string, string>();

  constructor(tools: ModelTool[]) {
    for (const { name } of tools) {
      if (LEGAL.test(name)) continue;
      let sent = this.sent(name);
      for (let n = 2; this.#own.has(sent) || tools.some((tool) => tool.name === sent); n++)
        sent = `_${n}_${name}`.slice(0, 64);
      this.#sent.set(name, sent);
      this.#own.set(sent, name);
    }
  }

  /** An earlier call may have any name: a provider refuses a whole history over one that its own model made up. */
  sent(name: string): string {
    if (LEGAL.test(name)) return name;
    const plain = name.replaceAll(/[^\w-]/g, "_").replace(/^(?![A-Za-z_])/, "_");
    return this.#sent.get(name) ?? plain.slice(0, 64);
  }

  /** The name by which the agent knows a tool that the model has called. */
  own(name: string): string {
    return this.#own.get(name) ?? name;
  }
}
