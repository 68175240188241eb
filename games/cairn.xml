<!--
  Cairn: fit the falling stones together. Full rows crumble, and every eight of them speed the fall.
  It shows a board kept in its cells, shapes in lists, routines, and sequences that wait.
  Its pictures and its music are parts, in the folder beside it.
-->
<tagcade>
  <window name="Cairn" width="640" height="384" background="#1c1526" font="pixel"/>
  <include path="cairn/art.xml"/>
  <include path="cairn/sounds.xml"/>

  <kept best="0"/>
  <variables score="0" rows="0" level="1" streak="0" shake="0"/>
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
  <list name="cries">
    <item>GOOD</item>
    <item>DOUBLE</item>
    <item>TRIPLE</item>
    <item>CAIRN!</item>
  </list>
  <!-- All seven are dealt before any comes again. The first "undealt" of these are still to come. -->
  <list name="bag">0, 1, 2, 3, 4, 5, 6</list>
  <variables undealt="7"/>

  <group name="land" fixed="true">
    <member>
      <image sheet="sky"/>
      <draw tile="horizontal"/>
    </member>
    <group name="stars" count="24" x="random(0, 636)" y="random(0, 150)">
      <image sheet="spark" frame="2.1 + 0.8 * sin(2 * self.age + self.index)"/>
      <draw opacity="1 - self.y / 170"/>
    </group>
    <!-- The sun sinks as the levels go by. -->
    <member x="484" y="180">
      <image sheet="sun"/>
      <draw offset="0, 6 * level"/>
    </member>
    <member x="0" y="184">
      <image sheet="clouds"/>
      <draw opacity="0.7" offset="5 * self.age, 0" tile="horizontal"/>
    </member>
    <member x="-60" y="232">
      <image sheet="peaks"/>
      <draw tile="horizontal"/>
    </member>
    <member x="0" y="272">
      <image sheet="moor"/>
      <draw tile="horizontal"/>
    </member>
    <group name="birds" count="3" x="0" y="214" gap="-24, 9">
      <image sheet="bird" frames="0-2 1" interval="0.15"/>
      <draw offset="mod(30 * self.age + 120, 900), 4 * sin(self.age + self.index)"/>
    </group>
  </group>

  <group name="well">
    <image sheet="wall" frame="3 * noise(self.index)"/>
    <member x="240" y="32"><rectangle width="160" height="320" color="#140d20f0"/></member>
    <member count="14" x="224" y="32" gap="0, 24"/>
    <member count="14" x="400" y="32" gap="0, 24"/>
    <member count="14" x="208" y="352" gap="16, 0"/>
    <member x="440" y="64"><rectangle width="96" height="64" color="#140d20a0"/></member>
  </group>

  <!-- A cell's "stone" is 0 while it is empty, and else 1 to 7. Its "heat" rises as its row crumbles. -->
  <group name="cells" count="200" x="240 + 16 * mod(self.index, 10)" y="32 + 16 * floor(self.index / 10)">
    <variables stone="0" heat="0"/>
    <image sheet="stones" frame="self.stone"/>
    <draw zoom="min(1, 2 - 2 * self.heat)" glow="3 * self.heat"/>
  </group>
  <!-- The shadow and the preview never move. They are only drawn where they belong. -->
  <group name="shadow" count="4">
    <image sheet="ghost" if="falling"/>
    <draw opacity="0.6 + 0.2 * sin(8 * self.age)" offset="piece[self.index].x, piece[self.index].y + 16 * room"/>
  </group>
  <group name="preview" count="4" x="480" y="96">
    <image sheet="stones" frame="next + 1"/>
    <draw offset="16 * shapeX[next * 4 + self.index] - 8 * (next lt 2), 16 * shapeY[next * 4 + self.index] - 8 * (next == 0)"/>
  </group>
  <group name="piece" count="4">
    <image sheet="stones" frame="kind + 1" if="falling"/>
    <draw glow="if(room, 0, waited / 50)"/>
  </group>

  <group name="sparks" count="96" acceleration="0, 0.12" hidden="true">
    <image name="glint" sheet="spark" frames="0-2" interval="0.17"/>
    <image name="chip" sheet="spark" frames="3-5" interval="0.17"/>
    <timer after="0.5"><die/></timer>
  </group>
  <group name="cry" count="3" cx="320" y="0" vy="-0.6" hidden="true">
    <variables full="1"/>
    <text content="{cries[self.full - 1]}" size="36" color="#fff6e8"/>
    <draw opacity="3 - 4 * self.age"/>
    <timer after="0.75"><die/></timer>
  </group>

  <group name="hud" fixed="true">
    <text size="24" color="#d9c8e8"/>
    <member x="52" y="36"><text content="SCORE"/></member>
    <member x="52" y="62"><text content="{score:6}" size="48" color="#f5d061"/></member>
    <member x="52" y="112"><text content="BEST   {best:6}\nLEVEL  {level}\nROWS   {rows}\nSTREAK {streak}"/></member>
    <member x="440" y="36"><text content="NEXT"/></member>
    <member x="52" y="336"><text content="Arrows move\nUp, Z turn" color="#b9a3c4"/></member>
    <member x="440" y="336"><text content="Space drops\nP pauses" color="#b9a3c4"/></member>
  </group>

  <object name="panel" cx="320" cy="192"><image sheet="panel"/></object>

  <!-- Sparks scatter by noise, which leaves the random numbers to the rules. -->
  <routine name="burst" takes="x y n kind">
    <repeat times="min(n, 96 - count(sparks))" as="i">
      <let luck="noise(60 * time + x + y + i)"/>
      <spawn object="sparks" look="kind" cx="x" cy="y" speed="2.2 + 1.2 * luck" course="360 * (i + luck) / n"/>
    </repeat>
  </routine>
  <routine name="quake" takes="force"><set shake="force"/><tween seconds="0.3" shake="0"/></routine>

  <!-- Moves the piece there, turned so, if it fits. Above the well there is always room. -->
  <routine name="try" takes="c r t">
    <set fits="1"/>
    <repeat times="4" as="n">
      <let sx="shapeX[kind * 4 + n]" sy="shapeY[kind * 4 + n]"/>
      <let x="c + sx * cosine[t] - sy * sine[t]" y="r + sx * sine[t] + sy * cosine[t]"/>
      <set fits="0" if="x lt 0 or x > 9 or y > 19 or (y >= 0 and cells[y * 10 + x].stone)"/>
    </repeat>
    <set column="c" row="r" turns="t" if="fits"/>
  </routine>

  <!-- Lays out the piece, and finds how far it can fall. -->
  <routine name="place">
    <let from="row"/>
    <set fits="1"/>
    <repeat while="fits"><call routine="try" c="column" r="row + 1" t="turns"/></repeat>
    <set room="row - from" row="from"/>
    <each of="piece">
      <let sx="shapeX[kind * 4 + it.index]" sy="shapeY[kind * 4 + it.index]"/>
      <set it.x="240 + 16 * (column + sx * cosine[turns] - sy * sine[turns])"/>
      <set it.y="32 + 16 * (row + sx * sine[turns] + sy * cosine[turns])"/>
    </each>
  </routine>

  <routine name="shift" takes="dx dy">
    <call routine="try" c="column + dx" r="row + dy" t="turns"/>
    <set waited="0" if="fits and dy"/>
    <call routine="place"/>
  </routine>

  <routine name="turn" takes="by">
    <set fits="0"/>
    <repeat times="if(kind == 0, 5, 3)" as="n">
      <call routine="try" c="column + kicks[n]" r="row" t="mod(turns + by, ways[kind])" if="not fits"/>
    </repeat>
    <play sound="turn" if="fits"/>
    <call routine="place"/>
  </routine>

  <routine name="deal">
    <let n="floor(random(0, undealt))"/>
    <set kind="next" next="bag[n]"/>
    <set variable="bag[n]">bag[undealt - 1]</set>
    <set variable="bag[undealt - 1]">next</set>
    <set undealt="if(undealt > 1, undealt - 1, 7)"/>
  </routine>

  <state name="title" music="jig" shows="land">
    <!-- The letters drop in, one after another. -->
    <group name="logo" count="5" x="180" y="36" gap="56, 0">
      <image sheet="logo" frame="self.index"/>
      <draw offset="0, -1500 * max(0, 0.2 + self.index / 15 - time) ^ 2"
            glow="4 * sin(1.5 * time - self.index / 4) - 3.5"/>
    </group>
    <group name="heap" x="224" y="192">
      <map gap="32, 32">
        ..oo..
        ..oot.
        .sstt.
        ssiiii
      </map>
      <image sheet="stones" scale="2"/>
      <member symbol="i"><image frames="1"/></member>
      <member symbol="o"><image frames="2"/></member>
      <member symbol="t"><image frames="3"/></member>
      <member symbol="s"><image frames="4"/></member>
    </group>
    <group name="plinth" count="14" x="208" y="320" gap="16, 0">
      <image sheet="wall" frame="3 * noise(self.index)"/>
    </group>
    <group name="titles" cx="320">
      <text size="24" color="#fff6e8" align="center"/>
      <member y="8"><text content="BEST {best:6}" color="#b9a3c4"/></member>
      <member y="124"><text content="Fill rows. Clear with piece\nafter piece for a streak."/></member>
      <member y="356">
        <text content="Space starts   H starts at level 8" color="#f5d061"/>
        <draw opacity="0.75 + 0.25 * sin(5 * time)"/>
      </member>
    </group>
    <input button="space"><go state="playing"/></input>
    <input button="h"><set level="8"/><go state="playing"/></input>
  </state>

  <state name="playing" music="jig" shows="land well cells shadow preview piece sparks cry hud">
    <camera offset="0, shake * noise(60 * time)"/>
    <input button="left"><set held="0"/><call routine="shift" dx="-1" dy="0" if="falling"/></input>
    <input button="right"><set held="0"/><call routine="shift" dx="1" dy="0" if="falling"/></input>
    <input button="down"><set held="0"/><call routine="shift" dx="0" dy="1" if="falling"/></input>
    <input button="up x" if="falling"><call routine="turn" by="1"/></input>
    <input button="z" if="falling"><call routine="turn" by="-1"/></input>
    <input button="space" if="falling">
      <call routine="quake" force="room / 5"/>
      <inc score="2 * room"/>
      <call routine="shift" dx="0" dy="room"/>
      <set falling="0"/>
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
        <call routine="place"/><set falling="1" waited="0"/>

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
          <each of="cells[n]"><set it.stone="kind + 1"/></each>
          <call routine="burst" x="it.cx" y="it.cy + 8" n="2" kind="1"/>
        </each>

        <let full="0" last="0"/>
        <repeat times="20" as="r">
          <if test="count(cells, it.stone and floor(it.index / 10) == r) == 10">
            <set full="full + 1" last="r"/>
            <each of="cells" where="floor(it.index / 10) == r">
              <tween seconds="0.2" it.heat="1"/><call routine="burst" x="it.cx" y="it.cy" n="2" kind="0"/>
            </each>
          </if>
        </repeat>
        <set streak="if(full, streak + 1, 0)"/>
        <if test="full">
          <play sound="crumble"/>
          <play sound="chime" pitch="min(12, 2 * (streak - 1))"/>
          <call routine="quake" force="2 * full"/>
          <spawn object="cry" full="full" y="16 * last"/>
          <wait seconds="0.2"/>
          <!-- From the top down, each crumbled row takes all that is above it one row lower. -->
          <repeat times="20" as="r">
            <each of="cells" where="it.index lt r * 10 + 10" by="-it.index" if="cells[r * 10].heat">
              <set it.stone="if(it.index lt 10, 0, cells[it.index - 10].stone)" it.heat="0"/>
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
      <member y="158"><text content="PAUSED" size="48"/></member>
      <member y="206"><text content="P goes on  Q gives up" size="24" color="#f5d061"/></member>
    </group>
    <input button="p escape"><pop/></input>
    <input button="q"><restart/></input>
  </state>

  <state name="lost" over="playing" shows="land sparks cry panel">
    <group name="ending" cx="320">
      <member y="158"><text content="TOPPLED" size="48"/></member>
      <member y="206"><text content="Space plays again" size="24" color="#f5d061"/></member>
    </group>
    <!-- Not at once, since the player may still be dropping pieces. -->
    <input button="space enter" if="ending.age > 0.7"><restart state="playing"/></input>
  </state>
</tagcade>
