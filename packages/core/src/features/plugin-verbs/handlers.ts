import { commandNamed, type Plugin, type Verb } from "@tagcade/model";
import { type Handlers, handlersOf } from "../../errors/plugin-handlers.js";

export const isBuiltInVerb = (type: string): boolean => commandNamed(type) !== undefined;

/** The verbs of some plug-ins, by type. */
export const verbsOf = (plugins: readonly Plugin[]): Handlers<Verb> =>
  handlersOf(plugins, ({ verbs }) => verbs, isBuiltInVerb);
