<!--
  Curling: slide a stone onto every ring. A stone glides until something is in its way, or it runs onto sand.
  It shows levels as several maps, asking what is at a place, tweens, and undo from lists.
-->
<tagcade>
  <window name="Curling" width="640" height="384" background="#0d1b33"/>

  <kept best="0" furthest="1"/>
  <variables tile="40" score="0" moves="0" earned="0"/>
  <!-- The fewest moves that solve each rink. -->
  <list name="par">7, 13, 16, 21, 27, 34, 37, 45, 49, 63</list>

  <!-- What each of the last moves did: its way, the stone that it pushed, and how far that went, if at all. -->
  <list name="wentX" size="200"/>
  <list name="wentY" size="200"/>
  <list name="pushed" size="200"/>
  <list name="slid" size="200"/>
  <variables undoable="0"/>

  <sound name="step" wave="triangle" volume="0.12"><note pitch="A3">0.03</note></sound>
  <sound name="glide" wave="noise" volume="0.15"><note pitch="2400" to="500">0.25</note></sound>
  <sound name="home" wave="sine"><note pitch="E5">0.08</note><note pitch="B5">0.2</note></sound>
  <sound name="back" wave="triangle" volume="0.2"><note pitch="E4" to="A3">0.08</note></sound>
  <sound name="cheer" wave="triangle">
    <note pitch="E5">0.1</note><note pitch="G#5">0.1</note><note pitch="B5">0.1</note><note pitch="E6">0.4</note>
  </sound>

  <group name="snow" count="30" x="random(0, 636)" y="random(0, 380)" vy="random(0.2, 0.7)">
    <rectangle width="3" height="3" color="#3d5a8a"/>
    <collision edge="bottom"><wrap/></collision>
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
    <group name="ice" symbol="- x o @"><rectangle width="40" height="40" color="#d4ecf7"/></group>
    <group name="glints" symbol="-">
      <bitmap scale="4" color="#bfdff0">
        ..........
        ..........
        ......*...
        .....*....
        ....*..*..
        ......*...
      </bitmap>
    </group>
    <group name="sand" symbol=":"><rectangle width="40" height="40" color="#dcbc7c"/></group>
    <group name="banks" class="solid" symbol="#"><rectangle width="40" height="40" color="#35598f"/></group>
    <group name="caps" symbol="#" x="82" y="34"><rectangle width="36" height="30" color="#4a74b0"/></group>
    <group name="rings" symbol="x">
      <bitmap scale="4" color="#2b7de0">
        ...****...
        .********.
        .**....**.
        **......**
        **..**..**
        **..**..**
        **......**
        .**....**.
        .********.
        ...****...
      </bitmap>
    </group>
    <!-- "restX" and "restY" are where a piece will be once it has stopped gliding. -->
    <group name="pieces">
      <variables restX="0" restY="0"/>
      <group name="stones" class="solid" symbol="o">
        <bitmap name="loose" scale="4" color="#d8404f">
          ..........
          ...*****..
          ...**.....
          ..******..
          .********.
          **********
          *........*
          **********
          .********.
          ..........
        </bitmap>
        <bitmap name="home" scale="4" color="#15995a">
          ..........
          ...*****..
          ...**.....
          ..******..
          .********.
          **********
          *........*
          **********
          .********.
          ..........
        </bitmap>
      </group>
      <object name="skip" symbol="@">
        <bitmap scale="4" color="#1b2440">
          ...****...
          ..******..
          ..*.**.*..
          ..******..
          .***..***.
          ***....***
          *.*....*.*
          ..*....*..
          ..******..
          .***..***.
        </bitmap>
      </object>
    </group>
  </group>

  <group name="hud">
    <text size="16" color="#d4ecf7"/>
    <member x="16" y="2"><text content="RINK {rink.map}/{rink.maps}"/></member>
    <member cx="320" y="2"><text content="MOVES {moves}   PAR {par[rink.map - 1]}" color="#ffd166"/></member>
    <member x="456" y="2"><text content="SCORE {score:4}  BEST {best:4}"/></member>
    <member cx="320" y="370">
      <text content="Arrows walk   Z undoes   R starts over   P pauses" color="#7f9cc9"/>
    </member>
  </group>

  <object name="panel" x="160" y="144"><rectangle width="320" height="96" color="#1b2f55"/></object>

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
    <call routine="settle"/>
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
        <play sound="glide"/>
        <else><play sound="step"/></else>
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

  <state name="title" shows="snow">
    <object name="mascot" x="176" y="48">
      <bitmap scale="8" color="#ff5d6c">
        ..........
        ...*****..
        ...**.....
        ..******..
        .********.
        **********
        *........*
        **********
        .********.
        ..........
      </bitmap>
      <sequence><repeat><tween ease="out" seconds="2" self.x="560 - self.x"/><wait seconds="2.5"/></repeat></sequence>
    </object>
    <object name="sheet" x="128" y="120"><rectangle width="384" height="8" color="#d4ecf7"/></object>
    <group name="titles" cx="320">
      <text size="16" color="#d4ecf7"/>
      <member y="152"><text content="CURLING" size="64"/></member>
      <member y="226"><text content="Push a stone onto every ring. Only sand or a bump stops it."/></member>
      <member y="274"><text content="Space starts   C goes on from rink {furthest}" color="#ffd166"/></member>
      <member y="322"><text content="Best {best}" color="#7f9cc9"/></member>
    </group>
    <input button="space"><call routine="begin" number="1"/></input>
    <input button="c"><call routine="begin" number="furthest"/></input>
  </state>

  <state name="playing" shows="snow rink hud">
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
        <play sound="home" if="home > it.look"/>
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
      <member y="164"><text content="PAUSED" size="32"/></member>
      <member y="210"><text content="P goes on   Q gives up" size="16" color="#ffd166"/></member>
    </group>
    <input button="p escape space"><pop/></input>
    <input button="q"><restart/></input>
  </state>

  <state name="solved" over="playing" shows="snow panel">
    <group name="praise" cx="320">
      <member y="164"><text content="SOLVED  +{earned}" size="32"/></member>
      <member y="210"><text content="Space for the next rink" size="16" color="#ffd166"/></member>
    </group>
    <input button="space enter"><call routine="begin" number="rink.map + 1"/></input>
  </state>

  <state name="won" over="playing" shows="snow panel">
    <group name="medal" cx="320">
      <member y="164"><text content="CHAMPION" size="32"/></member>
      <member y="210"><text content="{score} of 1000   Space plays again" size="16" color="#ffd166"/></member>
    </group>
    <input button="space enter"><restart/></input>
  </state>
</tagcade>
