/** What every object has besides its variables. */
export interface PropertyWord {
  readonly help: string;
  /** Whether a command can change it. */
  readonly isWritable?: boolean;
  /** The trait without which an object's is always 0, and cannot be changed. */
  readonly needs?: "heading";
  /** Whether it comes and goes from frame to frame, and so is no measure of progress. */
  readonly isFleeting?: boolean;
  /** Whether only a `<tagcade>` has it. */
  readonly needsShort?: boolean;
}

const property = (word: PropertyWord): PropertyWord => word;

const blocked = (side: string): PropertyWord => ({
  help: `1 if <stick/> held its ${side} side in the last frame, and else 0.`,
  isFleeting: true,
});

/** The declaration of each property, as `owner.name` reads it. */
export const PROPERTIES = {
  width: property({ help: "The width of its box." }),
  height: property({ help: "The height of its box." }),
  x: property({ help: "Where the left side of its box is.", isWritable: true }),
  y: property({ help: "Where the top of its box is.", isWritable: true }),
  vx: property({ help: "Its speed to the right, in pixels a frame.", isWritable: true, isFleeting: true }),
  vy: property({ help: "Its speed downward, in pixels a frame.", isWritable: true, isFleeting: true }),
  heading: property({ help: "Degrees clockwise from up.", isWritable: true, needs: "heading" }),
  "blocked.top": blocked("top"),
  "blocked.bottom": blocked("bottom"),
  "blocked.left": blocked("left"),
  "blocked.right": blocked("right"),
  cx: property({ help: "Where the middle of its box is, across.", isWritable: true, needsShort: true }),
  cy: property({ help: "Where the middle of its box is, downward.", isWritable: true, needsShort: true }),
  speed: property({ help: "The length of its velocity.", isWritable: true, isFleeting: true, needsShort: true }),
  course: property({
    help: "The way of its velocity, in degrees clockwise from up.",
    isWritable: true,
    isFleeting: true,
    needsShort: true,
  }),
  look: property({ help: "The number of its present look, from 0.", isWritable: true, needsShort: true }),
  index: property({ help: "Its place among its grid's cells or its group's members, from 0.", needsShort: true }),
  age: property({
    help: "The seconds that it has been active since it came into play.",
    isFleeting: true,
    needsShort: true,
  }),
};

/** The name of a property. */
export type Field = keyof typeof PROPERTIES;

/** The names of the properties that a `<tagcade>` has. */
export const SHORT_FIELDS = Object.keys(PROPERTIES) as readonly Field[];

/** The names of the properties that every game has. */
export const FIELDS: readonly Field[] = SHORT_FIELDS.filter((name) => !PROPERTIES[name].needsShort);
