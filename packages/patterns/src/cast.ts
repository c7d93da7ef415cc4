import { WaystateError } from "@waystate/core";
import { agentOf, type Exit, type ExitOutput, traitsOf, withExits, withTraits } from "@waystate/core/extend";
import type { AnyActorLogic, AnyStateMachine } from "xstate";
import { badDefinition, checkChoice, checkNames } from "./definition.js";
import type { PatternOptions } from "./options.js";
import { type ReviewOptions, reviewQuestion } from "./review.js";
import { seat, type Takes } from "./seat.js";

/** An agent, a pattern or a workflow, before a pattern has given it a part. */
export interface Member {
  name: string;
  /** Its name, made safe for a state, a child and a tool. */
  key: string;
  description: string | undefined;
  source: AnyActorLogic;
  takes: Takes;
}

/** A member that is ready to be invoked. */
export interface Participant extends Member {
  logic: AnyActorLogic;
  /** Names its output in a note. */
  label: string;
  /** Whether other agents find its output in the transcript. */
  inTranscript: boolean;
  /** Whether its output must not leave the server. */
  secret: boolean;
  /** Whether the client saw nothing of it, though its output may be shown. */
  unseen: boolean;
  reviewed: boolean;
  /** What its `logic` has ended with. */
  read(output: unknown): ExitOutput;
}

export interface Part {
  /** Whether its output is always the pattern's, so that it may stream under `show: "result"`. */
  final?: boolean;
  /** Whether it runs beside others, and must not read what they say. */
  branch?: boolean;
  exits?: Record<string, Exit>;
  guidance?: string;
}

export interface Casting {
  lead?: AnyActorLogic;
  /** The names of the pattern's own states and actors. */
  reserved?: string[];
  /** Whether a member may be a task. */
  items?: boolean;
  /** Whether a member may be listed again. Its later states are numbered. */
  repeats?: boolean;
}

/** The members of one pattern, checked against each other and against its options. */
export class Cast {
  /** Those of the `agents` option, in order. */
  readonly members: [Member, ...Member[]];
  /** The aggregator or the manager. */
  readonly lead: Member | undefined;
  readonly #options: PatternOptions;

  constructor(
    options: PatternOptions,
    agents: readonly AnyActorLogic[],
    { lead, reserved = [], items = false, repeats = false }: Casting = {},
  ) {
    const { name, show = "all" } = options;
    if (!name) throw new WaystateError("INVALID_WORKFLOW", "A pattern needs a name.");
    const [first, ...rest] = (Array.isArray(agents) ? agents : []).map((logic: AnyActorLogic, index) => {
      const member = memberOf(name, logic, items);
      const earlier = repeats ? agents.slice(0, index).filter((other) => other === logic).length : 0;
      return earlier > 0 ? { ...member, key: `${member.key}_${earlier + 1}` } : member;
    });
    if (!first) throw badDefinition(name, 'needs a list of at least one participant in "agents".');
    this.members = [first, ...rest];
    this.lead = lead && memberOf(name, lead, false);
    this.#options = options;

    const all = this.lead ? [...this.members, this.lead] : this.members;
    for (const member of all) {
      const twin = all.find((other) => other !== member && other.key === member.key);
      if (twin)
        throw badDefinition(
          name,
          `cannot tell its participants "${member.name}" and "${twin.name}" apart. Rename one.`,
        );
      if (["done", "declined", "__proto__", ...reserved].includes(member.key)) {
        throw badDefinition(name, `uses the name "${member.key}" itself. Rename that participant.`);
      }
    }
    const names = all.map((member) => member.name);
    if (typeof show === "string") checkChoice(name, "show", show, ["all", "result"]);
    else checkNames(name, "show", show, names);
    checkNames(name, "review", this.#review.after, names);
  }

  get names(): string[] {
    return this.members.map(({ name }) => name);
  }

  /** The members and what they are for, as a model is told. */
  get roster(): string {
    return this.members
      .map(({ name, description }) => `- ${name}${description ? `: ${description}` : ""}`)
      .join("\n");
  }

  /** Whether the pattern should say a result that `author`, or else a function, has produced. */
  announces(author?: Participant): boolean {
    return typeof (this.#options.show ?? "all") === "string" && (author?.unseen ?? true);
  }

  participant(
    member: Member,
    { final = false, branch = false, exits = {}, guidance }: Part = {},
  ): Participant {
    const { name, source, takes } = member;
    const { show = "all" } = this.#options;
    const traits = traitsOf(source);
    const { after, message, ...rules } = this.#review;
    const reviewed = after.includes(name);
    const chosen = show === "result" ? final && !reviewed : show === "all" || show.includes(name);
    const visible = chosen && !traits.private;

    const exiting = Object.keys(exits).length > 0 ? withExits(source, exits, guidance) : undefined;
    const hasExits = exiting !== undefined;
    const own = withTraits(exiting ?? source, { name, ...(!visible && { hidden: true }) });
    const review = reviewed
      ? {
          message: message?.(name) ?? reviewQuestion(`the output of ${name}`),
          rules,
          schema: agentOf(traits)?.output,
        }
      : undefined;
    const secret = traits.private === true || traits.output === "private";
    const said = traits.agent ? !agentOf(traits)?.output : traits.output === "said";
    const logic =
      review || takes === "text"
        ? seat({ logic: own, takes, hasExits, visible: visible && !secret, review })
        : own;
    return {
      ...member,
      logic: branch ? withTraits(logic, { branch }) : logic,
      label: reviewed ? `${name}, as approved by a reviewer` : name,
      inTranscript: said && !secret && !reviewed,
      secret,
      // A task says nothing, whether it is shown or not.
      unseen: !secret && (!visible || takes === "item"),
      reviewed,
      read: (output) => (hasExits ? (output as ExitOutput) : { output }),
    };
  }

  get #review(): ReviewOptions {
    const { review = [] } = this.#options;
    return typeof review === "object" && "after" in review ? review : { after: review };
  }
}

function memberOf(pattern: string, source: AnyActorLogic, items: boolean): Member {
  if (typeof source?.transition !== "function") {
    throw badDefinition(pattern, "has a participant that is not an agent, a pattern or a workflow.");
  }
  const traits = traitsOf(source);
  const config = "root" in source ? (source as AnyStateMachine).config : undefined;
  if (!config && !items)
    throw badDefinition(pattern, "has a participant that is not a machine. Invoke it from one.");
  const name =
    traits.name ??
    (config ? config.id : (traits.leaf?.type === "work" && traits.leaf.name?.(undefined)) || "task");
  if (!name) throw badDefinition(pattern, "has a participant without a name. Give that machine an id.");
  return {
    name,
    key: name.replace(/[^\p{L}\p{N}_-]/gu, "_"),
    description: traits.description ?? config?.description,
    source,
    takes: traits.format ? "brief" : config ? "text" : "item",
  };
}
