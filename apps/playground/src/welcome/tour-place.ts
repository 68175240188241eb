const KEY = "tagcade.tour";

export interface TourPlace {
  /** The id of the draft that the tour is building. */
  readonly draft: string;
  readonly step: number;
}

/** Where the tour has got to. If the browser keeps nothing, the tour only does not outlast the page. */
export const tourPlace = {
  read(): TourPlace | undefined {
    try {
      const { draft, step } = JSON.parse(localStorage.getItem(KEY) ?? "");
      return { draft: String(draft), step: Number(step) || 0 };
    } catch {
      return undefined;
    }
  },
  write(place: TourPlace | undefined): void {
    try {
      if (place) localStorage.setItem(KEY, JSON.stringify(place));
      else localStorage.removeItem(KEY);
    } catch {}
  },
};
