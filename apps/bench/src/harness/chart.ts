import { figure } from "./report.js";

/** The frame times of one scene, in microseconds. The first engine is ours. */
export interface ChartGroup {
  readonly title: string;
  readonly bars: readonly { readonly engine: string; readonly microseconds: number }[];
}

const [LEFT, LONGEST, ROW] = [130, 440, 20];

/** An SVG of steps a second. Each scene has its own scale, on which the fastest engine fills the width. */
export function chartOf(groups: readonly ChartGroup[]): string {
  const rows: string[] = [];
  let y = 8;
  for (const { title, bars } of groups) {
    const fastest = Math.min(...bars.map(({ microseconds }) => microseconds));
    y += ROW + 6;
    rows.push(`<text x="12" y="${y - 8}" font-weight="bold">${title}: steps a second</text>`);
    bars.forEach(({ engine, microseconds }, index) => {
      const length = Math.max(1, Math.round((LONGEST * fastest) / microseconds));
      rows.push(
        `<text x="${LEFT - 8}" y="${y + 12}" text-anchor="end">${engine}</text>`,
        `<rect x="${LEFT}" y="${y}" width="${length}" height="15" fill="${index === 0 ? "#1a7f37" : "#8c959f"}"/>`,
        `<text x="${LEFT + length + 6}" y="${y + 12}">${figure(1e6 / microseconds)}</text>`,
      );
      y += ROW;
    });
  }
  const frame = `width="660" height="${y + 10}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${frame} font-family="sans-serif" font-size="13" fill="#1f2328">
<title>Steps a second, beside other engines</title>
<rect ${frame} fill="#ffffff"/>
${rows.join("\n")}
</svg>
`;
}
