/** A function of the language. */
export interface FunctionWord {
  readonly help: string;
  /** Whether it takes two or more numbers. Any other takes `count`, or one. */
  readonly takesMany?: boolean;
  readonly count?: number;
}

const fn = (word: FunctionWord): FunctionWord => word;

/** The declaration of each function. `OPERATORS` has their handlers. */
export const FUNCTIONS = {
  min: fn({ help: "The least of two or more numbers.", takesMany: true }),
  max: fn({ help: "The greatest of two or more numbers.", takesMany: true }),
  abs: fn({ help: "A number without its sign." }),
  sgn: fn({ help: "A number's sign, as -1, 0 or 1." }),
  floor: fn({ help: "Rounds down." }),
  ceil: fn({ help: "Rounds up." }),
  round: fn({ help: "Rounds to the nearest whole number, with halves going up." }),
  sqrt: fn({ help: "The square root." }),
  sin: fn({ help: "The sine of an angle in radians." }),
  cos: fn({ help: "The cosine of an angle in radians." }),
};

const taking = (count: number, help: string): FunctionWord => ({ help, count });

/** The functions that only a `<tagcade>` has. `LOGIC_OPERATORS` has their handlers. */
export const LOGIC_FUNCTIONS = {
  if: taking(3, "if(test, a, b) is a where the test is true, and else b. Only that one is worked out."),
  clamp: taking(3, "clamp(value, low, high) holds a value between two ends."),
  lerp: taking(3, "lerp(a, b, t) is a at 0, b at 1, and on the line between."),
  hypot: taking(2, "The length of a vector."),
  mod: taking(2, "The remainder, with the sign of the second number."),
  angle: taking(2, "The way of a vector, in degrees clockwise from up, from 0 up to 360."),
  noise: taking(1, "A fixed number from -1 to 1 for each whole number."),
};
