<!--
  Puffer: Pip guards five pearls. Click or tap, and a bubble bursts there. A jelly that it catches bursts too.

  Read it for the pointer, and for a <map> used as a timetable: the whole swarm is drawn above the window, and sinks.
  A finger does not hover, so nothing depends on where the pointer is between clicks.
  The window is 640 by 384, so that 8 of its pixels are one pixel of an 80 by 24 terminal.
-->
<tagcade touches="velocity">
  <window name="Puffer" width="640" height="384" background="#071d3f"/>

  <variables score="0" pearls.left="5"/>
  <!-- Set by whatever lands. One condition takes the pearl, so a row that lands together costs only one. -->
  <variables robbed="0"/>
  <!-- A bubble takes one breath. -->
  <variables lungs="5" breath="lungs"/>
  <!-- Pops since the last bubble was blown. Each is worth more than the one before. -->
  <variables chain="0" sink="0.7"/>
  <!-- Frames that a bubble takes to arrive, near or far. -->
  <variables flight="12"/>
  <!-- 1 once an ending has been up for a moment, so that a last hasty click does not start a new game. -->
  <variables settled="0"/>

  <sound name="blow" wave="sine"><note pitch="C4" to="C6">0.14</note></sound>
  <sound name="wheeze" wave="noise" volume="0.12"><note pitch="900" to="400">0.12</note></sound>
  <sound name="pop.low" wave="triangle"><note pitch="C5" to="G5">0.07</note></sound>
  <sound name="pop.middle" wave="triangle"><note pitch="G5" to="E6">0.07</note></sound>
  <sound name="pop.high" wave="triangle"><note pitch="E6" to="C7">0.07</note></sound>
  <sound name="thud" volume="0.2"><note pitch="G3" to="C2">0.15</note></sound>
  <sound name="theft" wave="sawtooth" volume="0.2">
    <note pitch="F#4">0.1</note><note pitch="C4" to="C3">0.3</note>
  </sound>
  <sound name="fanfare" wave="triangle">
    <note pitch="G4">0.12</note><note pitch="C5">0.12</note><note pitch="E5">0.12</note><note pitch="G5">0.24</note>
    <note pitch="A5">0.12</note><note pitch="C6">0.6</note>
  </sound>
  <sound name="dirge" wave="triangle">
    <note pitch="G4">0.25</note><note pitch="Eb4">0.25</note><note pitch="C4" to="C3">0.7</note>
  </sound>

  <!-- Later objects are drawn over earlier ones. -->
  <group name="reef">
    <group name="water" x="0">
      <rectangle width="window.width" height="80"/>
      <member y="0"><rectangle color="#0f4c81"/></member>
      <member y="80"><rectangle color="#0d4072"/></member>
      <member y="144"><rectangle color="#0b3461"/></member>
      <member y="208"><rectangle color="#092850"/></member>
    </group>
    <group name="kelp">
      <bitmap name="sway" scale="4" color="#14785f">
        ..**
        ..**
        .**.
        .**.
        **..
        **.*
        ***.
        .**.
        .**.
        ..**
        *.**
        .***
        .**.
        .**.
      </bitmap>
      <bitmap name="swing" scale="4" color="#14785f" flip="horizontal">
        ..**
        ..**
        .**.
        .**.
        **..
        **.*
        ***.
        .**.
        .**.
        ..**
        *.**
        .***
        .**.
        .**.
      </bitmap>
      <animation interval="0.7"><frame sprite="sway"/><frame sprite="swing"/></animation>
      <member count="2" x="8" y="296" gap="608, 0"/>
      <member count="2" x="32" y="312" gap="560, 0"/>
      <member count="2" x="232" y="304" gap="160, 0"/>
    </group>
    <group name="coral" count="2" x="96" y="320" gap="408, 0">
      <bitmap scale="4" color="#7a3d6e">
        **..**....
        **..**..**
        **..**..**
        ******..**
        .*****.***
        ...******.
        ...****...
        ...****...
      </bitmap>
    </group>
    <group name="sand">
      <rectangle width="window.width" height="32" color="#b08d57"/>
      <member x="0" y="352"/>
    </group>
    <group name="clams" count="5" x="40" y="360" gap="128, 0">
      <bitmap scale="4" color="#5c3a6e">
        *..........*
        ************
        .**.*..*.**.
        ..********..
      </bitmap>
    </group>
    <!-- A pearl knows its place in the row from its x, and goes when the count falls below that. -->
    <group name="pearls" count="5" x="50" y="338" gap="128, 0">
      <circle radius="14" color="#fff6fb"/>
      <timer every="0">
        <if value="pearls.left" atmost="floor(self.x / 128)"><release object="fizz">8</release><die/></if>
      </timer>
    </group>
  </group>

  <!-- A look keeps its top left corner, so each change of size comes with a shift that keeps the middle still. -->
  <group name="bursts" count="24" hidden="true">
    <circle name="small" radius="16"/>
    <circle name="middling" radius="32" color="#b5f1ff"/>
    <circle name="full" radius="44" color="#5cc8f0"/>
    <circle name="fading" radius="44" color="#2578b0"/>
    <timer after="0.06"><become sprite="middling"/><dec self.x="16"/><dec self.y="16"/></timer>
    <timer after="0.12"><become sprite="full"/><dec self.x="12"/><dec self.y="12"/></timer>
    <timer after="0.3"><become sprite="fading"/></timer>
    <timer after="0.45"><reset object="self"/></timer>
  </group>

  <!-- The bottom row comes first, and one more about every second. Neighbours burst each other, corners too. -->
  <group name="swarm" x="12" y="-48 * 50" vy="sink">
    <collision edge="horizontal"><bounce/></collision>
    <collision object="sand"><set robbed="1"/><release object="fizz">4</release><die/></collision>
    <!-- Frames for which it cannot be hurt again, so that one burst counts once. -->
    <variables dazed="0"/>
    <map gap="48, 48">
      .....Q.......
      .............
      .............
      .............
      .............
      jjjjjjjjjjjjj
      j.....u.....j
      ...s.....s...
      .............
      u...........u
      ....j.s.j....
      .s...........
      ........jjj..
      ..u.....juj..
      ........jjj..
      s....s.......
      .............
      .jj.jj.....s.
      .jjjjj.......
      ..jjj....u...
      ...j.........
      .......s....j
      j............
      ....u...u....
      .............
      j.j.j...j.j.j
      .j.j.....j.j.
      ......u......
      .............
      ..s.......s..
      .............
      .....jjj.....
      j...j...j...j
      .....jjj.....
      .............
      .s...........
      ........jjjj.
      ..j....j.....
      ....jjj......
      ..........s..
      .............
      .j...j.....j.
      ..j.j........
      ...j.....j...
      .............
      .......jjjj..
      .............
      ..jjj........
      .............
      .........j...
      ......j......
    </map>

    <group name="soft">
      <collision object="bursts">
        <!-- A chain stops at the surface, so what is still to come is safe. -->
        <if value="self.y" atleast="-16">
          <inc chain="1"/><inc score="10 * chain"/><release object="bursts"/><release object="fizz">4</release>
          <if value="chain" atmost="2"><play sound="pop.low"/></if>
          <if value="chain" atleast="3" atmost="5"><play sound="pop.middle"/></if>
          <if value="chain" atleast="6"><play sound="pop.high"/></if>
          <die/>
        </if>
      </collision>

      <group name="jellies" symbol="j">
        <bitmap name="open" scale="4" color="#ff8ad8">
          ..******..
          .********.
          **..**..**
          **..**..**
          **********
          .********.
          ..*.**.*..
          ..*.*..*..
          .*...*..*.
          ..*.*..*..
        </bitmap>
        <bitmap name="shut" scale="4" color="#ff8ad8">
          ...****...
          .********.
          **..**..**
          **..**..**
          **********
          **********
          .*..**..*.
          *...**...*
          .*..*...*.
          .....*....
        </bitmap>
        <animation interval="0.4"><frame sprite="open"/><frame sprite="shut"/></animation>
        <!-- The queen's young are a pool, and not on the map. -->
        <group name="brood" count="8" vx="random(-2, 2)" vy="1.1" hidden="true"/>
      </group>

      <!-- Once in view, a squid darts toward the middle, slows, and darts again. -->
      <group name="squid" symbol="s">
        <bitmap scale="4" color="#8dff6b">
          ....**....
          ..******..
          **********
          .********.
          .*..**..*.
          .*..**..*.
          ..******..
          ..******..
          .**.**.**.
          **..**..**
        </bitmap>
        <timer every="1.2">
          <if value="self.y" atleast="0"><set self.vx="5 * sgn(290 - self.x)"/><set self.vy="3"/></if>
        </timer>
        <timer every="0"><set self.vx="0.95 * self.vx"/><set self.vy="max(sink, 0.95 * self.vy)"/></timer>
      </group>
    </group>

    <!-- These take more than one burst, and each knocks them back up. -->
    <group name="tough">
      <collision object="bursts">
        <if value="self.y" atleast="-16">
          <if value="self.dazed" atmost="0">
            <set self.dazed="30"/>
            <set self.vy="-1.5"/>
            <dec self.health="1"/>
            <inc score="50"/>
            <become sprite="hurt"/>
            <release object="fizz">8</release>
            <play sound="thud"/>
            <if value="self.health" atmost="0"><release object="bursts"/><die/></if>
          </if>
        </if>
      </collision>
      <timer every="0"><set self.dazed="max(0, self.dazed - 1)"/><set self.vy="min(sink, self.vy + 0.05)"/></timer>

      <group name="urchins" symbol="u">
        <bitmap name="spiny" scale="4" color="#ff6b4a">
          *...**...*
          .*..**..*.
          ..******..
          .********.
          **..**..**
          **..**..**
          .********.
          ..******..
          .*..**..*.
          *...**...*
        </bitmap>
        <bitmap name="hurt" scale="4" color="#ffc2a8">
          ..........
          ..........
          ...****...
          ..******..
          .*..**..*.
          .*..**..*.
          ..******..
          ...****...
          ..........
          ..........
        </bitmap>
        <variables health="2"/>
      </group>

      <group name="queen" symbol="Q">
        <bitmap name="proud" scale="8" color="#c58bff">
          ...*..*..*...
          ...*******...
          .***********.
          *************
          **..*****..**
          ***..***..***
          *************
          .***********.
          .*.*.*.*.*.*.
          *..*.*.*.*..*
          *.*..*.*..*.*
        </bitmap>
        <bitmap name="hurt" scale="8">
          ...*..*..*...
          ...*******...
          .***********.
          *************
          **..*****..**
          ***..***..***
          *************
          .***********.
          .*.*.*.*.*.*.
          *..*.*.*.*..*
          *.*..*.*..*.*
        </bitmap>
        <collision object="sand"><set pearls.left="0"/></collision>
        <variables health="10"/>
        <!-- The more she is hurt, the faster she swims. -->
        <timer every="0">
          <if value="self.dazed" atmost="15"><become sprite="proud"/></if>
          <if value="self.y" atleast="-40"><set self.vx="sgn(self.vx + 0.1) * (4.5 - 0.3 * self.health)"/></if>
        </timer>
        <timer every="1.5"><if value="self.y" atleast="0"><release object="brood"/></if></timer>
      </group>
    </group>
  </group>

  <!-- In its first frame a bubble reads the pointer, so it keeps its aim wherever the pointer goes next. -->
  <group name="bubbles" class="projectile" count="lungs" enabled="false">
    <circle radius="8" color="#d9f8ff"/>
    <timer after="0">
      <set self.vx="(pointer.x - 8 - self.x) / flight"/><set self.vy="(pointer.y - 8 - self.y) / flight"/>
    </timer>
    <timer after="(flight + 1) / 60"><release object="bursts"/><reset object="self"/></timer>
  </group>

  <group name="fizz" count="48" vx="random(-7, 7)" vy="random(-7, 7)" acceleration="0, -0.12" drag="0.08" hidden="true">
    <circle radius="3" color="#d9f8ff"/>
    <timer after="0.8"><reset object="self"/></timer>
  </group>

  <object name="pip" x="288" y="288">
    <bitmap name="calm" scale="4" color="#ffd23f">
      ..............
      ..............
      ....******....
      ..**********..
      ..**..**..**..
      ****..**..****
      **************
      **************
      *.****..****.*
      ...********...
      ..............
      ..............
    </bitmap>
    <bitmap name="puffed" scale="4" color="#ffe98a">
      ..*...**...*..
      ...********...
      *.**********.*
      .************.
      .***..**..***.
      ****..**..****
      **************
      .************.
      .*****..*****.
      *.****..****.*
      ...********...
      ..*...**...*..
    </bitmap>
    <action name="blow">
      <if value="breath" atleast="1">
        <dec breath="1"/><set chain="0"/>
        <!-- The reset starts Pip's timers again. -->
        <reset object="self"/>
        <become sprite="puffed"/><fire object="bubbles"/><play sound="blow"/>
        <else><play sound="wheeze"/></else>
      </if>
    </action>
    <timer after="0.25"><become sprite="calm"/></timer>
  </object>

  <object name="sight" x="-24" y="-24">
    <bitmap scale="4">
      ..**..
      ..**..
      **..**
      **..**
      ..**..
      ..**..
    </bitmap>
    <timer every="0"><set self.x="pointer.x - 12"/><set self.y="pointer.y - 12"/></timer>
  </object>

  <!-- All the words. A line is centred unless it gives its own x. -->
  <group name="signs" x="(window.width - self.width) / 2">
    <text size="20" color="#eaf8ff"/>
    <group name="scoreboard" y="4">
      <member y="0"><rectangle width="window.width" height="24" color="#04122b"/></member>
      <member x="16"><text content="SCORE" color="#7fb2d9"/></member>
      <member x="76"><text number="score"/></member>
      <member x="240"><text content="AIR" color="#7fb2d9"/></member>
      <member x="544"><text content="CHAIN" color="#7fb2d9"/></member>
      <member x="604"><text number="chain"/></member>
    </group>
    <group name="title-card">
      <member x="184" y="64">
        <bitmap scale="8" color="#ffd23f">
          ****..**.**.*****.*****.*****.****.
          **.**.**.**.**....**....**....**.**
          ****..**.**.****..****..****..****.
          **....**.**.**....**....**....**.**
          **.....***..**....**....*****.**.**
        </bitmap>
      </member>
      <group name="cast">
        <bitmap scale="8" color="#ff8ad8">
          ..******..
          .********.
          **..**..**
          **..**..**
          **********
          .********.
          ..*.**.*..
          ..*.*..*..
          .*...*..*.
          ..*.*..*..
        </bitmap>
        <member x="56" y="48"/>
        <member x="512" y="48"><bitmap flip="horizontal"/></member>
      </group>
      <member y="144"><text content="Keep the swarm away from Pip's five pearls"/></member>
      <member y="176"><text content="One burst jelly bursts the next"/></member>
      <member y="208"><text content="Click or tap to send a bubble, P pauses" color="#7fb2d9"/></member>
      <member y="256"><text content="Click or press SPACE to start" color="#ffd23f"/></member>
    </group>
    <group name="panel">
      <member y="96"><rectangle width="416" height="160" color="#5cc8f0"/></member>
      <member y="104"><rectangle width="400" height="144" color="#04122b"/></member>
    </group>
    <group name="pause-card">
      <member y="128"><text content="PAUSED" size="48" color="#ffd23f"/></member>
      <member y="192"><text content="Click or P goes on, R restarts"/></member>
    </group>
    <group name="won-card"><member y="120"><text content="REEF SAVED!" size="48" color="#ffd23f"/></member></group>
    <group name="lost-card"><member y="120"><text content="NO PEARLS LEFT" size="48" color="#ff8ad8"/></member></group>
    <group name="result">
      <member y="168"><text number="score" size="36"/></member>
      <member y="208"><text content="Click or SPACE to play again" color="#ffd23f"/></member>
    </group>
  </group>

  <!-- One block for each breath. -->
  <group name="gauge" count="lungs" x="280" y="3" gap="24, 0">
    <rectangle name="full" width="16" height="16" color="#5cc8f0"/>
    <rectangle name="spent" width="16" height="16" color="#16345c"/>
    <timer every="0">
      <become sprite="full"/>
      <if value="breath" atmost="(self.x - 280) / 24"><become sprite="spent"/></if>
    </timer>
  </group>

  <keys name="again">
    <input button="space r"><reset/><push state="playing"/></input>
    <input button="click"><if value="settled" atleast="1"><reset/><push state="playing"/></if></input>
  </keys>

  <state name="title" shows="reef pip title-card">
    <input button="space click"><push state="playing"/></input>
  </state>

  <state name="playing" shows="reef bursts swarm bubbles fizz pip sight scoreboard gauge">
    <input button="click"><trigger object="pip" action="blow"/></input>
    <input button="p escape"><push state="paused"/></input>
    <condition variable="pearls.left" atmost="0"><play sound="dirge"/><push state="lost"/></condition>
    <condition object="queen" remaining="0">
      <inc score="500 * pearls.left"/><play sound="fanfare"/><push state="won"/>
    </condition>
    <condition variable="robbed" atleast="1"><set robbed="0"/><dec pearls.left="1"/><play sound="theft"/></condition>
    <timer every="0.7"><set breath="min(lungs, breath + 1)"/></timer>
  </state>

  <!-- Only what a state shows can move, so a pause leaves out the swarm and the bubbles. -->
  <state name="paused" shows="reef pip scoreboard gauge panel pause-card" keys="again">
    <input button="p escape space click"><pop/></input>
  </state>

  <state name="won" shows="reef bursts fizz pip scoreboard gauge panel won-card result" keys="again">
    <timer after="1"><set settled="1"/></timer>
  </state>

  <state name="lost" shows="reef fizz pip scoreboard gauge panel lost-card result" keys="again">
    <timer after="1"><set settled="1"/></timer>
  </state>
</tagcade>
