import { agent, type Model, tool, type Workflow, workflow } from "@waystate/core";
import { z } from "zod";

const getWeather = tool({
  description: "Get the weather at a location. The figures are samples, in Celsius and km/h.",
  input: z.object({ location: z.string() }),
  readOnly: true,
  run: () => ({ temperature: 18, conditions: "cloudy", humidity: 64, wind_speed: 14, feels_like: 17 }),
});

/** A tool that runs on the server. The client sees the call and its JSON result, and draws a card from them. */
export function backendToolRendering(model: Model): Workflow {
  return workflow(
    agent({
      name: "backend_tool_rendering",
      description: 'Looks up sample weather with a tool on the server. Try "What is the weather in Oslo?"',
      model,
      instructions:
        "Answer questions about the weather. The user sees each result, so keep it to a sentence, and say that it is a sample.",
      tools: { get_weather: getWeather },
    }),
  );
}
