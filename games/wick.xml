<!--
  Wick: a small flame gathers every spark in the cellar, two nights running, while four things try to put it out.

  Read it for a <map> and for <steer>. A chaser's whole character is what it steers toward.
  Corridors are 40 wide and walls 16, so that both are whole pixels of an 80 by 24 terminal.
-->
<tagcade touches="velocity">
  <window name="Wick" width="632" height="384" background="#0d0a1a" area="632, 384"/>

  <variables score="0" lives="3" night="1" nights="2" wick.pace="2.5" chase.pace="1.6" flee.pace="1.1"/>
  <!-- Frames of blaze left. While there are any, the chasers flee. -->
  <variables blaze="0"/>
  <!-- What the last chaser was worth. It doubles within one blaze. -->
  <variables bounty="0" caught="0"/>

  <sound name="tick" wave="triangle" volume="0.2"><note pitch="A5" to="C6">0.05</note></sound>
  <sound name="tock" wave="triangle" volume="0.2"><note pitch="E5" to="A5">0.05</note></sound>
  <sound name="flare" wave="sawtooth" volume="0.2">
    <note pitch="400" to="4000" wave="noise">0.15</note><note pitch="A3" to="A5">0.3</note>
  </sound>
  <sound name="gutter" volume="0.1"><note pitch="A3">0.05</note></sound>
  <sound name="scorch" volume="0.2">
    <note pitch="5000" wave="noise">0.08</note><note pitch="E5">0.06</note><note pitch="A5">0.06</note>
    <note pitch="E6">0.12</note>
  </sound>
  <sound name="hiss" wave="noise"><note pitch="6000" to="200">0.7</note></sound>
  <sound name="dusk" wave="triangle">
    <note pitch="A4">0.12</note><note pitch="C5">0.12</note><note pitch="E5">0.12</note><note pitch="D#5">0.12</note>
    <note pitch="E5">0.3</note>
  </sound>
  <sound name="dawn" wave="triangle">
    <note pitch="A4">0.12</note><note pitch="C#5">0.12</note><note pitch="E5">0.12</note><note pitch="A5">0.24</note>
    <note pitch="B5">0.12</note><note pitch="C#6">0.6</note>
  </sound>
  <sound name="dirge" wave="triangle">
    <note pitch="C5">0.25</note><note pitch="B4">0.25</note><note pitch="A4" to="A3">0.7</note>
  </sound>

  <!-- Later objects are drawn over earlier ones. -->
  <!-- Wick's light on the floor. Timers run before things move, so it adds the step that Wick is about to take. -->
  <group name="glow" x="wick.x + 20 - self.width / 2" y="wick.y + 20 - self.height / 2">
    <timer every="0">
      <set self.x="wick.x + wick.vx + 20 - self.width / 2"/><set self.y="wick.y + wick.vy + 20 - self.height / 2"/>
      <if value="blaze" atleast="1">
        <become sprite="hot"/>
        <else><become sprite="warm"/></else>
      </if>
    </timer>
    <member>
      <circle name="warm" radius="76" color="#1c121d"/>
      <circle name="hot" radius="76" color="#4a1518"/>
    </member>
    <member>
      <circle name="warm" radius="44" color="#33201f"/>
      <circle name="hot" radius="44" color="#9c3312"/>
    </member>
  </group>

  <!-- Redraw the maze here. Walls and corridors take turns, so one character is half of 16 + 40. -->
  <group name="cellar" enabled="true">
    <map gap="28, 28">
      +-+-+-+-+-+-+-+-+-+-+-+
      |O.*.*|*.*.*.*.*|*.*.O|
      +.+-+.+.+-+-+-+.+.+-+.+
      |*|*.*.*.*.*.*.*.*.*|*|
      +.+.+-+.+.+=+.+.+-+.+.+
      .*.*.*|*|*|D|*|*|*.*.*.
      +-+-+.+.+.+-+.+.+.+-+-+
      |*.*.*.*|*.*.*|*.*.*.*|
      +.+-+-+.+-+.+-+.+-+-+.+
      |*|*.*.*.*.W.*.*.*.*|*|
      +.+.+-+-+.+-+.+-+-+.+.+
      |O.*.*.*.*.*.*.*.*.*.O|
      +-+-+-+-+-+-+-+-+-+-+-+
    </map>

    <!-- Each tile is centred on its character, whatever its size. The top left one's middle is at 8, 40. -->
    <group name="walls">
      <rectangle width="16" height="16" color="#4f46a8"/>
      <member symbol="+" x="0" y="32"/>
      <member symbol="-" x="-12" y="32"><rectangle width="40"/></member>
      <member symbol="|" x="0" y="20"><rectangle height="40"/></member>
    </group>
    <member name="grate" symbol="=" x="-12" y="32"><rectangle width="40" height="16" color="#2b2450"/></member>
    <group name="floor" x="-12" y="20" hidden="true">
      <rectangle width="40" height="40" color="#0d0a1a"/>
      <member name="den" symbol="D"/>
      <member name="hearth" symbol="W"/>
    </group>

    <group name="fuel">
      <collision object="wick"><die/></collision>
      <group name="sparks" symbol="*" x="4" y="36"><rectangle width="8" height="8" color="#ffe9a8"/></group>
      <group name="oil" symbol="O" x="-4" y="28">
        <bitmap name="dull" scale="4" color="#ff5a36">
          .****.
          ..**..
          .****.
          ******
          **.***
          .****.
        </bitmap>
        <bitmap name="bright" scale="4" color="#ffb199">
          .****.
          ..**..
          .****.
          ******
          **.***
          .****.
        </bitmap>
        <animation interval="0.3"><frame sprite="dull"/><frame sprite="bright"/></animation>
      </group>
    </group>
  </group>

  <!-- Places to steer toward. They are never in play, and need not be. -->
  <group name="lures" hidden="true">
    <rectangle width="40" height="40"/>
    <member name="ahead"/>
    <member name="whim"/>
  </group>

  <object name="wick" x="hearth.x" y="hearth.y">
    <bitmap name="flick" scale="4" color="#ffb627">
      .....**...
      ....***...
      ...****.*.
      ..*******.
      .********.
      **********
      **..**..**
      **..**..**
      .********.
      ..******..
    </bitmap>
    <bitmap name="flack" scale="4" color="#ffc94d" flip="horizontal">
      .....**...
      ....***...
      ...****.*.
      ..*******.
      .********.
      **********
      **..**..**
      **..**..**
      .********.
      ..******..
    </bitmap>
    <bitmap name="ablaze" scale="4" color="#fffbe0">
      *...**...*
      **.****.**
      **********
      **********
      **..**..**
      **..**..**
      **********
      ***....***
      .***..***.
      ..******..
    </bitmap>
    <!-- The tunnel is only a gap in each side wall, and this rule. -->
    <collision edge="horizontal"><wrap/></collision>
    <collision object="walls"><stick/></collision>
    <collision object="grate"><stick/></collision>
    <collision object="sparks">
      <inc score="10"/>
      <if value="score % 20" atmost="0">
        <play sound="tick"/>
        <else><play sound="tock"/></else>
      </if>
    </collision>
    <collision object="oil">
      <inc score="40"/><set blaze="60 * (7 - night)"/><set bounty="100"/><play sound="flare"/>
    </collision>
    <!-- A steer is remembered until the way is clear, so a tap before the corner is enough. -->
    <action name="up"><steer direction="up">wick.pace</steer></action>
    <action name="down"><steer direction="down">wick.pace</steer></action>
    <action name="left"><steer direction="left">wick.pace</steer></action>
    <action name="right"><steer direction="right">wick.pace</steer></action>
    <variables age="0"/>
    <timer every="0">
      <inc self.age="1"/>
      <if value="self.age % 20" atmost="9">
        <become sprite="flick"/>
        <else><become sprite="flack"/></else>
      </if>
      <if value="blaze" atleast="1"><become sprite="ablaze"/><dec blaze="1"/></if>
    </timer>
    <timer every="0.25"><if value="blaze" atleast="1" atmost="90"><play sound="gutter"/></if></timer>
  </object>

  <!-- The chasers wait out of play until the playing state lets them out of the den. -->
  <group name="chasers" x="den.x" y="den.y" hidden="true">
    <bitmap name="bold" scale="4"/>
    <bitmap name="afraid" scale="4" color="#d5c8ff">
      ..******..
      .********.
      **..**..**
      **..**..**
      **********
      **********
      ****..****
      .***..***.
      ..******..
      ***....***
    </bitmap>
    <!-- By pixels, so that brushing past at a corner is not a catch. Walls still meet them as boxes. -->
    <type>pixel</type>
    <collision object="wick">
      <if value="blaze" atleast="1">
        <set bounty="2 * bounty"/>
        <inc score="bounty"/>
        <reset object="prize"/>
        <release object="prize"/>
        <release object="embers">8</release>
        <play sound="scorch"/>
        <reset object="self"/>
        <else><set caught="1"/></else>
      </if>
    </collision>
    <variables fleeing="0"/>
    <!-- Fear is the same for all. Each chaser's own timer, below, steers only while this one does not. -->
    <timer every="0">
      <become sprite="bold"/>
      <if value="blaze" atleast="1">
        <!-- Steering never turns back by choice, so the first fright does it. -->
        <if value="self.fleeing" atmost="0"><reverse/></if>
        <steer away="wick">flee.pace</steer>
        <!-- In the last second and a half they blink. -->
        <if value="max(blaze - 80, blaze % 20)" atleast="10"><become sprite="afraid"/></if>
      </if>
      <set self.fleeing="sgn(blaze)"/>
    </timer>

    <group name="walkers">
      <collision edge="horizontal"><wrap/></collision>
      <collision object="walls"><stick/></collision>
      <!-- Solid only underfoot: they come up through the grate, and cannot go back. -->
      <collision side="bottom" object="grate"><stick/></collision>

      <!-- Drip makes straight for Wick. -->
      <group name="drip">
        <bitmap name="bold" color="#3fd8ff">
          ....**....
          ....**....
          ...****...
          ..******..
          .********.
          **********
          **..**..**
          **..**..**
          .********.
          ..******..
        </bitmap>
        <timer every="0"><if value="blaze" atmost="0"><steer toward="wick">chase.pace</steer></if></timer>
        <member/>
      </group>

      <!-- Gust makes for where Wick will be in a second. -->
      <group name="gust">
        <bitmap name="bold" color="#7dffa8">
          .********.
          **********
          **..**..**
          **..**..**
          .********.
          ..........
          ..******..
          ...*****..
          .....***..
          ....**....
        </bitmap>
        <timer every="0">
          <set ahead.x="wick.x + 60 * wick.vx"/><set ahead.y="wick.y + 60 * wick.vy"/>
          <if value="blaze" atmost="0"><steer toward="ahead">chase.pace - 0.1</steer></if>
        </timer>
        <member/>
      </group>

      <!-- Moth is quick, but goes wherever its whim takes it. -->
      <group name="moth">
        <bitmap name="bold" color="#ff8ad8">
          ..*....*..
          **.*..*.**
          **********
          **********
          **..**..**
          **..**..**
          .********.
          ..******..
          .***..***.
          .**....**.
        </bitmap>
        <timer every="0"><if value="blaze" atmost="0"><steer toward="whim">chase.pace + 0.4</steer></if></timer>
        <timer every="2"><set whim.x="random(0, window.width)"/><set whim.y="random(0, window.height)"/></timer>
        <member/>
      </group>
    </group>

    <!-- Soot comes on the second night. It is slow, but has no rule about walls, so it steers through them. -->
    <group name="soot">
      <bitmap name="bold" color="#b9b4c9">
        .*......*.
        .**....**.
        .********.
        **********
        **.****.**
        **..**..**
        **********
        ***.**.***
        .********.
        *.*.**.*.*
      </bitmap>
      <collision edge="all"><stick/></collision>
      <collision object="lintel"><stick/></collision>
      <timer every="0"><if value="blaze" atmost="0"><steer toward="wick">0.6</steer></if></timer>
      <member/>
    </group>
  </group>

  <!-- Each of these is brought in for a moment, and then resets itself out of play. -->
  <group name="effects" hidden="true">
    <timer after="0.7"><reset object="self"/></timer>
    <group name="embers" count="16" vx="random(-6, 6)" vy="random(-6, 6)" drag="0.07">
      <rectangle width="6" height="6" color="#ffb627"/>
    </group>
    <member name="prize" vy="-0.8"><text number="bounty" size="24"/></member>
  </group>

  <object name="stub">
    <bitmap name="curl" scale="4" color="#c9a98a">
      .....**...
      ....**....
      ....**....
      .....**...
      ......**..
      .....**...
      ..........
      .********.
      **..**..**
      .********.
    </bitmap>
    <bitmap name="uncurl" scale="4" color="#8f7a6b" flip="horizontal">
      .....**...
      ....**....
      ....**....
      .....**...
      ......**..
      .....**...
      ..........
      .********.
      **..**..**
      .********.
    </bitmap>
    <animation interval="0.15"><frame sprite="curl"/><frame sprite="uncurl"/></animation>
  </object>

  <!-- All the words. A line is centred unless it gives its own x. -->
  <group name="signs" x="(window.width - self.width) / 2">
    <text size="20" color="#f1ecff"/>
    <group name="scoreboard" y="12">
      <!-- Keeps the glow, and Soot, off the words. -->
      <group name="lintel">
        <rectangle width="window.width" height="32" color="#0d0a1a"/>
        <member y="0"/>
      </group>
      <member x="16"><text content="SCORE" color="#9a92c9"/></member>
      <member x="76"><text number="score"/></member>
      <member x="280"><text content="NIGHT" color="#9a92c9"/></member>
      <member x="340"><text number="night"/></member>
      <member x="546"><text content="LIVES" color="#9a92c9"/></member>
      <member x="606"><text number="lives"/></member>
    </group>
    <group name="title-card">
      <member x="248" y="48">
        <bitmap scale="8" color="#ffb627">
          **...**.****..****.**..**
          **...**..**..**....**.**.
          **.*.**..**..**....****..
          *******..**..**....**.**.
          .**.**..****..****.**..**
        </bitmap>
      </member>
      <member x="152" y="16">
        <bitmap scale="8" color="#ffb627">
          .....**...
          ....***...
          ...****.*.
          ..*******.
          .********.
          **********
          **..**..**
          **..**..**
          .********.
          ..******..
        </bitmap>
      </member>
      <member y="112"><text content="Gather every spark, and last two nights"/></member>
      <group name="cast" y="160">
        <member x="80">
          <bitmap scale="4" color="#3fd8ff">
            ....**....
            ....**....
            ...****...
            ..******..
            .********.
            **********
            **..**..**
            **..**..**
            .********.
            ..******..
          </bitmap>
        </member>
        <member x="224">
          <bitmap scale="4" color="#7dffa8">
            .********.
            **********
            **..**..**
            **..**..**
            .********.
            ..........
            ..******..
            ...*****..
            .....***..
            ....**....
          </bitmap>
        </member>
        <member x="368">
          <bitmap scale="4" color="#ff8ad8">
            ..*....*..
            **.*..*.**
            **********
            **********
            **..**..**
            **..**..**
            .********.
            ..******..
            .***..***.
            .**....**.
          </bitmap>
        </member>
        <member x="512">
          <bitmap scale="4" color="#b9b4c9">
            .*......*.
            .**....**.
            .********.
            **********
            **.****.**
            **..**..**
            **********
            ***.**.***
            .********.
            *.*.**.*.*
          </bitmap>
        </member>
      </group>
      <group name="habits" y="208">
        <member x="50"><text content="Drip hunts" color="#3fd8ff"/></member>
        <member x="179"><text content="Gust ambushes" color="#7dffa8"/></member>
        <member x="338"><text content="Moth roams" color="#ff8ad8"/></member>
        <member x="482"><text content="Soot seeps" color="#b9b4c9"/></member>
      </group>
      <member y="256"><text content="Drink lamp oil, and they run from you" color="#ff7a5c"/></member>
      <member y="288"><text content="Arrows or WASD turn, P pauses" color="#9a92c9"/></member>
      <member y="336"><text content="Press SPACE to start" color="#ffd23f"/></member>
    </group>
    <group name="panel">
      <member y="128"><rectangle width="424" height="160" color="#ffb627"/></member>
      <member y="136"><rectangle width="408" height="144" color="#0d0a1a"/></member>
    </group>
    <group name="night-card">
      <member y="160"><text content="ONE MORE NIGHT" size="48" color="#ffb627"/></member>
      <member y="224"><text content="Something is seeping through the walls"/></member>
    </group>
    <group name="pause-card">
      <member y="160"><text content="PAUSED" size="48" color="#ffb627"/></member>
      <member y="224"><text content="P or SPACE goes on, R restarts"/></member>
    </group>
    <group name="won-card"><member y="152"><text content="STILL BURNING!" size="48" color="#ffb627"/></member></group>
    <group name="lost-card"><member y="152"><text content="SNUFFED OUT" size="48" color="#b9b4c9"/></member></group>
    <group name="result">
      <member y="200"><text number="score" size="36"/></member>
      <member y="240"><text content="Press SPACE to play again" color="#ffd23f"/></member>
    </group>
  </group>

  <keys name="pause">
    <input button="p escape"><push state="paused"/></input>
  </keys>
  <keys name="again">
    <input button="space r"><reset/><play sound="dusk"/><push state="playing"/></input>
  </keys>

  <state name="title" shows="title-card">
    <input button="space"><play sound="dusk"/><push state="playing"/></input>
  </state>

  <state name="playing" shows="glow cellar wick chasers effects scoreboard" keys="pause">
    <input button="up w"><trigger object="wick" action="up"/></input>
    <input button="down s"><trigger object="wick" action="down"/></input>
    <input button="left a"><trigger object="wick" action="left"/></input>
    <input button="right d"><trigger object="wick" action="right"/></input>
    <condition object="fuel" remaining="0">
      <inc score="500 * lives"/><play sound="dawn"/>
      <if value="night" atleast="nights">
        <push state="won"/>
        <else><push state="nightfall"/></else>
      </if>
    </condition>
    <condition variable="caught" atleast="1">
      <dec lives="1"/><set stub.x="wick.x"/><set stub.y="wick.y"/><play sound="hiss"/><push state="snuffed"/>
    </condition>
    <timer every="2.5">
      <if value="blaze" atmost="0"><reveal object="walkers"/><reveal object="soot">night - 1</reveal></if>
    </timer>
  </state>

  <state name="snuffed" shows="cellar stub scoreboard" keys="pause">
    <timer every="1.2">
      <set caught="0"/><set blaze="0"/><reset object="wick"/><reset object="chasers"/><pop/>
      <if value="lives" atmost="0"><play sound="dirge"/><push state="lost"/></if>
    </timer>
  </state>

  <state name="nightfall" shows="cellar scoreboard panel night-card" keys="pause">
    <timer every="2.5">
      <inc night="1"/>
      <inc chase.pace="0.2"/>
      <set caught="0"/>
      <set blaze="0"/>
      <reset object="fuel"/>
      <reset object="wick"/>
      <reset object="chasers"/>
      <reset object="effects"/>
      <play sound="dusk"/>
      <pop/>
    </timer>
  </state>

  <!-- Only what a state shows can move, so a pause leaves out Wick and the chasers. -->
  <state name="paused" shows="cellar scoreboard panel pause-card" keys="again">
    <input button="p escape space"><pop/></input>
  </state>

  <state name="won" shows="cellar scoreboard panel won-card result" keys="again"/>

  <state name="lost" shows="cellar scoreboard panel lost-card result" keys="again"/>
</tagcade>
