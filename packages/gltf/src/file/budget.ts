import type { ReadContext } from "@tagcade/model";

/** Counts in numbers that are about to be made for `place`, and fails if there are then too many. */
export type Spend = (numbers: number, place: string) => void;

/** A small file can use the same data over and over, so all that comes of one is bounded: a number for each byte that it may have. */
export function createBudget(context: ReadContext): Spend {
  const most = context.limits.fileBytes;
  let spent = 0;
  return (numbers, place) => {
    spent += numbers;
    if (spent > most) context.fail(`${place} is too large: with it, the file unpacks to more than ${most} numbers`);
  };
}
