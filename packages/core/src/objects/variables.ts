import type { GameDefinition, Variable } from "@tagcade/model";
import type { State } from "../state/state.js";
import type { FieldNames } from "../state/tables.js";

const namesOf = (variables: readonly Variable[]): string[] => variables.map(({ name }) => name);

/** Where the globals, and each object's variables, are among the slots. */
export interface Variables {
  readonly globals: number;
  readonly places: Int32Array;
}

export function createVariables({ variables, objects }: GameDefinition, state: State): Variables {
  const ofRole: FieldNames[] = [];
  return {
    globals: state.addRecord("globals", namesOf(variables)),
    places: state.addTable("variables", objects, (object) => (ofRole[object.role] ??= namesOf(object.variables))),
  };
}
