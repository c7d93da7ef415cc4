import { type Client, ClientError, createClient, type Turn } from "@waystate/client";
import { CliError, EXIT } from "../failure.js";
import type { Output } from "../output.js";
import { promptInterrupt } from "./prompt-interrupt.js";
import { Terminal } from "./terminal.js";
import { Transcript } from "./transcript.js";

export interface ChatOptions {
  thread?: string;
  header?: [name: string, value: string][];
}

/** Sends each line of the input as a message, or as the answer to an interrupt that is open. */
export async function chat(url: string, { thread, header = [] }: ChatOptions, output: Output): Promise<void> {
  const client = createClient({ url, threadId: thread, headers: Object.fromEntries(header) });
  const terminal = new Terminal();
  const transcript = new Transcript(client, terminal);

  async function follow(turn: Turn, history = false): Promise<void> {
    terminal.onBreak = () => {
      // A second Ctrl+C gives up on a server that does not answer the first.
      terminal.onBreak = () => void client.disconnect();
      client.cancel().catch(() => client.disconnect());
    };
    try {
      if (output.json) for await (const event of turn) output.report(event, "");
      else await transcript.print(turn, { history });
      if ((await turn).outcome === "cancelled") terminal.remark("[Stopped]");
    } catch (error) {
      if (error instanceof ClientError && error.code === "HTTP_ERROR" && error.status === 404) {
        const message = `There is no AG-UI endpoint at this URL (HTTP 404). That of a workflow looks like ${new URL(url).origin}/agents/NAME.`;
        throw new CliError(error.code, message);
      }
      // A person can try again. A script's next line was written for a thread that got further than this.
      if (!terminal.interactive || !(error instanceof ClientError)) throw error;
      output.failure({ code: error.code, message: error.message });
    } finally {
      terminal.onBreak = undefined;
    }
  }

  try {
    terminal.remark(`Thread ${client.threadId}`);
    if (terminal.interactive) terminal.remark("/state shows the state, Ctrl+C stops a reply, /exit leaves.");
    if (thread !== undefined && (await isWaystate(client))) await follow(client.connect(), true);
    for (
      let turn = await nextTurn(client, terminal, output);
      turn;
      turn = await nextTurn(client, terminal, output)
    )
      await follow(turn());
  } finally {
    terminal.close();
  }
  if (client.getSnapshot().interrupts.length > 0) {
    terminal.remark(`An interrupt is open on thread ${client.threadId}.`);
    process.exitCode = EXIT.paused;
  }
}

/** Reads input until it calls for a turn. That comes as a function, since awaiting a turn waits for its end. */
async function nextTurn(
  client: Client,
  terminal: Terminal,
  output: Output,
): Promise<(() => Turn) | undefined> {
  const { interrupts, state } = client.getSnapshot();
  const [interrupt] = interrupts;
  if (interrupt) {
    const answer = await promptInterrupt(interrupt, terminal);
    return answer && (() => client.answer({ [interrupt.id]: answer }));
  }
  for (;;) {
    const line = await terminal.ask("> ");
    if (line === undefined || line === "/exit") return undefined;
    if (line === "/state") output.report({ state }, JSON.stringify(state, undefined, 2));
    else if (line !== "") return () => client.send(line);
  }
}

/** Another server would take a request with no message for a reason to run. */
async function isWaystate(client: Client): Promise<boolean> {
  const capabilities = await client.capabilities().catch(() => undefined);
  return capabilities?.identity?.type === "waystate";
}
