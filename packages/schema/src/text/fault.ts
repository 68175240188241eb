/** Something wrong at an offset into the text. */
export interface Fault {
  readonly code: string;
  readonly message: string;
  readonly offset: number;
}

/** Thrown at text that no engine may be given. */
export class Refusal extends Error implements Fault {
  constructor(
    readonly code: string,
    message: string,
    readonly offset = 0,
  ) {
    super(message);
  }
}
