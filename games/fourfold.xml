<!--
  Fourfold: line up four discs before your rival does. Each of three rivals looks further ahead than the last.
  It shows a board in a list, a routine that calls itself, and thinking that is spread over frames.
-->
<tagcade>
  <window name="Fourfold" width="640" height="384" background="#10201f"/>

  <kept best="0"/>
  <variables score="0" rival="1" lives="3" games="0"/>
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

  <sound name="tick" wave="triangle" volume="0.12"><note pitch="G4">0.03</note></sound>
  <sound name="clack" wave="triangle"><note pitch="G3" to="C3">0.07</note></sound>
  <sound name="cheer" wave="triangle">
    <note pitch="C5">0.1</note><note pitch="E5">0.1</note><note pitch="G5">0.1</note><note pitch="C6">0.4</note>
  </sound>
  <sound name="groan" wave="triangle"><note pitch="Eb4">0.2</note><note pitch="C4" to="G3">0.5</note></sound>

  <group name="table">
    <member x="144" y="64"><rectangle width="352" height="296" color="#24605a"/></member>
    <member x="128" y="352"><rectangle width="384" height="16" color="#337d74"/></member>
    <group name="holes" count="42" x="156 + 48 * mod(self.index, 7)" y="68 + 48 * floor(self.index / 7)">
      <circle radius="20" color="#10201f"/>
    </group>
  </group>

  <group name="counters">
    <circle name="gold" radius="20" color="#ffc94d"/>
    <circle name="coral" radius="20" color="#f2605f"/>
    <group name="discs" count="42" hidden="true"/>
    <object name="hand" cx="320" y="20"/>
  </group>
  <group name="marks" count="20" hidden="true"><circle radius="8"/></group>

  <object name="face" x="528" y="96">
    <bitmap name="mouse" scale="8" color="#f2605f">
      ***....***
      ***....***
      **********
      ..******..
      ..*.**.*..
      ..******..
      ...****...
      ....**....
    </bitmap>
    <bitmap name="fox" scale="8" color="#f2605f">
      *........*
      **......**
      **********
      **.****.**
      **********
      .********.
      ...****...
      ....**....
    </bitmap>
    <bitmap name="owl" scale="8" color="#f2605f">
      *........*
      **********
      *...**...*
      *.*.**.*.*
      *...**...*
      ****..****
      .********.
      ..*....*..
    </bitmap>
  </object>

  <group name="hud">
    <text size="16" color="#9ccfc6"/>
    <member x="24" y="98"><text content="SCORE {score:4}" color="#ffc94d"/></member>
    <member x="24" y="130"><text content="BEST  {best:4}\n\nLIVES {lives}"/></member>
    <member x="520" y="178"><text content="RIVAL {rival} OF 3\n\nSees {foresight[rival]} moves\nahead"/></member>
    <member cx="320" y="370"><text content="Arrows or the mouse aim   Space or a click drops   P pauses"/></member>
  </group>

  <object name="panel" x="128" y="0"><rectangle width="384" height="64" color="#10201f"/></object>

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
    <play sound="tick" if="c != column"/>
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
          <spawn object="marks" cx="x" cy="y" if="not at(marks, x, y)"/>
        </repeat>
      </repeat>
    </repeat>
  </routine>

  <routine name="begin">
    <repeat times="length(board)" as="cell"><set variable="board[cell]">0</set></repeat>
    <repeat times="7" as="c"><set variable="heights[c]">0</set></repeat>
    <reset object="discs"/>
    <reset object="marks"/>
    <set played="0" winner="0" games="games + 1" face.look="rival - 1"/>
    <go state="playing"/>
  </routine>

  <state name="title">
    <group name="row" count="4" x="228" y="72" gap="48, 0">
      <circle radius="20" color="#ffc94d"/>
      <timer every="0"><set self.y="72 + 8 * sin(3 * time + self.index)"/></timer>
    </group>
    <group name="titles" cx="320">
      <text size="16" color="#9ccfc6"/>
      <member y="152"><text content="FOURFOLD" size="64" color="white"/></member>
      <member y="226"><text content="Line up four. Beat the mouse, the fox and the owl."/></member>
      <member y="274"><text content="Space or a click starts" color="#ffc94d"/></member>
      <member y="322"><text content="Best {best}"/></member>
    </group>
    <input button="space click"><call routine="begin"/></input>
  </state>

  <state name="playing" shows="table counters marks face hud">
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
        <play sound="clack"/><set side="-side"/>
      </repeat>

      <call routine="mark" if="winner"/>
      <if test="winner == 1">
        <!-- A quick win over a strong rival scores most. -->
        <inc score="rival * (200 + 10 * (42 - played))"/>
        <set best="max(best, score)"/><play sound="cheer"/>
        <else><dec lives="abs(winner)"/><play sound="groan"/></else>
      </if>
      <set verdict.look="if(winner == 1, if(rival == 3, 3, 0), if(winner == 0, 1, if(lives, 2, 4)))"/>
      <if test="verdict.look == 3">
        <go state="won"/>
        <else><go state="between"/></else>
      </if>
    </sequence>
  </state>

  <state name="paused" over="playing" shows="panel">
    <group name="pause" cx="320">
      <member y="4"><text content="PAUSED" size="32"/></member>
      <member y="34"><text content="P goes on   Q gives up" size="16" color="#ffc94d"/></member>
    </group>
    <input button="p escape click"><pop/></input>
    <input button="q"><restart/></input>
  </state>

  <state name="between" over="playing">
    <!-- Each look is as long as the others, so all are centred. -->
    <object name="verdict" cx="320" y="4">
      <text name="beaten" content="YOU WIN" size="32" color="#ffc94d"/>
      <text name="drawn" content="NO ROOM" size="32"/>
      <text name="outwitted" content="OUTWITTED" size="32" color="#f2605f"/>
      <text name="champion" content="GRANDMASTER" size="32" color="#ffc94d"/>
      <text name="finished" content="GAME OVER" size="32" color="#f2605f"/>
    </object>
    <object name="prompt" cx="320" y="34"><text content="Space or a click goes on" size="16"/></object>
    <input button="space enter click">
      <inc rival="winner == 1"/>
      <if test="lives">
        <call routine="begin"/>
        <else><restart/></else>
      </if>
    </input>
  </state>

  <state name="won" over="playing" shows="verdict prompt">
    <input button="space enter click"><restart/></input>
  </state>
</tagcade>
