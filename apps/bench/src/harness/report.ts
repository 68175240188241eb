import type { Series } from "./series.js";

/** A figure to three significant digits. */
export const figure = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** Prints one measure, and what it was worked out from. */
export function report(measure: string, result: string, detail = ""): void {
  console.log(`  ${measure.padEnd(56)} ${result.padStart(14)}  ${detail}`.trimEnd());
}

/** Prints how many times one figure is another in the median round, and the median of each. */
export function reportRatio(measure: string, over: Series, under: Series, unit: string): void {
  const detail = `${figure(over.median)} ${unit} over ${figure(under.median)} ${unit}`;
  report(measure, `${figure(over.over(under).median)} times`, detail);
}
