// Tiny games for tests, written as XML with the dull parts filled in.

type Value = number | string;
type Pair = readonly [Value, Value];

export const pair = (tag: string, [x, y]: Pair): string => `<${tag}><x>${x}</x><y>${y}</y></${tag}>`;

export const rectangle = (width: Value, height: Value): string =>
  `<sprite><rectangle><width>${width}</width><height>${height}</height></rectangle></sprite>`;

export const circle = (radius: Value): string => `<sprite><circle><radius>${radius}</radius></circle></sprite>`;

const named = (tag: string, entries: Readonly<Record<string, Value>>): string =>
  Object.entries(entries)
    .map(([name, content]) => `<${tag} name="${name}">${content}</${tag}>`)
    .join("");

export interface ObjectParts {
  readonly class?: string;
  /** Sprites and animation. By default a square of 10. */
  readonly sprite?: string;
  readonly at?: Pair;
  readonly velocity?: Pair;
  /** What stands between the velocity and the collisions, such as `<heading>`. */
  readonly traits?: string;
  readonly enabled?: boolean;
  /** What follows `<enabled>`. */
  readonly rules?: string;
  readonly actions?: Readonly<Record<string, string>>;
  readonly variables?: Readonly<Record<string, Value>>;
  readonly timers?: string;
}

export function objectXml(name: string, parts: ObjectParts = {}): string {
  const { sprite = rectangle(10, 10), at = [0, 0], velocity = [0, 0], traits = "", enabled = true, rules = "" } = parts;
  return [
    `<object name="${name}"${parts.class ? ` class="${parts.class}"` : ""}>`,
    sprite + pair("position", at) + pair("velocity", velocity) + traits,
    `<collisions><enabled>${enabled}</enabled>${rules}</collisions>`,
    parts.actions ? `<actions>${named("action", parts.actions)}</actions>` : "",
    parts.variables ? `<variables>${named("variable", parts.variables)}</variables>` : "",
    parts.timers ? `<timers>${parts.timers}</timers>` : "",
    "</object>",
  ].join("");
}

export interface StateParts {
  readonly shows?: readonly string[];
  readonly camera?: string;
  /** The commands of each key. */
  readonly keys?: Readonly<Record<string, string>>;
  readonly conditions?: string;
  readonly timers?: string;
}

export function stateXml(name: string, { shows = [], camera, keys = {}, conditions, timers }: StateParts = {}): string {
  const inputs = Object.entries(keys).map(([key, commands]) => `<input button="${key}">${commands}</input>`);
  return [
    `<state name="${name}"><shows>${shows.map((object) => `<show object="${object}"/>`).join("")}</shows>`,
    camera ? `<camera object="${camera}"/>` : "",
    `<inputs>${inputs.join("")}</inputs>`,
    conditions ? `<conditions>${conditions}</conditions>` : "",
    timers ? `<timers>${timers}</timers>` : "",
    "</state>",
  ].join("");
}

export interface GameParts extends StateParts {
  /** By default 320 by 240. */
  readonly size?: Pair;
  readonly area?: Pair;
  readonly globals?: Readonly<Record<string, Value>>;
  readonly sounds?: string;
  /** The states after the first, which is called `main`. */
  readonly states?: readonly string[];
}

/** A game whose first state shows all of `objects` unless told otherwise. `objects[i]` stands on line 4 + i. */
export function gameXml(objects: readonly string[], parts: GameParts = {}): string {
  const { size = [320, 240], area, globals = {}, sounds, states = [] } = parts;
  const shows = parts.shows ?? objects.map((object) => /name="(.*?)"/.exec(object)?.[1] ?? "");
  return `<game><window name="Test"><width>${size[0]}</width><height>${size[1]}</height><background>color.black</background><fullscreen>false</fullscreen><framerate>60</framerate>${area ? `<area><width>${area[0]}</width><height>${area[1]}</height></area>` : ""}</window>
<variables>${named("variable", globals)}</variables>${sounds ? `<sounds>${sounds}</sounds>` : ""}
<objects>
${objects.join("\n")}
</objects>
<states>${stateXml("main", { ...parts, shows })}${states.join("")}</states></game>
`;
}
