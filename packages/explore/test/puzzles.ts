// Games that wait for a key.

const WAYS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

const arrows = (guard = ""): string =>
  Object.entries(WAYS)
    .map(
      ([key, [u, v]]) => `<input button="${key}" ${guard}><call routine="shove" u="${16 * u}" v="${16 * v}"/></input>`,
    )
    .join("\n");

/** Barrels slide onto marks, behind a title and under a swinging lamp. Each turn is counted and logged. */
export const cellar = (maps: readonly string[]): string => `<tagcade>
  <window name="Cellar" width="160" height="160"/>
  <variables turns="0" slide="0"/>
  <list name="log" size="400"/>
  <routine name="shove" takes="u v">
    <let px="porter.cx + u" py="porter.cy + v"/>
    <if test="not at(stones, px, py) and not (at(barrels, px, py) and at(heavy, px + u, py + v))">
      <each of="barrels" where="at(it, px, py)"><tween seconds="0.05" it.x="it.x + u" it.y="it.y + v"/></each>
      <set slide="1"/>
      <tween seconds="0.05" porter.x="porter.x + u" porter.y="porter.y + v" slide="0"/>
      <set variable="log[mod(turns, 400)]">u + 2 * v</set>
      <inc turns="1"/>
    </if>
  </routine>
  <state name="title"><input button="enter"><go state="work"/></input></state>
  <state name="work">
    <group name="floor">
      ${maps.map((map) => `<map gap="16, 16">\n${map.replaceAll(" ", "\n")}\n</map>`).join("\n")}
      <rectangle width="16" height="16"/>
      <group name="stones" class="heavy" symbol="W"><rectangle color="grey"/></group>
      <group name="marks" symbol="x"><rectangle color="green"/></group>
      <group name="barrels" class="heavy" symbol="B"><rectangle color="brown"/></group>
      <object name="porter" symbol="P"><rectangle color="white"/></object>
    </group>
    ${arrows('if="slide == 0"')}
    <object name="lamp"><rectangle width="4" height="4" color="yellow"/>
      <sequence><repeat><tween seconds="0.3" self.x="20 - self.x"/><wait seconds="0.3"/></repeat></sequence>
    </object>
    <input button="r"><restart/></input>
    <sequence>
      <repeat>
        <wait until="slide == 0 and count(marks, at(barrels, it.cx, it.cy)) == count(barrels)"/>
        <wait seconds="0.5"/>
        <if test="floor.map == floor.maps"><go state="won"/><else><load object="floor">floor.map + 1</load></else></if>
      </repeat>
    </sequence>
  </state>
  <state name="won"/>
</tagcade>`;

/** Nothing moves: six dials in a list must be set, with a cursor. Each turn is counted, and can be taken back. */
export const DIALS = `<tagcade>
  <window name="Dials" width="64" height="64"/>
  <variables cursor="0" turns="0"/>
  <list name="dials" size="6"/>
  <list name="past" size="2000"/>
  <routine name="note" takes="what"><set variable="past[mod(turns, 2000)]">what</set><inc turns="1"/></routine>
  <state name="on">
    <input button="right"><set cursor="mod(cursor + 1, 6)"/><call routine="note" what="1"/></input>
    <input button="space"><set variable="dials[cursor]">mod(dials[cursor] + 1, 3)</set><call routine="note" what="2"/></input>
    <input button="u" if="turns > 0">
      <dec turns="1"/>
      <if test="past[mod(turns, 2000)] == 1">
        <set cursor="mod(cursor - 1, 6)"/>
        <else><set variable="dials[cursor]">mod(dials[cursor] - 1, 3)</set></else>
      </if>
    </input>
    <when test="dials[0] == 2 and dials[1] == 1 and dials[2] == 2 and dials[3] == 0 and dials[4] == 2 and dials[5] == 1"><go state="won"/></when>
  </state>
  <state name="won"/>
</tagcade>`;
