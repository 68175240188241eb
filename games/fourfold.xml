<!--
  Fourfold: line up four discs before your rival does. Each of three rivals looks further ahead than the last.
  It shows a board in a list, a routine that calls itself, and thinking that is spread over frames.
  Its pictures and its music are parts, in the folder beside it.
-->
<tagcade>
  <window name="Fourfold" width="640" height="384" background="#10201f" font="pixel"/>
  <include path="fourfold/art.xml"/>
  <include path="fourfold/sounds.xml"/>

  <kept best="0"/>
  <variables score="0" rival="1" lives="3" games="0" shake="0" outcome="0"/>
  <!-- Whose turn it is: 1 is the player, -1 the rival, and 0 nobody while a disc falls. -->
  <variables turn="0" column="3" chosen="0" played="0" winner="0" pointed="0"/>
  <!-- What "judge" and "search" answer. -->
  <variables gain="0" value="0" win="10000"/>

  <!-- Rows of eight from the bottom up, with an empty border, so that no line wraps. A cell is 9 + 8 * row + column. -->
  <list name="board" size="66"/>
  <list name="heights" size="7"/>
  <!-- From a cell to the next: across, up, and the two slants. -->
  <list name="steps">1, 8, 7, 9</list>
  <!-- The middle is tried first, which lets the search skip more. -->
  <list name="order">3, 2, 4, 1, 5, 0, 6</list>
  <list name="foresight">0, 2, 4, 6</list>
  <list name="names">
    <item>MOUSE</item>
    <item>FOX</item>
    <item>OWL</item>
  </list>
  <list name="boasts">
    <item>Eek! I see two moves ahead.</item>
    <item>I see four moves on, my dear.</item>
    <item>Hoo. I see six moves ahead.</item>
  </list>
  <!-- By "outcome". -->
  <list name="verdicts">
    <item>YOU WIN</item>
    <item>NO ROOM</item>
    <item>OUTWITTED</item>
    <item>GRANDMASTER</item>
    <item>GAME OVER</item>
  </list>

  <group name="glade" fixed="true">
    <draw tile="horizontal"/>
    <member><image sheet="sky"/></member>
    <member><image sheet="wood"/></member>
    <member x="0" y="324"><image sheet="grass"/></member>
  </group>
  <group name="fireflies" count="24" x="320 + 310 * noise(self.index)" y="200 + 130 * noise(self.index + 50)">
    <image sheet="spark" frames="1"/>
    <draw opacity="0.4 + sin(1.5 * self.age + 5 * self.index)"
          offset="24 * sin(self.age / 2 + self.index), 12 * sin(self.age + 3 * self.index)"/>
  </group>

  <!-- The board stands in front of the discs, which show through its holes. -->
  <group name="table">
    <draw depth="1"/>
    <member x="152" y="64">
      <rectangle width="336" height="288" color="#081618e0"/>
      <draw depth="0"/>
    </member>
    <group name="holes" count="42" x="152 + 48 * mod(self.index, 7)" y="64 + 48 * floor(self.index / 7)">
      <image sheet="hole"/>
      <draw tint="#ffc94d" glow="0.15 * (turn == 1 and mod(self.index, 7) == column)"/>
    </group>
    <member count="6" x="136" y="64" gap="0, 48"><image sheet="post"/></member>
    <member count="6" x="488" y="64" gap="0, 48"><image sheet="post"/></member>
    <member x="128" y="352"><rectangle width="384" height="6" color="#b07c48"/></member>
  </group>

  <group name="counters">
    <image name="gold" sheet="discs"/>
    <image name="coral" sheet="discs" frames="1"/>
    <group name="discs" count="42" hidden="true"/>
    <object name="hand" cx="320" y="20">
      <draw zoom="min(1, 0.3 + 6 * self.age)" offset="0, 3 * sin(5 * self.age) - 2"/>
    </object>
  </group>
  <group name="marks" count="20" hidden="true">
    <image sheet="halo"/>
    <draw opacity="0.8 + 0.2 * sin(8 * time - self.index)" depth="2"/>
  </group>
  <group name="sparks" count="96" acceleration="0, 0.1" hidden="true">
    <image name="gold" sheet="spark" frames="0-2" interval="0.17"/>
    <image name="coral" sheet="spark" frames="3-5" interval="0.17"/>
    <draw depth="2"/>
    <timer after="0.5"><die/></timer>
  </group>

  <group name="seat">
    <member x="516" y="152"><image sheet="stump"/></member>
    <!-- It sways while it thinks, hops when it has won, and shivers when it has lost. -->
    <object name="face" x="520" y="64">
      <image sheet="rivals" frames="0 0 1 1 0 0 1 1 0 2 1 1" interval="0.2" frame="3 * (rival - 1)"/>
      <draw angle="(turn == -1) * 6 * sin(12 * self.age)" pivot="0.5, 1"
            offset="(winner == 1) * 2 * noise(20 * time), (winner == -1) * -12 * abs(sin(8 * time))"/>
    </object>
    <object name="speech" cx="572" y="192">
      <text content="{boasts[rival - 1]}" size="24" color="#cfeee0" columns="10" align="center"
            letters="20 * self.age"/>
    </object>
  </group>

  <group name="hud" fixed="true">
    <text size="24" color="#9ccfc6"/>
    <member x="16" y="72"><text content="SCORE"/></member>
    <member x="16" y="98"><text content="{score:4}" size="48" color="#ffc94d"/></member>
    <member x="16" y="148"><text content="BEST {best:4}"/></member>
    <group name="hearts" count="3" x="12" y="188" gap="38, 0"><image sheet="heart" frame="lives > self.index"/></group>
    <member cx="580" y="36"><text content="{names[rival - 1]} {rival}/3" color="#ffa8a0"/></member>
    <member cx="320" y="364"><text content="Arrows or mouse aim  Space drops  P pauses" color="#6fb890"/></member>
  </group>

  <object name="panel" cx="320" y="0">
    <image sheet="panel"/>
    <draw depth="3"/>
  </object>

  <!-- Sparks scatter by noise, which leaves the random numbers to the rules. -->
  <routine name="burst" takes="x y n kind">
    <repeat times="min(n, 96 - count(sparks))" as="i">
      <let luck="noise(60 * time + x + y + i)"/>
      <spawn object="sparks" look="kind" cx="x" cy="y" speed="2.2 + 1.2 * luck" course="360 * (i + luck) / n"/>
    </repeat>
  </routine>
  <routine name="quake" takes="force"><set shake="force"/><tween seconds="0.3" shake="0"/></routine>

  <!-- What a disc in that cell gains at once: the game, or else a little for the middle and for lines. -->
  <routine name="judge" takes="cell side">
    <set gain="8 - 2 * abs(mod(cell, 8) - 4) - abs(floor(cell / 8) - 3)"/>
    <repeat times="4" as="n">
      <let step="steps[n]"/>
      <let ahead="if(board[cell + step] != side, 0, if(board[cell + 2 * step] != side, 1, 2 + (board[cell + 3 * step] == side)))"/>
      <let behind="if(board[cell - step] != side, 0, if(board[cell - 2 * step] != side, 1, 2 + (board[cell - 3 * step] == side)))"/>
      <set gain="if(ahead + behind >= 3, win, min(win, gain + (ahead + behind) ^ 2))"/>
    </repeat>
  </routine>

  <!--
    The value of playing column c: its gain, less that of the best answer, to that depth. A sooner win is worth more.
    A value at "low" or under is of no use to the caller, and one over "high" will not be allowed, so neither need be exact.
  -->
  <routine name="search" takes="c side depth low high">
    <let cell="9 + 8 * heights[c] + c"/>
    <call routine="judge" cell="cell" side="side"/><set value="if(gain == win, win * depth, gain)"/>
    <if test="gain lt win and depth > 1">
      <let own="gain" answer="gain - high" answered="0" n="0"/>
      <set variable="board[cell]">side</set><inc variable="heights[c]"/>
      <repeat while="n lt 7 and answer lt own - low">
        <if test="heights[order[n]] lt 6">
          <call routine="search" c="order[n]" side="-side" depth="depth - 1" low="answer" high="own - low"/>
          <set answer="max(answer, value)" answered="1"/>
        </if>
        <inc n="1"/>
      </repeat>
      <dec variable="heights[c]"/><set variable="board[cell]">0</set><set value="own - answer * answered"/>
    </if>
  </routine>

  <routine name="aim" takes="c">
    <play sound="tick" pitch="c" if="c != column"/>
    <set column="c"/><tween ease="out" seconds="0.08" hand.cx="176 + 48 * c"/>
  </routine>

  <routine name="follow"><call routine="aim" c="clamp(floor((pointer.x - 152) / 48), 0, 6)"/></routine>

  <routine name="drop" takes="side">
    <let cell="9 + 8 * heights[column] + column"/>
    <spawn object="discs" look="side lt 0" cx="176 + 48 * column" y="hand.y">
      <tween ease="in" seconds="0.3" it.y="308 - 48 * heights[column]"/>
    </spawn>
    <call routine="judge" cell="cell" side="side"/>
    <set variable="board[cell]">side</set>
    <inc variable="heights[column]"/>
    <set played="played + 1" winner="if(gain == win, side, 0)" turn="0"/>
    <die object="hand"/>
  </routine>

  <!-- Marks each of the winner's discs that stands in a line of four. -->
  <routine name="mark">
    <repeat times="length(board)" as="cell">
      <repeat times="4" as="n">
        <let step="steps[n]" run="0"/>
        <repeat while="board[cell + run * step] == winner"><inc run="1"/></repeat>
        <repeat times="run" as="k" if="run >= 4">
          <let x="128 + 48 * mod(cell + k * step, 8)" y="376 - 48 * floor((cell + k * step) / 8)"/>
          <spawn object="marks" cx="x" cy="y" if="not at(marks, x, y)">
            <call routine="burst" x="x" y="y" n="12" kind="winner lt 0"/>
          </spawn>
        </repeat>
      </repeat>
    </repeat>
  </routine>

  <routine name="begin">
    <repeat times="length(board)" as="cell"><set variable="board[cell]">0</set></repeat>
    <repeat times="7" as="c"><set variable="heights[c]">0</set></repeat>
    <reset object="discs"/>
    <reset object="marks"/>
    <reset object="speech"/>
    <set played="0" winner="0" games="games + 1"/>
    <go state="playing"/>
  </routine>

  <state name="title" music="stroll" shows="glade fireflies">
    <group name="logo" count="8" x="96" y="40" gap="56, 0">
      <image sheet="logo" frame="self.index"/>
      <draw offset="0, -10 * max(0, 4 * sin(3 * time - self.index / 2) - 3)"/>
    </group>
    <group name="stumps" count="3" x="120" y="324" gap="144, 0"><image sheet="stump"/></group>
    <group name="rivals" count="3" x="124" y="236" gap="144, 0">
      <image sheet="rivals" frames="0 0 1 1 0 0 1 1 0 2 1 1" interval="0.2" frame="3 * self.index"/>
    </group>
    <group name="row" count="4" x="228" y="184" gap="48, 0">
      <image sheet="discs"/>
      <draw zoom="min(1, 0.1 + 2 * abs(sin(time - self.index / 4))), 1"/>
    </group>
    <group name="titles" cx="320">
      <text size="24" color="#cfeee0" align="center"/>
      <member y="8"><text content="BEST {best:4}" color="#6fb890"/></member>
      <member y="126"><text content="Line up four, and beat\nthe mouse, the fox and the owl."/></member>
      <member y="362">
        <text content="Space or a click starts" color="#ffc94d"/>
        <draw opacity="0.75 + 0.25 * sin(5 * time)"/>
      </member>
    </group>
    <input button="space click"><call routine="begin"/></input>
  </state>

  <state name="playing" music="stroll" shows="glade fireflies table counters marks sparks seat hud">
    <camera offset="0, shake * noise(60 * time)"/>
    <input button="left" if="turn == 1"><call routine="aim" c="mod(column - 1, 7)"/></input>
    <input button="right" if="turn == 1"><call routine="aim" c="mod(column + 1, 7)"/></input>
    <input button="space down enter" if="turn == 1 and heights[column] lt 6"><call routine="drop" side="1"/></input>
    <input button="click" if="turn == 1">
      <call routine="follow"/>
      <call routine="drop" side="1" if="heights[column] lt 6"/>
    </input>
    <input button="p escape"><push state="paused"/></input>
    <when test="turn == 1 and pointer.x != pointed"><set pointed="pointer.x"/><call routine="follow"/></when>

    <!-- One game. The two sides take turns to begin. -->
    <sequence>
      <let side="if(mod(games, 2), 1, -1)"/>
      <repeat while="not winner and played lt 42">
        <reset object="hand"/><set turn="side" hand.look="side lt 0" hand.cx="176 + 48 * column"/>
        <if test="side lt 0">
          <!-- The rival weighs one column in a frame, so the game never stalls. A whim settles near ties. -->
          <let top="-99 * win"/>
          <repeat times="7" as="n">
            <if test="heights[order[n]] lt 6">
              <let whim="random(0, 3)"/>
              <call routine="search" c="order[n]" side="-1" depth="foresight[rival]" low="top - 4" high="99 * win"/>
              <set top="value + whim" chosen="order[n]" if="value + whim > top"/>
            </if>
            <wait seconds="0"/>
          </repeat>
          <call routine="aim" c="chosen"/>
          <wait seconds="0.25"/>
          <call routine="drop" side="-1"/>
        </if>
        <wait until="turn == 0"/>
        <wait seconds="0.3"/>
        <play sound="clack" pitch="heights[column]"/>
        <call routine="quake" force="3"/>
        <call routine="burst" x="176 + 48 * column" y="392 - 48 * heights[column]" n="6" kind="side lt 0"/>
        <set side="-side"/>
      </repeat>

      <call routine="mark" if="winner"/>
      <if test="winner == 1">
        <!-- A quick win over a strong rival scores most. -->
        <inc score="rival * (200 + 10 * (42 - played))"/>
        <set best="max(best, score)"/><play sound="cheer"/>
        <else><dec lives="abs(winner)"/><play sound="groan"/></else>
      </if>
      <set outcome="if(winner == 1, if(rival == 3, 3, 0), if(winner == 0, 1, if(lives, 2, 4)))"/>
      <if test="outcome == 3">
        <go state="won"/>
        <else><go state="between"/></else>
      </if>
    </sequence>
  </state>

  <state name="paused" over="playing" shows="panel">
    <group name="pause" cx="320">
      <draw depth="3"/>
      <member y="10"><text content="PAUSED" size="36"/></member>
      <member y="40"><text content="P goes on   Q gives up" size="24" color="#ffc94d"/></member>
    </group>
    <input button="p escape click"><pop/></input>
    <input button="q"><restart/></input>
  </state>

  <state name="between" over="playing" shows="fireflies sparks panel">
    <group name="verdict" cx="320">
      <draw depth="3"/>
      <member y="10">
        <text content="{verdicts[outcome]}" size="36" color="#ffc94d"/>
        <draw tint="#f2605f" glow="winner lt 0"/>
      </member>
      <member y="40"><text content="Space or a click goes on" size="24"/></member>
    </group>
    <input button="space enter click">
      <inc rival="winner == 1"/>
      <if test="lives">
        <call routine="begin"/>
        <else><restart/></else>
      </if>
    </input>
  </state>

  <state name="won" over="playing" music="stroll" shows="fireflies sparks panel verdict">
    <timer every="0.2">
      <call routine="burst" x="320 + 280 * noise(60 * time)" y="160 + 80 * noise(99 * time)" n="16" kind="0"/>
    </timer>
    <input button="space enter click"><restart/></input>
  </state>
</tagcade>
