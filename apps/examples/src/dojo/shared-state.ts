import { agent, type Model, tool, type Workflow, workflow } from "@waystate/core";
import { z } from "zod";

export const Recipe = z.object({
  title: z.string().default(""),
  skill_level: z.string().default("Beginner").describe("Beginner, Intermediate or Advanced"),
  cooking_time: z.string().default("30 min").describe("5 min, 15 min, 30 min, 45 min or 60+ min"),
  special_preferences: z.array(z.string()).default([]),
  ingredients: z.array(z.object({ icon: z.string(), name: z.string(), amount: z.string() })).default([]),
  instructions: z.array(z.string()).default([]),
});
export type Recipe = z.infer<typeof Recipe>;

const updateRecipe = tool({
  description: "Replace the recipe. Send all of it, with the parts that stay the same.",
  input: z.object({ recipe: Recipe }),
  idempotent: true,
  async run({ input, update }) {
    await update((state: { recipe: Recipe }) => {
      state.recipe = input.recipe;
    });
    return "The user now sees the new recipe.";
  },
});

/** State that both sides write: `editable` takes the client's edits, and `showState` shows them to the model. */
export function sharedState(model: Model): Workflow {
  const cook = agent({
    name: "shared_state",
    description: 'Improves a recipe in its state, which a front end can edit too. Try "Add ginger".',
    model,
    instructions: "Improve the recipe with update_recipe. Keep the user's own changes, and say what you did.",
    showState: true,
    tools: { update_recipe: updateRecipe },
  });
  return workflow(cook, { editable: { recipe: Recipe.default(Recipe.parse({})) } });
}
