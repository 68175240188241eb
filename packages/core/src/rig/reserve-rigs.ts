import type { Plugin } from "@tagcade/model";
import { Mixer } from "../clips/mixer.js";
import { lessonSection, playingSection, type StoredSpan } from "../clips/sections.js";
import { spansOf } from "../clips/troupe.js";
import { JOINT, JOINT_FIELDS, Pose } from "../pose/pose.js";
import type { Skeleton } from "../pose/skeleton.js";
import type { State } from "../state/state.js";
import { type Owner, tableSection } from "../state/tables.js";
import { LiveRig } from "./live-rig.js";

/** A rig that is to live in a state, and what goes before its paths in the names that are stored. */
interface Tenant {
  readonly skeleton: Skeleton;
  readonly prefix: string;
}

/** A part with no name is stored under its index among its rig's parts. */
const storedName = ({ skeleton, prefix }: Tenant, part: number): string =>
  prefix + (skeleton.parts[part].name === undefined ? `#${part}` : skeleton.paths.of(part));

/** Asks a state for room for some rigs. Gives what starts them, once it is sealed. */
export function reserveRigs(
  state: State,
  plugins: readonly Plugin[],
  tenants: readonly Tenant[],
  framerate: number,
): () => LiveRig[] {
  const keep = state.addDocuments("behaviours");
  const firsts = tenants.map(({ skeleton }) => state.reserve(skeleton.joints.length * JOINT));
  // The names are worked out only when a snapshot is stored or read.
  const joints = tenants.flatMap((tenant) => tenant.skeleton.joints.map((part) => new StoredJoint(tenant, part)));
  state.sections.push(
    tableSection("joints", "slots", joints, (visit) => {
      for (let owner = 0; owner < joints.length; owner++)
        visit({ owner, at: firsts[0] + owner * JOINT, fields: JOINT_FIELDS });
    }),
  );
  const spans = tenants.map((tenant) =>
    spansOf(tenant.skeleton).map(
      (span): StoredSpan => ({
        ...span,
        skeleton: tenant.skeleton,
        playingAt: state.lists.push([]) - 1,
        lessonsAt: state.lists.push([]) - 1,
        nameOf: (part) => storedName(tenant, part),
      }),
    ),
  );
  const allSpans = spans.flat();
  if (allSpans.length > 0) state.sections.push(playingSection(allSpans, framerate), lessonSection(allSpans));
  return () =>
    tenants.map((tenant, index) => {
      const { skeleton } = tenant;
      const pose = new Pose(
        skeleton,
        state.slots.subarray(firsts[index], firsts[index] + skeleton.joints.length * JOINT),
      );
      const own = spans[index].map(({ first, end, playingAt, lessonsAt }) => ({
        first,
        end,
        playing: state.lists[playingAt],
        lessons: state.lists[lessonsAt],
      }));
      const mixer = own.length > 0 ? new Mixer(pose, own, framerate) : undefined;
      return new LiveRig(pose, mixer, { state, plugins, keep: (part, start) => keep(storedName(tenant, part), start) });
    });
}

class StoredJoint implements Owner {
  readonly #tenant: Tenant;
  readonly #part: number;

  constructor(tenant: Tenant, part: number) {
    this.#tenant = tenant;
    this.#part = part;
  }

  get name(): string {
    return storedName(this.#tenant, this.#part);
  }
}
