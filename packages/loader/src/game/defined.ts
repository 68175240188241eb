/** The record without its undefined fields, so that it equals itself after a trip through JSON. */
export function defined<T extends object>(record: T): T {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined)) as T;
}
