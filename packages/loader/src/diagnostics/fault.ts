import type { FaultDetails } from "@tagcade/model";
import type { Code } from "./codes.js";

/** An error that has no place yet. Whoever knows the element catches it and reports it there. */
export class Fault {
  constructor(
    readonly message: string,
    readonly details: FaultDetails = {},
  ) {}
}

/** The details of a built-in fault, with its code held to the table. */
export function coded(code: Code, near?: string): FaultDetails {
  return { code, near };
}
