import type { JointFile, ReadContext, Vector3 } from "@tagcade/model";
import type { Words } from "./words.js";

const CHANNELS = ["Xposition", "Yposition", "Zposition", "Xrotation", "Yrotation", "Zrotation"] as const;

/** What one number of each frame does to a joint. */
export interface Channel {
  readonly turns: boolean;
  readonly axis: number;
}

export interface Bone extends JointFile {
  end?: Vector3;
  readonly channels: readonly Channel[];
}

function readOffset(words: Words): Vector3 {
  words.expect("{");
  words.expect("OFFSET");
  const next = (): number => words.number("a number of an OFFSET");
  return [next(), 0 - next(), 0 - next()];
}

function readChannels(words: Words): Channel[] {
  if (words.peek() !== "CHANNELS") return [];
  words.expect("CHANNELS");
  const length = words.number("the number of channels");
  if (!Number.isInteger(length) || length < 0) words.fail(`a joint cannot have ${length} channels`);
  const channels: Channel[] = [];
  while (channels.length < length) {
    const index = CHANNELS.indexOf(words.expect(...CHANNELS));
    channels.push({ turns: index > 2, axis: index % 3 });
  }
  return channels;
}

/** The joints in the file's order, on Tagcade's axes. It takes the word `MOTION` too. */
export function readHierarchy(words: Words, { limits }: ReadContext): Bone[] {
  if (!"HIERARCHY".startsWith(words.peek())) words.fail('this is no BVH file, since those start with "HIERARCHY"');
  words.expect("HIERARCHY");
  const bones: Bone[] = [];
  let open = -1;
  for (let word: string = words.expect("ROOT"); word !== "MOTION"; ) {
    if (word === "}") open = bones[open].parent;
    else if (word === "End") {
      words.expect("Site");
      words.name();
      const end = readOffset(words);
      bones[open].end ??= end;
      words.expect("}");
    } else {
      if (bones.length >= limits.nodes) words.fail(`there are more than ${limits.nodes} joints`);
      const name = words.name() || `node${bones.length}`;
      const position = readOffset(words);
      open = bones.push({ name, parent: open, position, rotation: [0, 0, 0, 1], channels: readChannels(words) }) - 1;
    }
    word = open < 0 ? words.expect("ROOT", "MOTION") : words.expect("JOINT", "End", "}");
  }
  return bones;
}
