import { agent, ask, type Model, update, type Workflow, workflow } from "@waystate/core";
import { type AnyStateMachine, assign, setup } from "xstate";
import { z } from "zod";
import { experiences, flights, hotels } from "./travel-offers.js";

type Offer = Record<string, string>;

interface Trip {
  flights: Offer[];
  hotels: Offer[];
  experiences: Offer[];
  itinerary: { flight?: Offer; hotel?: Offer; experience?: Offer };
  planning_step: string;
  active_agent: string;
}

/** A child workflow: an agent advises, and the user picks an offer by its `key`. A cancel picks none. */
function specialist(model: Model, id: string, offers: Offer[], key: string): AnyStateMachine {
  const names = offers.flatMap((offer) => offer[key] ?? []);
  return setup({
    types: { context: {} as { chosen?: Offer } },
    actors: {
      advise: agent({ name: `${id}_adviser`, model, instructions: "Recommend one of these, in a sentence." }),
      choose: ask({
        schema: z.object({ [key]: z.enum(names, "Choose one") }),
        message: `${names.join(" or ")}?`,
        data: () => offers,
      }),
    },
  }).createMachine({
    id,
    context: {},
    output: ({ context }) => context.chosen,
    initial: "advising",
    states: {
      advising: { invoke: { src: "advise", input: { offers }, onDone: "choosing" } },
      choosing: {
        invoke: {
          src: "choose",
          onDone: {
            target: "done",
            actions: assign({
              chosen: ({ event }) => offers.find((each) => each[key] === event.output[key]),
            }),
          },
          onError: "done",
        },
      },
      done: { type: "final" },
    },
  });
}

/** Workflows inside a workflow. Each shows as a subagent, and an answer goes to the one that asked. */
export function subgraphs(model: Model): Workflow {
  const machine = setup({
    types: { context: {} as Trip },
    actors: {
      flights: workflow(specialist(model, "flights", flights, "airline")),
      hotels: workflow(specialist(model, "hotels", hotels, "name")),
      experiences: workflow(specialist(model, "experiences", experiences, "name")),
      supervisor: agent({ name: "supervisor", model, instructions: "Sum up this itinerary for the user." }),
    },
  }).createMachine({
    id: "subgraphs",
    description:
      'Plans a sample trip to Lisbon with three specialists, each of which asks the user to choose. Try "Plan my trip".',
    context: { flights: [], hotels: [], experiences: [], itinerary: {}, planning_step: "", active_agent: "" },
    initial: "flights",
    states: {
      flights: {
        entry: assign({ flights, planning_step: "flights", active_agent: "flights" }),
        invoke: {
          src: "flights",
          onDone: {
            target: "hotels",
            actions: update((trip, { event }) => (trip.itinerary.flight = event.output)),
          },
        },
      },
      hotels: {
        entry: assign({ hotels, planning_step: "hotels", active_agent: "hotels" }),
        invoke: {
          src: "hotels",
          onDone: {
            target: "experiences",
            actions: update((trip, { event }) => (trip.itinerary.hotel = event.output)),
          },
        },
      },
      experiences: {
        entry: assign({ experiences, planning_step: "experiences", active_agent: "experiences" }),
        invoke: {
          src: "experiences",
          onDone: {
            target: "summing",
            actions: update((trip, { event }) => (trip.itinerary.experience = event.output)),
          },
        },
      },
      summing: {
        entry: assign({ planning_step: "complete", active_agent: "supervisor" }),
        invoke: { src: "supervisor", input: ({ context: { itinerary } }) => ({ itinerary }), onDone: "done" },
      },
      done: { type: "final" },
    },
  });
  return workflow(machine, { state: (trip) => trip, onFinished: "restart" });
}
