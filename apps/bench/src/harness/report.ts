/** A figure to three significant digits. */
export const figure = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** Prints one measure, and what it was worked out from. */
export function report(measure: string, result: string, detail = ""): void {
  console.log(`  ${measure.padEnd(56)} ${result.padStart(14)}  ${detail}`.trimEnd());
}

/** Prints how many times one figure is another. */
export function reportRatio(measure: string, over: number, under: number, unit: string): void {
  report(measure, `${figure(over / under)} times`, `${figure(over)} ${unit} over ${figure(under)} ${unit}`);
}
