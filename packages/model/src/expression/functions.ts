/** A function of the language. */
export interface FunctionWord {
  readonly help: string;
  /** Whether it takes two or more numbers. Any other takes one. */
  readonly takesMany?: boolean;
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
