<!--
  Cairn: fit the falling stones together. Full rows crumble, and every eight of them speed the fall.
  It shows a board kept in its cells' looks, shapes in lists, routines, and sequences that wait.
-->
<tagcade>
  <window name="Cairn" width="640" height="384" background="#1c1526"/>

  <kept best="0"/>
  <variables score="0" rows="0" level="1" streak="0"/>
  <!-- The falling piece: which of the seven it is, its quarter turns, and the cell that it turns about. -->
  <variables kind="0" turns="0" column="0" row="0" falling="0" next="0"/>
  <!-- The frames since it last fell and since an arrow was pressed, and how many rows it has left to fall. -->
  <variables waited="0" held="0" room="0"/>
  <!-- What "try" answers. -->
  <variables fits="0"/>

  <!-- Four stones for each of I, O, T, S, Z, J and L, and how many ways each can lie. -->
  <list name="shapeX">-1, 0, 1, 2, 0, 1, 0, 1, -1, 0, 1, 0, -1, 0, 0, 1, -1, 0, 0, 1, -1, -1, 0, 1, -1, 0, 1, 1</list>
  <list name="shapeY">0, 0, 0, 0, 0, 0, -1, -1, 0, 0, 0, -1, 0, 0, -1, -1, -1, -1, 0, 0, -1, 0, 0, 0, 0, 0, 0, -1</list>
  <list name="ways">2, 1, 4, 2, 2, 4, 4</list>
  <list name="cosine">1, 0, -1, 0</list>
  <list name="sine">0, 1, 0, -1</list>
  <!-- A turn that does not fit tries these steps aside. -->
  <list name="kicks">0, 1, -1, 2, -2</list>
  <list name="prizes">0, 100, 300, 500, 800</list>
  <!-- All seven are dealt before any comes again. The first "undealt" of these are still to come. -->
  <list name="bag">0, 1, 2, 3, 4, 5, 6</list>
  <variables undealt="7"/>

  <sound name="turn" wave="triangle" volume="0.15"><note pitch="D5">0.03</note></sound>
  <sound name="thud" wave="triangle"><note pitch="D3" to="D2">0.09</note></sound>
  <sound name="crumble" wave="noise" volume="0.25"><note pitch="1800" to="200">0.3</note></sound>
  <sound name="faster" wave="triangle">
    <note pitch="D5">0.08</note><note pitch="F#5">0.08</note><note pitch="A5">0.08</note><note pitch="D6">0.3</note>
  </sound>
  <sound name="topple" wave="sawtooth" volume="0.2"><note pitch="A3" to="D2">0.9</note></sound>

  <group name="stars" count="24" x="random(0, 636)" y="random(0, 260)">
    <rectangle width="2" height="2" color="#5d4d78"/>
  </group>
  <object name="hills" x="0" y="288">
    <bitmap scale="16" color="#2b2039">
      ....**...........................*......
      ...*****........................***.....
      .********....*..............*..******...
      ***********.***............***********.*
      ****************************************
      ****************************************
    </bitmap>
  </object>

  <group name="well">
    <member x="232" y="32"><rectangle width="176" height="328" color="#6d5a8c"/></member>
    <member x="240" y="32"><rectangle width="160" height="320" color="#0e0a14"/></member>
    <member x="440" y="64"><rectangle width="96" height="64" color="#0e0a14"/></member>
  </group>
  <group name="shadow" count="4"><rectangle width="15" height="15" color="#3b3050"/></group>

  <!-- Look 0 is an empty cell, 1 to 7 are the pieces, and 8 is a row that crumbles. -->
  <group name="stones">
    <rectangle name="empty" width="0" height="0"/>
    <rectangle name="i" width="15" height="15" color="#5fd4d9"/>
    <rectangle name="o" width="15" height="15" color="#f5d061"/>
    <rectangle name="t" width="15" height="15" color="#b886e8"/>
    <rectangle name="s" width="15" height="15" color="#86cf6b"/>
    <rectangle name="z" width="15" height="15" color="#ec6472"/>
    <rectangle name="j" width="15" height="15" color="#6490ed"/>
    <rectangle name="l" width="15" height="15" color="#f09a52"/>
    <rectangle name="dust" width="15" height="15"/>
    <group name="cells" count="200" x="240 + 16 * mod(self.index, 10)" y="32 + 16 * floor(self.index / 10)"/>
    <group name="piece" count="4"/>
    <group name="preview" count="4"/>
  </group>

  <group name="hud">
    <text size="16" color="#a794c7"/>
    <member x="104" y="50"><text content="SCORE"/></member>
    <member x="104" y="68"><text content="{score:6}" size="32" color="#f5d061"/></member>
    <member x="104" y="114">
      <text content="BEST   {best:6}\n\nLEVEL  {level}\n\nROWS   {rows}\n\nSTREAK {streak}"/>
    </member>
    <member x="440" y="50"><text content="NEXT"/></member>
    <member x="440" y="162"><text content="Arrows move\nUp, Z  turn\nSpace  drops\nP      pauses"/></member>
  </group>

  <object name="panel" x="208" y="144"><rectangle width="224" height="96" color="#3b3050"/></object>

  <!-- Moves the piece there, turned so, if it fits. Above the well there is always room. -->
  <routine name="try" takes="c r t">
    <set fits="1"/>
    <repeat times="4" as="n">
      <let sx="shapeX[kind * 4 + n]" sy="shapeY[kind * 4 + n]"/>
      <let x="c + sx * cosine[t] - sy * sine[t]" y="r + sx * sine[t] + sy * cosine[t]"/>
      <set fits="0" if="x lt 0 or x > 9 or y > 19 or (y >= 0 and cells[y * 10 + x].look)"/>
    </repeat>
    <set column="c" row="r" turns="t" if="fits"/>
  </routine>

  <!-- Draws the piece, and its shadow where it would land. -->
  <routine name="draw">
    <let from="row"/>
    <set fits="1"/>
    <repeat while="fits"><call routine="try" c="column" r="row + 1" t="turns"/></repeat>
    <set room="row - from" row="from"/>
    <each of="piece">
      <let sx="shapeX[kind * 4 + it.index]" sy="shapeY[kind * 4 + it.index]"/>
      <set it.x="240 + 16 * (column + sx * cosine[turns] - sy * sine[turns])"/>
      <set it.y="32 + 16 * (row + sx * sine[turns] + sy * cosine[turns])" it.look="kind + 1"/>
    </each>
    <each of="shadow"><set it.x="piece[it.index].x" it.y="piece[it.index].y + 16 * room"/></each>
  </routine>

  <routine name="shift" takes="dx dy">
    <call routine="try" c="column + dx" r="row + dy" t="turns"/>
    <set waited="0" if="fits and dy"/>
    <call routine="draw"/>
  </routine>

  <routine name="turn" takes="by">
    <set fits="0"/>
    <repeat times="if(kind == 0, 5, 3)" as="n">
      <call routine="try" c="column + kicks[n]" r="row" t="mod(turns + by, ways[kind])" if="not fits"/>
    </repeat>
    <play sound="turn" if="fits"/>
    <call routine="draw"/>
  </routine>

  <routine name="deal">
    <let n="floor(random(0, undealt))"/>
    <set kind="next" next="bag[n]"/>
    <set variable="bag[n]">bag[undealt - 1]</set>
    <set variable="bag[undealt - 1]">next</set>
    <set undealt="if(undealt > 1, undealt - 1, 7)"/>
    <each of="preview">
      <set it.x="if(next lt 2, 472, 480) + 16 * shapeX[next * 4 + it.index]"/>
      <set it.y="if(next == 0, 88, 96) + 16 * shapeY[next * 4 + it.index]" it.look="next + 1"/>
    </each>
  </routine>

  <state name="title" shows="stars hills">
    <group name="heap" x="256" y="48">
      <map gap="16, 16">
        ...aa...
        ...aa...
        ..bbbc..
        .ddbccc.
        ddeeeeff
      </map>
      <rectangle width="15" height="15"/>
      <member symbol="a"><rectangle color="#f5d061"/></member>
      <member symbol="b"><rectangle color="#b886e8"/></member>
      <member symbol="c"><rectangle color="#ec6472"/></member>
      <member symbol="d"><rectangle color="#86cf6b"/></member>
      <member symbol="e"><rectangle color="#5fd4d9"/></member>
      <member symbol="f"><rectangle color="#f09a52"/></member>
    </group>
    <group name="titles" cx="320">
      <text size="16" color="#a794c7"/>
      <member y="152"><text content="CAIRN" size="64" color="white"/></member>
      <member y="226"><text content="Fill rows. Clear with piece after piece for a streak."/></member>
      <member y="258"><text content="Space starts   H starts at level 8" color="#f5d061"/></member>
      <member y="290"><text content="Best {best}"/></member>
    </group>
    <input button="space"><go state="playing"/></input>
    <input button="h"><set level="8"/><go state="playing"/></input>
  </state>

  <state name="playing" shows="stars hills well shadow stones hud">
    <input button="left"><set held="0"/><call routine="shift" dx="-1" dy="0" if="falling"/></input>
    <input button="right"><set held="0"/><call routine="shift" dx="1" dy="0" if="falling"/></input>
    <input button="down"><set held="0"/><call routine="shift" dx="0" dy="1" if="falling"/></input>
    <input button="up x" if="falling"><call routine="turn" by="1"/></input>
    <input button="z" if="falling"><call routine="turn" by="-1"/></input>
    <input button="space" if="falling">
      <inc score="2 * room"/><call routine="shift" dx="0" dy="room"/><set falling="0"/>
    </input>
    <input button="p escape"><push state="paused"/></input>

    <!-- A key that stays down repeats, after a moment. -->
    <timer every="0" if="falling">
      <inc held="1"/>
      <if test="held > 11 and mod(held, 3) == 0">
        <call routine="shift" dx="down(right) - down(left)" dy="0" if="down(left) or down(right)"/>
        <call routine="shift" dx="0" dy="1" if="down(down)"/>
      </if>
    </timer>

    <!-- The life of each piece: it is dealt, it falls, it lands, and full rows go. -->
    <sequence>
      <call routine="deal"/>
      <repeat>
        <call routine="deal"/><call routine="try" c="4" r="1" t="0"/>
        <if test="not fits"><play sound="topple"/><go state="lost"/><wait seconds="0"/></if>
        <call routine="draw"/><set falling="1" waited="0"/>

        <!-- However fast it falls, it can slide for half a second where it lands. -->
        <repeat while="falling">
          <inc waited="1"/>
          <call routine="shift" dx="0" dy="1" if="room and waited >= 48 * 0.8 ^ (level - 1)"/>
          <set falling="0" if="not room and waited >= 30"/>
          <wait seconds="0"/>
        </repeat>

        <play sound="thud"/>
        <each of="piece" where="it.y >= 32">
          <let n="(it.y - 32) / 16 * 10 + (it.x - 240) / 16"/>
          <each of="cells[n]"><set it.look="kind + 1"/></each>
        </each>
        <set piece.look="0"/>

        <let full="0"/>
        <repeat times="20" as="r">
          <if test="count(cells, it.look and floor(it.index / 10) == r) == 10">
            <inc full="1"/>
            <each of="cells" where="floor(it.index / 10) == r"><set it.look="8"/></each>
          </if>
        </repeat>
        <set streak="if(full, streak + 1, 0)"/>
        <if test="full">
          <play sound="crumble"/>
          <wait seconds="0.2"/>
          <!-- From the top down, each crumbled row takes all that is above it one row lower. -->
          <repeat times="20" as="r">
            <each of="cells" where="it.index lt r * 10 + 10" by="-it.index" if="cells[r * 10].look == 8">
              <set it.look="if(it.index lt 10, 0, cells[it.index - 10].look)"/>
            </each>
          </repeat>
          <inc score="level * (prizes[full] + 50 * (streak - 1))" rows="full"/>
          <if test="rows >= 8 * level"><inc level="1"/><play sound="faster"/></if>
        </if>
        <set best="max(best, score)"/>
      </repeat>
    </sequence>
  </state>

  <state name="paused" over="playing" shows="panel">
    <group name="pause" cx="320">
      <member y="164"><text content="PAUSED" size="32"/></member>
      <member y="210"><text content="P goes on   Q gives up" size="16" color="#f5d061"/></member>
    </group>
    <input button="p escape"><pop/></input>
    <input button="q"><restart/></input>
  </state>

  <state name="lost" over="playing" shows="panel">
    <group name="ending" cx="320">
      <member y="164"><text content="TOPPLED" size="32"/></member>
      <member y="210"><text content="Space plays again" size="16" color="#f5d061"/></member>
    </group>
    <!-- Not at once, since the player may still be dropping pieces. -->
    <input button="space enter" if="ending.age > 0.7"><restart state="playing"/></input>
  </state>
</tagcade>
