<!--
  Breakout: knock down the wall. Steel takes two hits, and gold drops a capsule that is worth two more balls.

  Read it for looks, for pools, and for inner groups that add their own rules to those of every brick.
  The window is 640 by 384, so that 8 of its pixels are one pixel of an 80 by 24 terminal.
-->
<tagcade touches="velocity">
  <window name="Breakout" width="640" height="384" background="#120d26"/>

  <variables tick="1 / 60" paddle.speed="7" ball.speed="4.25"/>
  <!-- Bricks hit since a ball last met the paddle. Each is worth more than the one before. -->
  <variables streak="0"/>

  <sound name="paddle" volume="0.2"><note pitch="C4">0.05</note></sound>
  <sound name="wall" volume="0.12"><note pitch="G3">0.03</note></sound>
  <sound name="smash" volume="0.2"><note pitch="E5">0.03</note><note pitch="B5">0.05</note></sound>
  <sound name="clang" wave="sawtooth" volume="0.15"><note pitch="C6" to="A5">0.07</note></sound>
  <sound name="capsule" wave="triangle">
    <note pitch="C5">0.05</note><note pitch="G5">0.05</note><note pitch="C6">0.05</note><note pitch="G6">0.1</note>
  </sound>
  <sound name="sizzle" wave="noise"><note pitch="3000" to="200">0.4</note></sound>
  <sound name="fanfare" wave="triangle">
    <note pitch="G4">0.1</note><note pitch="C5">0.1</note><note pitch="E5">0.1</note><note pitch="G5">0.2</note>
    <note pitch="E5">0.1</note><note pitch="G5">0.5</note>
  </sound>
  <sound name="dirge" wave="triangle">
    <note pitch="A4">0.2</note><note pitch="F4">0.2</note><note pitch="D4" to="D3">0.7</note>
  </sound>

  <!-- Later objects are drawn over earlier ones. -->
  <group name="room" x="0">
    <group name="ceiling"><member y="24"><rectangle width="window.width" height="8" color="#6a5cb8"/></member></group>
    <!-- The paddle floats in it, so a ball burns before it can bounce flat off the paddle's end. -->
    <group name="lava"><member y="364"><rectangle width="window.width" height="24" color="#a3201c"/></member></group>
    <group name="ripples" count="8" x="18" y="372" gap="80, 0">
      <bitmap name="ebb" scale="4" color="#ff6b2c">
        ****....***
        ...****....
      </bitmap>
      <bitmap name="flow" scale="4" color="#ff6b2c">
        ...****....
        ****....***
      </bitmap>
      <animation interval="0.5"><frame sprite="ebb"/><frame sprite="flow"/></animation>
    </group>
  </group>

  <group name="wall" class="brick" x="16">
    <bitmap name="whole" scale="4">
      *******************.
      ********************
      ********************
      .*******************
    </bitmap>
    <collision object="balls">
      <inc streak="1"/><inc paddle.score="10 * streak"/><release object="sparks">4</release>
    </collision>

    <!-- Rules run in order, so the cracked one comes first: otherwise one hit would do both. -->
    <group name="steel" count="7" y="56" gap="88, 0">
      <bitmap name="whole" color="#c3cae3"/>
      <bitmap name="cracked" scale="4" color="#737a99">
        ******..******.****.
        *******..****..*****
        ******..******..****
        .******..******.****
      </bitmap>
      <collision object="balls" sprite="cracked"><play sound="smash"/><die/></collision>
      <collision object="balls" sprite="whole"><play sound="clang"/><become sprite="cracked"/></collision>
    </group>

    <group name="clay">
      <collision object="balls"><play sound="smash"/><die/></collision>
      <member count="7" y="80" gap="88, 0"><bitmap name="whole" color="#ff5c8a"/></member>
      <member count="7" y="104" gap="88, 0"><bitmap name="whole" color="#b56bff"/></member>
      <member count="4" y="128" gap="176, 0"><bitmap name="whole" color="#3e9bff"/></member>
      <group name="gold" count="3" x="104" y="128" gap="176, 0">
        <bitmap name="whole" color="#ffd23f"/>
        <collision object="balls"><release object="capsules"/></collision>
      </group>
      <member count="7" y="152" gap="88, 0"><bitmap name="whole" color="#3ddc97"/></member>
    </group>
  </group>

  <object name="paddle" x="(window.width - self.width) / 2" y="352">
    <bitmap scale="4" color="#3ee6ff">
      .****************************.
      ***.**********************.***
      ***.**********************.***
      .****************************.
    </bitmap>
    <collision edge="horizontal"><stick/></collision>
    <action name="left"><move direction="left">paddle.speed</move></action>
    <action name="right"><move direction="right">paddle.speed</move></action>
    <variables lives="3" score="0"/>
  </object>

  <!-- What seems to be the ball before a serve rides on the paddle, and fires the real one from its own place. -->
  <object name="tee" x="paddle.x + (paddle.width - self.width) / 2" y="paddle.y - self.height">
    <circle radius="8"/>
    <action name="serve"><fire object="balls"/><play sound="paddle"/></action>
    <timer every="tick"><move direction="right">paddle.x + (paddle.width - self.width) / 2 - self.x</move></timer>
  </object>

  <!-- A pool: enough for the serve and every capsule. Each ball draws its own angle, in radians off upright. -->
  <group name="balls" class="projectile" count="7" vx="ball.speed * sin(self.angle)" vy="-ball.speed * cos(self.angle)">
    <circle radius="8"/>
    <collision edge="horizontal"><bounce/><play sound="wall"/></collision>
    <collision object="ceiling"><bounce/><play sound="wall"/></collision>
    <collision class="brick"><bounce/></collision>
    <collision object="paddle"><deflect>60</deflect><set streak="0"/><play sound="paddle"/></collision>
    <collision object="lava"><release object="sparks">8</release><play sound="sizzle"/><die/></collision>
    <variables angle="random(-0.5, 0.5)"/>
  </group>

  <group name="capsules" count="3" vy="1.75" hidden="true">
    <bitmap scale="4" color="#ffd23f">
      .********.
      **..**..**
      **..**..**
      .********.
    </bitmap>
    <collision object="paddle"><release object="balls">2</release><play sound="capsule"/><die/></collision>
    <collision object="lava"><die/></collision>
  </group>

  <!-- A pool of debris. A random in a shared part is drawn for each member, so they scatter. -->
  <group name="sparks" count="16" vx="random(-4, 4)" vy="random(-4, 4)" drag="0.06" hidden="true">
    <rectangle width="6" height="6" color="#ffb86b"/>
    <timer every="0.3"><die/></timer>
  </group>

  <!-- All the words. A line is centred unless it gives its own x. -->
  <group name="signs" x="(window.width - self.width) / 2">
    <text size="20" color="#e8ecf5"/>
    <group name="scoreboard" y="4">
      <member x="16"><text content="SCORE" color="#8f9bbf"/></member>
      <member x="76"><text number="paddle.score"/></member>
      <member x="554"><text content="LIVES" color="#8f9bbf"/></member>
      <member x="614"><text number="paddle.lives"/></member>
    </group>
    <group name="serve-card"><member y="256"><text content="Press SPACE to serve" color="#ffd23f"/></member></group>
    <group name="panel">
      <member y="96"><rectangle width="496" height="208" color="#6a5cb8"/></member>
      <member y="104"><rectangle width="480" height="192" color="#120d26"/></member>
    </group>
    <group name="title-card">
      <member y="120">
        <bitmap scale="8" color="#ff5c8a">
          ****..****..*****..***..**.**..***..**.**.******
          **.**.**.**.**....**.**.**.**.**.**.**.**...**..
          ****..****..****..*****.****..**.**.**.**...**..
          **.**.**.**.**....**.**.**.**.**.**.**.**...**..
          ****..**.**.*****.**.**.**.**..***...***....**..
        </bitmap>
      </member>
      <member y="176"><text content="Clear the wall. Gold drops two more balls"/></member>
      <member y="208"><text content="Left and Right move, SPACE serves, P pauses" color="#8f9bbf"/></member>
      <member y="256"><text content="Press SPACE to start" color="#ffd23f"/></member>
    </group>
    <group name="pause-card">
      <member y="152"><text content="PAUSED" size="48" color="#ffd23f"/></member>
      <member y="224"><text content="P or SPACE goes on, R returns to the title"/></member>
    </group>
    <group name="won-card"><member y="136"><text content="WALL DOWN!" size="48" color="#3ddc97"/></member></group>
    <group name="lost-card"><member y="136"><text content="GAME OVER" size="48" color="#ff5c8a"/></member></group>
    <group name="result">
      <member y="186"><text number="paddle.score" size="36"/></member>
      <member y="256"><text content="Press SPACE to play again" color="#ffd23f"/></member>
    </group>
  </group>

  <keys name="start">
    <input button="space"><reset/><push state="playing"/><push state="serving"/></input>
  </keys>
  <keys name="controls">
    <input button="left a"><trigger object="paddle" action="left"/></input>
    <input button="right d"><trigger object="paddle" action="right"/></input>
    <input button="p escape"><push state="paused"/></input>
  </keys>

  <state name="title" shows="room wall paddle panel title-card" keys="start"/>

  <state name="playing" shows="room wall paddle balls capsules sparks scoreboard" keys="controls">
    <condition object="wall" remaining="0"><play sound="fanfare"/><push state="won"/></condition>
    <!-- Only the first true condition runs. This one's limit is below 0 until the last life. -->
    <condition object="balls" remaining="1 - paddle.lives">
      <dec paddle.lives="1"/><play sound="dirge"/><push state="lost"/>
    </condition>
    <condition object="balls" remaining="0">
      <dec paddle.lives="1"/><set streak="0"/><reset object="balls"/><reset object="capsules"/><push state="serving"/>
    </condition>
  </state>

  <!-- Always on top of "playing", which a serve pops back to. -->
  <state name="serving" shows="room wall paddle tee sparks scoreboard serve-card" keys="controls">
    <input button="space up w"><trigger object="tee" action="serve"/><pop/></input>
  </state>

  <!-- Only what a state shows can move, so a pause leaves out the balls and the capsules. -->
  <state name="paused" shows="room wall paddle scoreboard panel pause-card">
    <input button="p escape space"><pop/></input>
    <input button="r"><reset/></input>
  </state>

  <state name="won" shows="room paddle sparks scoreboard panel won-card result" keys="start"/>

  <state name="lost" shows="room wall sparks scoreboard panel lost-card result" keys="start"/>
</tagcade>
