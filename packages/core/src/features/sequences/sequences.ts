import type { Sequence } from "@tagcade/model";
import { IN_STATE, type Site } from "../../commands/verb.js";
import { objectsWhere, perRole } from "../../definition/uses.js";
import { damaged } from "../../errors/errors.js";
import type { Feature } from "../../frame/feature.js";
import type { SequenceReport } from "../../frame/reports.js";
import { framesOf } from "../../logic/frames.js";
import { checkWhenRead, unreadable } from "../../state/section.js";
import { compileSequence, type Resume, type Running } from "./compile-sequence.js";
import { ENDED, fieldsOfPlan, LEFT, type Plan, planOf, WAIT } from "./plan.js";
import { reportWait } from "./report.js";

type Owner = { readonly sequences?: readonly Sequence[] };

/** The sequences of a role or a state. Their records follow one another. */
interface Planned {
  readonly sequences: readonly Sequence[];
  readonly plans: readonly Plan[];
  readonly offsets: readonly number[];
  /** Sequences have no names, so each field starts with the number of its own. */
  readonly fields: readonly string[];
  resumes: readonly Resume[];
}

const hasSequences = ({ sequences = [] }: Owner): boolean => sequences.length > 0;

function planAll({ sequences = [] }: Owner, canWait: boolean): Planned {
  const plans = sequences.map(({ commands }) => planOf(commands, canWait));
  const fields: string[] = [];
  const offsets = plans.map((plan, index) => {
    const own = fieldsOfPlan(plan);
    return fields.push(...own.map((field) => `${index + 1}.${field}`)) - own.length;
  });
  return { sequences, plans, offsets, fields, resumes: [] };
}

function checkStored(section: string, { plans, offsets }: Planned, slots: Float64Array, at: number): void {
  plans.forEach(({ waits }, index) => {
    const [wait, left] = [WAIT, LEFT].map((field) => slots[at + offsets[index] + field]);
    if (!Number.isInteger(wait) || wait < ENDED || wait > waits.length)
      throw unreadable(section, "has a sequence at a <wait> that it does not have");
    if (!Number.isInteger(left) || left < 0) throw unreadable(section, "has a <wait> that is no count of frames");
  });
}

/** `<sequence>`, of objects and of states. */
export const sequences: Feature<"wait"> = {
  name: "sequences",
  verbs: ["wait"],
  isUsedBy: ({ roles, states }) => roles.some(hasSequences) || states.some(hasSequences),

  start(parts) {
    const { definition, names, state, bodies, resets, stack, plugins } = parts;
    framesOf(parts);
    const canWait = !plugins.some(({ verbs }) => verbs?.some(({ type }) => type === "wait"));
    const byRole = definition.roles.map((role) => planAll(role, canWait));
    const byState = definition.states.map((each) => planAll(each, canWait));
    const ofObjects = state.addTable("sequences", definition.objects, ({ role }) => byRole[role].fields);
    const ofStates = state.addTable(
      "stateSequences",
      definition.states,
      (each) => byState[definition.states.indexOf(each)].fields,
    );
    const owners = objectsWhere(definition, (_, object) => ofObjects[object] >= 0);
    /** How many of the owners have had their turn in this frame. */
    let done = 0;
    /** The state whose turn follows theirs, once that is known. */
    let top = -1;
    /** Where the records are of the owner whose sequence is running, until that owner is started afresh. */
    let runningAt = -1;
    const running: Running = {
      isAfresh: () => runningAt < 0,
      isActive: (self) => (self < 0 ? stack.top === top : bodies.isActive(self)),
    };

    function takeTurn({ resumes, offsets }: Planned, self: number, at: number): void {
      for (let index = 0; index < resumes.length && running.isActive(self); index++) {
        runningAt = at;
        resumes[index](self, at + offsets[index]);
      }
    }

    function runSequencesBefore(end: number): void {
      while (done < owners.length && owners[done] < end) {
        const object = owners[done++];
        takeTurn(byRole[names.roleOf[object]], object, ofObjects[object]);
      }
      if (end === bodies.count && top < 0) top = stack.top;
    }

    function endTurns(): void {
      done = 0;
      top = -1;
    }

    function runOtherSequences(): void {
      runSequencesBefore(bodies.count);
      takeTurn(byState[top], -1, ofStates[top]);
      endTurns();
    }

    function restart({ fields }: Planned, at: number): void {
      if (at < 0) return;
      state.slots.fill(0, at, at + fields.length);
      if (at === runningAt) runningAt = -1;
    }

    function compileAll(planned: Planned, site: Site): void {
      planned.resumes = planned.plans.map((plan) => compileSequence(parts, plan, site, running));
    }

    function reportOn(
      planned: Planned,
      at: number,
      owner: Pick<SequenceReport, "object" | "state" | "paused">,
    ): SequenceReport[] {
      return planned.plans.flatMap((plan, index) => {
        const report = reportWait(planned.sequences[index], plan, state.slots, at + planned.offsets[index]);
        return report ? { ...owner, ...report } : [];
      });
    }

    const reportAll = (): SequenceReport[] => [
      ...Array.from(owners).flatMap((object) =>
        reportOn(byRole[names.roleOf[object]], ofObjects[object], {
          object: names.nameOf(object),
          paused: !bodies.isActive(object),
        }),
      ),
      // A state that has left the stack keeps its records, but can only start afresh.
      ...definition.states.flatMap(({ name }, index) =>
        stack.states.includes(index)
          ? reportOn(byState[index], ofStates[index], { state: name, paused: index !== stack.top })
          : [],
      ),
    ];

    checkWhenRead(state.sections, "sequences", ({ slots }) => {
      for (const object of owners) checkStored("sequences", byRole[names.roleOf[object]], slots, ofObjects[object]);
    });
    checkWhenRead(state.sections, "stateSequences", ({ slots }) =>
      byState.forEach((planned, index) => void checkStored("stateSequences", planned, slots, ofStates[index])),
    );
    resets.onRestore.push((object) => restart(byRole[names.roleOf[object]], ofObjects[object]));
    resets.onGameReset.push(() => byState.forEach((planned, index) => void restart(planned, ofStates[index])));
    stack.onEnter.push((index) => restart(byState[index], ofStates[index]));
    return {
      refresh: endTurns,
      stages: { runSequencesBefore, runOtherSequences },
      services: { sequences: reportAll },
      compile() {
        perRole(definition, (_, sample) => compileAll(byRole[names.roleOf[sample]], { place: "timer", sample }));
        for (const planned of byState) compileAll(planned, IN_STATE);
      },
      verbs: {
        /** A plan takes out each that can be waited at. */
        wait(_, { source }) {
          throw damaged("definition", `the <wait> of line ${source.line} stands where nothing can wait`);
        },
      },
    };
  },
};
