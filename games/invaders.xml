<!--
  Invaders: shoot the fleet down before it lands.
  It shows a lockstep block, groups in groups, animation, grids, and pools of shots and sparks.
-->
<tagcade touches="velocity">
  <!-- Eight of these pixels are one pixel of an 80 by 24 terminal. -->
  <window name="Invaders" width="640" height="384" background="#0a0c1e"/>

  <variables columns="8" score="0" lives="3" downed="0"/>
  <!-- The way that the fleet is going: 1 is right and -1 is left. -->
  <variables march="1"/>

  <sound name="shoot" volume="0.12"><note pitch="E6" to="A4">0.1</note></sound>
  <sound name="pop" wave="noise"><note pitch="3000" to="500">0.14</note></sound>
  <sound name="boom" wave="noise" volume="0.45"><note pitch="900" to="60">0.8</note></sound>
  <sound name="beat" wave="triangle"><note pitch="D3">0.07</note><rest>0.06</rest><note pitch="A2">0.07</note></sound>
  <sound name="siren" wave="sine" volume="0.12">
    <note pitch="A5" to="D6">0.2</note><note pitch="D6" to="A5">0.2</note>
  </sound>
  <sound name="bonus" volume="0.2"><note pitch="D5" to="D7">0.3</note></sound>
  <sound name="victory" wave="triangle">
    <note pitch="D5">0.12</note><note pitch="F#5">0.12</note><note pitch="A5">0.12</note><note pitch="D6">0.5</note>
  </sound>
  <sound name="defeat" wave="triangle">
    <note pitch="A3">0.22</note><note pitch="F3">0.22</note><note pitch="E3">0.22</note><note pitch="D3">0.7</note>
  </sound>

  <!-- A random value in a group is drawn for each member. -->
  <group name="stars" count="14" x="random(0, 636)" y="random(24, 270)">
    <rectangle width="3" height="3" color="#2a3054"/>
  </group>

  <object name="ground" x="0" y="368"><rectangle width="window.width" height="16" color="#27506b"/></object>

  <!-- Each cell of a grid is an object, so a shield crumbles brick by brick. -->
  <group name="shields" x="48" y="296">
    <grid columns="4" rows="2"><rectangle width="16" height="8" color="#3f9fd0"/></grid>
    <collision class="projectile"><die/></collision>
    <collision object="fleet"><die/></collision>
    <member count="4" gap="160, 0"/>
    <!-- The legs. -->
    <member count="4" y="312" gap="160, 0"><grid columns="2" rows="1" padding="32, 0"/></member>
  </group>

  <!-- Lockstep makes the fleet one block: when any invader reaches a side, all of them turn and drop. -->
  <group name="fleet" x="104" vx="0.5" lockstep="true">
    <bitmap name="in" scale="4"/>
    <bitmap name="out" scale="4"/>
    <animation interval="0.4"><frame sprite="in"/><frame sprite="out"/></animation>
    <collision edge="horizontal"><bounce/><move direction="down">8</move><set march="-march"/></collision>
    <collision object="shots">
      <die/><release object="sparks"/><play sound="pop"/><inc score="self.worth"/><inc downed="1"/>
    </collision>
    <collision object="ground"><set lives="0"/></collision>
    <!-- The fewer are left, the faster they march, and the more often each drops a bomb. -->
    <timer every="1 / 60"><move direction="right">march * downed * 0.05</move></timer>
    <timer every="random(2, 28 - 0.85 * downed)"><release object="bombs"/></timer>
    <group name="moths" count="columns" y="48" gap="56, 0">
      <bitmap name="in" color="#ff6ad5">
        **......**
        **......**
        ..******..
        ..******..
        **..**..**
        **..**..**
        ..******..
        ...****...
      </bitmap>
      <bitmap name="out" color="#ff6ad5">
        ..**..**..
        ..**..**..
        ..******..
        ..******..
        **..**..**
        **..**..**
        **********
        .********.
      </bitmap>
      <variables worth="30"/>
    </group>
    <group name="jellies" count="columns" y="88" gap="56, 0">
      <bitmap name="in" color="#ffd84d">
        ...****...
        ..******..
        **..**..**
        **..**..**
        **********
        .********.
        ..**..**..
        ..**..**..
      </bitmap>
      <bitmap name="out" color="#ffd84d">
        ...****...
        ..******..
        **..**..**
        **..**..**
        **********
        **********
        **..**..**
        **..**..**
      </bitmap>
      <variables worth="20"/>
    </group>
    <group name="grunts" y="128">
      <bitmap name="in" color="#7dff8a">
        .********.
        **********
        **..**..**
        **..**..**
        **********
        **********
        **......**
        **......**
      </bitmap>
      <bitmap name="out" color="#7dff8a">
        .********.
        **********
        **..**..**
        **..**..**
        **********
        .********.
        ..**..**..
        ..**..**..
      </bitmap>
      <variables worth="10"/>
      <member count="columns" gap="56, 0"/>
      <member count="columns" y="168" gap="56, 0"/>
    </group>
  </group>

  <!-- A reset hides it again, ready for its next pass. -->
  <object name="saucer" x="-self.width" y="16" vx="2" hidden="true">
    <bitmap scale="4" color="#ff5470">
      .....****.....
      ....******....
      .************.
      **************
      ..**..**..**..
      ..**..**..**..
    </bitmap>
    <collision object="shots">
      <release object="sparks"/><inc score="150"/><play sound="bonus"/><reset object="self"/>
    </collision>
    <timer every="0.4"><play sound="siren"/></timer>
    <timer after="6"><reset object="self"/></timer>
  </object>

  <!-- Members with a count and no gap are a pool. A projectile is out of play until it is fired or released. -->
  <group name="ammunition" class="projectile">
    <rectangle width="6" height="16"/>
    <collision edge="top"><reset object="self"/></collision>
    <collision object="shields"><reset object="self"/></collision>
    <group name="shots" count="2" vy="-8">
      <collision object="fleet"><reset object="self"/></collision>
      <collision object="saucer"><reset object="self"/></collision>
      <!-- The shot makes the sound, so the cannon is silent when both are in the air. -->
      <timer after="0"><play sound="shoot"/></timer>
    </group>
    <group name="bombs" count="5" vy="2.5">
      <rectangle width="8" color="#ff7a45"/>
      <collision object="ground"><die/></collision>
      <collision object="cannon"><die/></collision>
    </group>
  </group>

  <object name="cannon" x="(window.width - self.width) / 2" y="ground.y - self.height">
    <bitmap scale="4" color="#5ee6ff">
      ....**....
      ....**....
      .********.
      **********
      **********
      **.****.**
    </bitmap>
    <collision edge="horizontal"><stick/></collision>
    <collision object="bombs"><die/><release object="wreck"/><play sound="boom"/></collision>
    <collision object="fleet"><set lives="0"/></collision>
    <action name="left"><move direction="left">4</move></action>
    <action name="right"><move direction="right">4</move></action>
    <action name="shoot"><fire object="shots"/></action>
  </object>

  <group name="explosions" hidden="true">
    <bitmap scale="8" color="#fff3c4">
      *.*.*
      .*.*.
      *...*
      .*.*.
      *.*.*
    </bitmap>
    <group name="sparks" count="3">
      <timer every="0.15"><die/></timer>
    </group>
    <!-- The wreck burns for a moment, and then brings on the next cannon under a clear sky. -->
    <group name="wreck">
      <bitmap color="#ff5470"/>
      <timer every="1.2"><die/><dec lives="1"/><reset object="bombs"/><reset object="cannon"/></timer>
      <member/>
    </group>
  </group>

  <!-- All the lettering: centred, unless a member says otherwise. -->
  <group name="words" x="(window.width - self.width) / 2">
    <text size="20" color="#dfe6ff"/>
    <group name="banners" y="56">
      <bitmap scale="16" color="#7dff8a"/>
      <member name="logo">
        <bitmap>
          ***.*..*.*.*..*..**..***.**...**
          .*..**.*.*.*.*.*.*.*.*...*.*.*..
          .*..*.**.*.*.***.*.*.**..**...*.
          .*..*..*.*.*.*.*.*.*.*...*.*...*
          ***.*..*..*..*.*.**..***.*.*.**.
        </bitmap>
      </member>
      <member name="pause.banner">
        <bitmap>
          **...*..*.*..**.***.**.
          *.*.*.*.*.*.*...*...*.*
          **..***.*.*..*..**..*.*
          *...*.*.*.*...*.*...*.*
          *...*.*.***.**..***.**.
        </bitmap>
      </member>
      <member name="win.banner">
        <bitmap>
          *.*..**..*.*...*...*.***.*..*
          *.*.*..*.*.*...*...*..*..**.*
          .*..*..*.*.*...*.*.*..*..*.**
          .*..*..*.*.*...**.**..*..*..*
          .*...**..***...*...*.***.*..*
        </bitmap>
      </member>
      <member name="loss.banner">
        <bitmap color="#ff5470">
          .***..*..*...*.***....**..*.*.***.**.
          *....*.*.**.**.*.....*..*.*.*.*...*.*
          *.**.***.*.*.*.**....*..*.*.*.**..**.
          *..*.*.*.*...*.*.....*..*.*.*.*...*.*
          .***.*.*.*...*.***....**...*..***.*.*
        </bitmap>
      </member>
    </group>
    <group name="hud" y="2">
      <member x="16"><text content="SCORE"/></member>
      <member x="76"><text number="score" color="#ffd84d"/></member>
      <member x="554"><text content="LIVES"/></member>
      <member x="614"><text number="lives" color="#ffd84d"/></member>
    </group>
    <group name="help">
      <member y="176"><text content="Stop the fleet before it lands"/></member>
      <member y="208"><text content="Left, Right: move    Space: fire    P: pause"/></member>
      <member y="256"><text content="Press Space to start" color="#ffd84d"/></member>
    </group>
    <member name="pause.hint" y="192"><text content="P resumes, R restarts"/></member>
    <member name="end.hint" y="192"><text content="Press Enter to play again"/></member>
  </group>

  <keys name="again">
    <input button="enter r"><reset/><push state="playing"/></input>
  </keys>

  <state name="title" shows="stars ground shields cannon logo help">
    <input button="space enter"><reset/><push state="playing"/></input>
  </state>

  <state name="playing" shows="stars ground shields fleet saucer ammunition cannon explosions hud">
    <input button="left a"><trigger object="cannon" action="left"/></input>
    <input button="right d"><trigger object="cannon" action="right"/></input>
    <input button="space up w"><trigger object="cannon" action="shoot"/></input>
    <input button="p escape"><push state="paused"/></input>
    <condition variable="lives" atmost="0"><play sound="defeat"/><push state="lost"/></condition>
    <condition object="fleet" remaining="0">
      <inc score="100 * lives"/><play sound="victory"/><push state="won"/>
    </condition>
    <timer every="1 - 0.022 * downed"><play sound="beat"/></timer>
    <timer every="random(12, 18)"><reveal object="saucer"/></timer>
  </state>

  <!-- What a state does not show stands still. -->
  <state name="paused" shows="stars ground shields hud pause.banner pause.hint" keys="again">
    <input button="p escape space enter"><pop/></input>
  </state>

  <!-- Space does nothing here, so that a player who is still pressing it sees the score. -->
  <state name="won" shows="stars ground shields hud win.banner end.hint" keys="again"/>

  <state name="lost" shows="stars ground shields hud loss.banner end.hint" keys="again"/>
</tagcade>
