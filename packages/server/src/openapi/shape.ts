import { z } from "zod";

/** A schema for every field, so that a new one does not compile without its own. */
type Fields<Value> = { [Name in keyof Required<Value>]: z.ZodType<Value[Name]> };

/** The schema of one of the engine's types. */
export function shape<Value>(fields: Fields<Value>): z.ZodType<Value> {
  return z.object(fields as z.ZodRawShape) as unknown as z.ZodType<Value>;
}

/** Stands for `Value` where a schema says less than the type does. */
export function loosely<Value>(schema: z.ZodType): z.ZodType<Value> {
  return schema as z.ZodType<Value>;
}

export const text = z.string();
export const texts = z.array(text);
export const whole = z.number().meta({ type: "integer" });
export const time = z.string().meta({ format: "date-time" });
export const json = loosely<never>(z.unknown());
export const jsonObject = loosely<never>(z.looseObject({}));
