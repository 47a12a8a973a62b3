import clap from "picture:clapping-hands";
import sad from "picture:crying-face";
import wow from "picture:face-with-open-mouth";
import laugh from "picture:face-with-tears-of-joy";
import tea from "picture:teapot";
import think from "picture:thinking-face";
import type { Reaction } from "../connection/protocol";

export const REACTIONS: Readonly<Record<Reaction, string>> = { clap, laugh, wow, sad, think, tea };
