<!--
  Curling: slide a stone onto every ring. A stone glides until something is in its way, or it runs onto sand.
  It shows levels as several maps, asking what is at a place, tweens, and undo from lists.
  Its pictures and its music are parts, in the folder beside it.
-->
<tagcade>
  <window name="Curling" width="640" height="384" background="#0d1b33" font="pixel"/>
  <include path="curling/art.xml"/>
  <include path="curling/sounds.xml"/>

  <kept best="0" furthest="1"/>
  <variables tile="40" score="0" moves="0" earned="0" shake="0"/>
  <!-- The fewest moves that solve each rink. -->
  <list name="par">7, 13, 16, 21, 27, 34, 37, 45, 49, 63</list>

  <!-- What each of the last moves did: its way, the stone that it pushed, and how far that went, if at all. -->
  <list name="wentX" size="200"/>
  <list name="wentY" size="200"/>
  <list name="pushed" size="200"/>
  <list name="slid" size="200"/>
  <variables undoable="0"/>

  <group name="night" fixed="true">
    <draw tile="horizontal"/>
    <member><image sheet="sky"/></member>
    <member x="0" y="8">
      <image sheet="aurora"/>
      <draw opacity="0.8 + 0.2 * sin(self.age)" offset="6 * self.age, 0"/>
    </member>
    <member>
      <image sheet="aurora" flip="horizontal"/>
      <draw opacity="0.4" offset="-4 * self.age, 0"/>
    </member>
    <member x="-96" y="184"><image sheet="peaks"/></member>
    <member x="0" y="248"><image sheet="pines"/></member>
  </group>
  <!-- The flakes never move: they are only drawn further down as they age. -->
  <group name="snow" count="48" x="320 + 320 * noise(self.index)" y="0">
    <image sheet="spark" frame="1 + (self.index % 4 > 0)"/>
    <draw opacity="0.7"
          offset="12 * sin(self.age + self.index), mod(self.age * (14 + self.index % 5 * 6) + 83 * self.index, 400) - 8"/>
  </group>

  <group name="rink" x="80" y="32">
    <map gap="40, 40">
      ............
      ..########..
      ..#@-----#..
      ..#--o---#..
      ..##-----#..
      ..#-----x#..
      ..########..
      ............
    </map>
    <map>
      ............
      ..########..
      ..#----###..
      ..#---o--#..
      ..#@-----#..
      ..#---#-x#..
      ..########..
      ............
    </map>
    <map>
      ............
      ..########..
      ..##----x#..
      ..#---o--#..
      ..#-o---@#..
      ..#----#x#..
      ..########..
      ............
    </map>
    <map>
      ............
      ..########..
      ..#-@----#..
      ..#-o-o-:#..
      ..#-x--:-#..
      ..#x-###-#..
      ..########..
      ............
    </map>
    <map>
      ............
      .##########.
      .#x--#---x#.
      .#-#--oo--#.
      .#-@:----##.
      .#--#----##.
      .##########.
      ............
    </map>
    <map>
      ..########..
      ..##-#--##..
      ..#--x-o-#..
      ..#------#..
      ..#--:o--#..
      ..#:--#--#..
      ..#x--@###..
      ..########..
    </map>
    <map>
      ............
      ..########..
      ..#x---#-#..
      ..#--oo--#..
      ..#-x--o:#..
      ..#x#@#:-#..
      ..########..
      ............
    </map>
    <map>
      ............
      .##########.
      .#-#x#-#--#.
      .#--o-ox:-#.
      .##-@o#---#.
      .##:-:#--x#.
      .##########.
      ............
    </map>
    <map>
      ..########..
      ..#xxx#:##..
      ..#-:-o--#..
      ..#--#-#:#..
      ..##-oo#-#..
      ..#------#..
      ..##--@###..
      ..########..
    </map>
    <map>
      .##########.
      .##--#---##.
      .##-:o:-:-#.
      .##-##ox#-#.
      .#--##---x#.
      .#---@--#-#.
      .##x--o-:##.
      .##########.
    </map>
    <group name="ice" symbol="- x o @"><image sheet="tiles" frame="1 + 2 * noise(self.index)"/></group>
    <group name="sand" symbol=":"><image sheet="tiles" frames="3"/></group>
    <group name="rings" symbol="x">
      <image sheet="tiles" frames="6"/>
      <draw glow="0.15 + 0.15 * sin(4 * self.age)"/>
    </group>
    <group name="shade" symbol="- x o @ :">
      <image sheet="tiles" frames="7" if="at(banks, self.cx, self.cy - tile)"/>
    </group>
    <group name="banks" class="solid" symbol="#"><image sheet="tiles" frames="4" frame="noise(self.index) > 0"/></group>
    <!-- "restX" and "restY" are where a piece will be once it has stopped gliding. -->
    <group name="pieces">
      <variables restX="0" restY="0"/>
      <group name="stones" class="solid" symbol="o">
        <image name="loose" sheet="stone"/>
        <image name="home" sheet="stone" frames="2 3 2 1 1 1 1 1 1 1 1 1"/>
        <timer every="0.04" if="self.x != self.restX or self.y != self.restY">
          <call routine="burst" x="self.cx" y="self.cy + 12" n="2" kind="0"/>
        </timer>
      </group>
      <object name="skip" symbol="@">
        <!-- The way that it faces, which picks a row of the sheet. -->
        <variables wayX="0" wayY="1"/>
        <image name="standing" sheet="penguin" frames="0 1" interval="0.5" frame="4 - 4 * self.wayY"/>
        <image name="walking" sheet="penguin" frames="2 3" interval="0.05" then="standing" frame="4 - 4 * self.wayY"/>
        <draw mirror="self.wayX lt 0"/>
      </object>
    </group>
  </group>

  <group name="sparks" count="80" drag="0.08" hidden="true">
    <image name="frost" sheet="spark" frames="0-2" interval="0.17"/>
    <image name="gold" sheet="spark" frames="3-5" interval="0.17"/>
    <timer after="0.5"><die/></timer>
  </group>

  <group name="hud" fixed="true">
    <text size="24" color="#d9f1fb"/>
    <member x="12" y="6"><text content="RINK {rink.map}/{rink.maps}"/></member>
    <member cx="290" y="6"><text content="MOVES {moves}  PAR {par[rink.map - 1]}" color="#ffd166"/></member>
    <member x="508" y="6"><text content="SCORE {score:4}"/></member>
    <member cx="320" y="362"><text content="Arrows walk  Z undoes  R starts over  P pauses" color="#6f9fd8"/></member>
  </group>

  <object name="panel" cx="320" cy="192"><image sheet="panel"/></object>

  <!-- Sparks scatter by noise, which leaves the random numbers to the rules. -->
  <routine name="burst" takes="x y n kind">
    <repeat times="min(n, 80 - count(sparks))" as="i">
      <let luck="noise(60 * time + x + y + i)"/>
      <spawn object="sparks" look="kind" cx="x" cy="y" speed="2.2 + 1.2 * luck" course="360 * (i + luck) / n"/>
    </repeat>
  </routine>
  <routine name="quake" takes="force"><set shake="force"/><tween seconds="0.3" shake="0"/></routine>

  <routine name="begin" takes="number">
    <load object="rink">number</load><set moves="0" undoable="0" furthest="max(furthest, number)"/>
    <each of="pieces"><set it.restX="it.x" it.restY="it.y"/></each>
    <go state="playing"/>
  </routine>

  <!-- Ends every glide at once, so that a quick player never has to wait. -->
  <routine name="settle"><each of="pieces"><set it.x="it.restX" it.y="it.restY"/></each></routine>

  <routine name="glide" takes="dx dy tiles">
    <inc self.restX="dx * tiles * tile" self.restY="dy * tiles * tile"/>
    <tween ease="out" seconds="0.04 + 0.05 * abs(tiles)" self.x="self.restX" self.y="self.restY"/>
  </routine>

  <routine name="walk" takes="dx dy">
    <call routine="settle"/><set skip.wayX="dx" skip.wayY="dy"/><become sprite="walking" object="skip"/>
    <let x="skip.cx + dx * tile" y="skip.cy + dy * tile" stone="0" far="0"/>
    <each of="stones" where="it.cx == x and it.cy == y">
      <set stone="it.index"/>
      <repeat while="not at(solid, x + dx * tile, y + dy * tile) and not (far and at(sand, x, y))">
        <inc x="dx * tile" y="dy * tile" far="1"/>
      </repeat>
    </each>
    <if test="far or not at(solid, x, y)">
      <call routine="glide" object="skip" dx="dx" dy="dy" tiles="1"/>
      <call routine="glide" object="stones[stone]" dx="dx" dy="dy" tiles="far" if="far"/>
      <if test="far">
        <play sound="glide"/><play sound="knock"/><call routine="quake" force="2"/>
        <else><play sound="step" pitch="moves % 2 * 3"/></else>
      </if>
      <let n="mod(moves, length(slid))"/>
      <set variable="wentX[n]">dx</set>
      <set variable="wentY[n]">dy</set>
      <set variable="pushed[n]">stone</set>
      <set variable="slid[n]">far</set>
      <set moves="moves + 1" undoable="min(undoable + 1, length(slid))"/>
    </if>
  </routine>

  <routine name="undo">
    <call routine="settle"/><dec moves="1" undoable="1"/>
    <let n="mod(moves, length(slid))"/>
    <call routine="glide" object="skip" dx="wentX[n]" dy="wentY[n]" tiles="-1"/>
    <call routine="glide" object="stones[pushed[n]]" dx="wentX[n]" dy="wentY[n]" tiles="-slid[n]"/>
    <play sound="back"/>
  </routine>

  <state name="title" music="waltz" shows="night snow">
    <group name="logo" count="7" x="124" y="40" gap="56, 0">
      <image sheet="logo" frame="self.index"/>
      <draw offset="0, 4 * sin(2 * time - self.index)" glow="4 * sin(1.5 * time - self.index / 4) - 3.5"/>
    </group>
    <group name="lane" x="0" y="312">
      <member>
        <image sheet="tiles" frames="1"/>
        <draw tile="horizontal"/>
      </member>
      <member x="480"><image sheet="tiles" frames="6"/></member>
      <member x="80" y="272"><image sheet="penguin" scale="2" frames="4 5" interval="0.4"/></member>
      <member x="150" y="274">
        <image sheet="stone" scale="2"/>
        <draw opacity="4 * (4 - time % 4)" offset="310 * (1 - max(0, 1 - time % 4 / 2.5) ^ 2), 0"/>
      </member>
    </group>
    <group name="titles" cx="320">
      <text size="24" color="#d9f1fb" align="center"/>
      <member y="128"><text content="Push a stone onto every ring.\nOnly sand or a bump stops it."/></member>
      <member y="8"><text content="BEST {best:4}" color="#6f9fd8"/></member>
      <member y="360">
        <text content="Space starts   C goes on from rink {furthest}" color="#ffd166"/>
        <draw opacity="0.75 + 0.25 * sin(5 * time)"/>
      </member>
    </group>
    <input button="space"><call routine="begin" number="1"/></input>
    <input button="c"><call routine="begin" number="furthest"/></input>
  </state>

  <state name="playing" music="waltz" shows="night snow rink sparks hud">
    <camera offset="shake * noise(60 * time), shake * noise(60 * time + 99)"/>
    <input button="left"><call routine="walk" dx="-1" dy="0"/></input>
    <input button="right"><call routine="walk" dx="1" dy="0"/></input>
    <input button="up"><call routine="walk" dx="0" dy="-1"/></input>
    <input button="down"><call routine="walk" dx="0" dy="1"/></input>
    <input button="z backspace" if="undoable"><call routine="undo"/></input>
    <input button="r"><call routine="begin" number="rink.map"/></input>
    <input button="p escape"><push state="paused"/></input>
    <!-- A stone is green while it rests on a ring. -->
    <timer every="0">
      <each of="stones">
        <let home="it.x == it.restX and it.y == it.restY and at(rings, it.cx, it.cy)"/>
        <if test="home > it.look">
          <play sound="home" pitch="2 * count(stones, it.look)"/>
          <call routine="burst" x="it.cx" y="it.cy" n="20" kind="1"/>
        </if>
        <set it.look="home"/>
      </each>
    </timer>
    <when test="count(stones, it.look) == count(rings)">
      <set earned="max(25, 100 - 2 * (moves - par[rink.map - 1]))"/>
      <set score="score + earned" best="max(best, score + earned)"/>
      <play sound="cheer"/>
      <if test="rink.map lt rink.maps">
        <go state="solved"/>
        <else><go state="won"/></else>
      </if>
    </when>
  </state>

  <state name="paused" over="playing" shows="panel">
    <group name="pause" cx="320">
      <member y="158"><text content="PAUSED" size="48"/></member>
      <member y="206"><text content="P goes on   Q gives up" size="24" color="#ffd166"/></member>
    </group>
    <input button="p escape space"><pop/></input>
    <input button="q"><restart/></input>
  </state>

  <state name="solved" over="playing" music="waltz" shows="night snow sparks panel">
    <group name="praise" cx="320">
      <member y="158"><text content="SOLVED +{earned}" size="48"/></member>
      <member y="206"><text content="Space for the next rink" size="24" color="#ffd166"/></member>
    </group>
    <input button="space enter"><call routine="begin" number="rink.map + 1"/></input>
  </state>

  <state name="won" over="playing" music="waltz" shows="night snow sparks panel">
    <timer every="0.2">
      <call routine="burst" x="320 + 280 * noise(60 * time)" y="80 + 50 * noise(99 * time)" n="16" kind="1"/>
    </timer>
    <group name="medal" cx="320">
      <member y="158"><text content="CHAMPION" size="48"/></member>
      <member y="206"><text content="{score} of 1000  Space replays" size="24" color="#ffd166"/></member>
    </group>
    <input button="space enter"><restart/></input>
  </state>
</tagcade>
