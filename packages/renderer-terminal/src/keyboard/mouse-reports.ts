/** Where the mouse is, in cells from 0, and what its buttons did. */
export interface MouseReport {
  readonly type: "mouse";
  readonly column: number;
  readonly row: number;
  readonly click?: "press" | "release";
  readonly rightclick?: "press" | "release";
}

const LEFT_BUTTON = 0;
const RIGHT_BUTTON = 2;
/** The old encoding does not say which button came up. */
const ANY_RELEASE = 3;
const MOVE_WITH_NO_BUTTON = 35;
/** Shift, Alt and Ctrl. */
const MODIFIERS = 4 | 8 | 16;

/** Reads `CSI < button ; column ; row`, which ends in `m` for a release. */
export function sgrMouseReportOf(token: string): MouseReport | undefined {
  const [, code, column, row, last] = /<(\d{1,3});(\d{1,5});(\d{1,5})([Mm])$/.exec(token) ?? [];
  return last ? mouseReportOf(Number(code), Number(column), Number(row), last === "m") : undefined;
}

/** Reads `CSI M` and three bytes: the button, the column and the row, each plus 32. A place past 223 comes as 0. */
export function oldMouseReportOf(token: string): MouseReport {
  const numberAt = (index: number): number => (token.charCodeAt(index) || 256) - 32;
  return mouseReportOf(numberAt(3), numberAt(4), numberAt(5), false);
}

/** A terminal counts cells from 1. */
function mouseReportOf(code: number, column: number, row: number, isRelease: boolean): MouseReport {
  const place = { type: "mouse", column: column - 1, row: row - 1 } as const;
  const button = code & ~MODIFIERS;
  if (button === LEFT_BUTTON) return { ...place, click: isRelease ? "release" : "press" };
  if (button === RIGHT_BUTTON) return { ...place, rightclick: isRelease ? "release" : "press" };
  // A release outside the terminal may never be reported.
  return button === ANY_RELEASE || button === MOVE_WITH_NO_BUTTON
    ? { ...place, click: "release", rightclick: "release" }
    : place;
}
