/** The whole page, cut where its title and its cargo go. `build.mjs` writes it. */
export const TEMPLATE: readonly [beforeTitle: string, beforeCargo: string, rest: string];
