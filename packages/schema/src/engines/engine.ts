/** An error in libxml2's own words. */
export interface Complaint {
  readonly message: string;
  readonly line: number;
  /** Known only for text that is not well formed. */
  readonly column: number;
}

/** What an engine found: why the text is not XML, or else where it breaks the schema. */
export interface Verdict {
  readonly malformed?: Complaint;
  readonly invalid: readonly Complaint[];
}

/** A build of libxml2, holding the schema. */
export type Engine = (text: string) => Verdict;

/** libxml2's level for an error. Below it are warnings. */
export const ERROR_LEVEL = 2;
