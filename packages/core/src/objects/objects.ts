import type { GameDefinition } from "@tagcade/model";
import { Bodies } from "../bodies/bodies.js";
import { BODY, DRIVE } from "../bodies/fields.js";
import { createNames, type Names } from "../definition/names.js";
import { Events } from "../events/events.js";
import { State } from "../state/state.js";
import { Forces } from "./forces.js";
import { Headings } from "./headings.js";
import { Looks } from "./looks.js";
import { Starts } from "./starts.js";
import { createVariables, type Variables } from "./variables.js";

/** What every object is made of. */
export interface Objects {
  readonly definition: GameDefinition;
  readonly names: Names;
  readonly state: State;
  readonly events: Events;
  readonly bodies: Bodies;
  readonly variables: Variables;
  readonly headings: Headings;
  readonly forces: Forces;
  readonly looks: Looks;
  readonly starts: Starts;
}

export function createObjects(definition: GameDefinition): Objects {
  const names = createNames(definition);
  const state = new State(definition.objects.length * (BODY + DRIVE));
  const events = new Events(state);
  const bodies = new Bodies(definition, state, events);
  const looks = new Looks(definition, state, bodies);
  return {
    definition,
    names,
    state,
    events,
    bodies,
    variables: createVariables(definition, state),
    headings: new Headings(definition, state, bodies),
    forces: new Forces(definition, state, bodies),
    looks,
    starts: new Starts({ definition, names, state, events, bodies, looks }),
  };
}
