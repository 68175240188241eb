/** Something that the playground will not do. Its message is written for the person who asked. */
export class Refusal extends Error {
  override readonly name = "Refusal";
}
