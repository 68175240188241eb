import { COMMANDS, type Plugin, type Verb } from "@tagcade/model";
import { type Handlers, handlersOf } from "../../errors/plugin-handlers.js";

/** Whether no plug-in may have a verb. Those of logic are not among these, since plug-ins had them first. */
export const isReserved = (type: string): boolean => Object.hasOwn(COMMANDS, type);

/** The verbs of some plug-ins, by type. */
export const verbsOf = (plugins: readonly Plugin[]): Handlers<Verb> =>
  handlersOf(plugins, ({ verbs }) => verbs, isReserved);
