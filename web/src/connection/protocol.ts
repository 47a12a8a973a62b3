import type * as generated from "../generated/table";

export type * from "../generated/table";
export type Reaction = generated.Reacted["reaction"];
export type Level = NonNullable<generated.Player["bot"]>;
