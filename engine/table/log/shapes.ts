// The pieces that a stored shape is put together from.
import * as z from "zod/mini";

const count = z.int().check(z.minimum(0));

export const is = {
  text: z.string(),
  int: z.int(),
  count,
  seat: count,
  yesOrNo: z.boolean(),
  /** True, or absent. */
  flag: z.optional(z.literal(true)),
  oneOf: <const T extends string>(...values: T[]) => z.enum(values),
  list: z.array,
  record: <T extends z.ZodMiniType>(value: T) => z.record(z.string(), value),
  object: z.strictObject,
  /** An object whose other keys are passed over. */
  loose: z.object,
  either: z.union,
  optional: z.optional,
  nullable: z.nullable,
};

export type Fits<T> = z.infer<T>;
