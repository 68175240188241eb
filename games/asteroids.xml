<!--
  Asteroids: break every rock, and then its pieces.
  It shows a heading with thrust and drag, line drawings, pixel collisions, looks, and pools that release pools.
-->
<tagcade touches="velocity">
  <!-- Eight of these pixels are one pixel of an 80 by 24 terminal. -->
  <window name="Asteroids" width="640" height="384" background="#070914"/>

  <variables score="0" lives="3"/>

  <sound name="shoot" wave="sawtooth" volume="0.12"><note pitch="C6" to="C4">0.12</note></sound>
  <sound name="engine" wave="noise" volume="0.12"><note pitch="300">0.1</note></sound>
  <sound name="crack" wave="noise"><note pitch="1600" to="200">0.25</note></sound>
  <sound name="boom" wave="noise" volume="0.45"><note pitch="700" to="50">0.9</note></sound>
  <sound name="bare" wave="sine"><note pitch="G5" to="G4">0.2</note></sound>
  <sound name="victory" wave="triangle">
    <note pitch="G4">0.12</note><note pitch="C5">0.12</note><note pitch="E5">0.12</note><note pitch="G5">0.5</note>
  </sound>
  <sound name="defeat" wave="triangle">
    <note pitch="G3">0.22</note><note pitch="Eb3">0.22</note><note pitch="D3">0.22</note><note pitch="C3">0.7</note>
  </sound>

  <!-- A random value in a group is drawn for each member. -->
  <group name="stars" count="16" x="random(0, 636)" y="random(24, 380)">
    <rectangle width="3" height="3" color="#2a3054"/>
  </group>

  <!-- Each rock draws its course as a slant within one of four quarters, so that none hides along an edge. -->
  <group name="rocks" vx="self.pace * cos(self.course)" vy="self.pace * sin(self.course)">
    <bitmap scale="8"/>
    <type>pixel</type>
    <collision edge="all"><wrap/></collision>
    <collision object="shots">
      <die/><release object="dust">4</release><inc score="self.worth"/><play sound="crack"/>
    </collision>
    <variables quarter="random(0, 4)" slant="random(0.4, 1.2)" course="floor(self.quarter) * pi / 2 + self.slant"/>
    <group name="boulders">
      <bitmap color="#a08c7d">
        ...****...
        .*******..
        .**..****.
        ***..*****
        **********
        *********.
        .*****.**.
        .*********
        ..*******.
        ...***....
      </bitmap>
      <collision object="shots"><release object="stones">2</release></collision>
      <variables pace="0.6" worth="20"/>
      <member count="2" x="40" y="32" gap="480, 0"/>
      <member count="2" x="40" y="280" gap="480, 0"/>
    </group>
    <!-- The pieces wait hidden until a larger rock releases them. -->
    <group name="stones" count="8" hidden="true">
      <bitmap color="#c9a77c">
        .****.
        ******
        ***.**
        ******
        *****.
        ..***.
      </bitmap>
      <collision object="shots"><release object="pebbles">2</release></collision>
      <variables pace="0.9" worth="50"/>
    </group>
    <group name="pebbles" count="16" hidden="true">
      <bitmap color="#f0cf94">
        .**.
        ****
        ****
        .***
      </bitmap>
      <variables pace="1.2" worth="100"/>
    </group>
  </group>

  <group name="particles" vx="random(-3, 3)" vy="random(-3, 3)" hidden="true">
    <rectangle width="5" height="5"/>
    <!-- A reset hides a particle again, and draws a new velocity for it. -->
    <timer after="self.life"><reset object="self"/></timer>
    <group name="dust" count="12">
      <rectangle color="#8a7a6e"/>
      <variables life="0.35"/>
    </group>
    <group name="debris" count="12">
      <rectangle color="#5ee6ff"/>
      <variables life="1"/>
    </group>
    <group name="exhaust" count="8" vx="0" vy="0">
      <rectangle color="#ff7a45"/>
      <variables life="0.5"/>
      <timer after="0"><play sound="engine"/></timer>
    </group>
  </group>

  <!-- Only the speed counts: a shot goes along the heading of the ship. -->
  <group name="shots" class="projectile" count="4" vy="-7">
    <circle radius="5" color="#fff3c4"/>
    <collision edge="all"><wrap/></collision>
    <collision object="rocks"><reset object="self"/></collision>
    <timer after="0"><play sound="shoot"/></timer>
    <timer after="0.8"><reset object="self"/></timer>
  </group>

  <!-- It starts in its first look, and rocks harm only the second. -->
  <object name="ship" x="(window.width - self.width) / 2" y="(window.height - self.height) / 2" heading="0" drag="0.02">
    <sprite name="shielded">
      <line from="0, 40" to="16, 0" color="#7dff8a" thickness="6"/>
      <line from="32, 40" to="16, 0" color="#7dff8a" thickness="6"/>
      <line from="0, 40" to="16, 30" color="#7dff8a" thickness="6"/>
      <line from="32, 40" to="16, 30" color="#7dff8a" thickness="6"/>
      <line from="16, 10" to="16, 0" thickness="6"/>
    </sprite>
    <sprite name="bare">
      <line from="0, 40" to="16, 0" color="#2fa8e0" thickness="6"/>
      <line from="32, 40" to="16, 0" color="#2fa8e0" thickness="6"/>
      <line from="0, 40" to="16, 30" color="#2fa8e0" thickness="6"/>
      <line from="32, 40" to="16, 30" color="#2fa8e0" thickness="6"/>
      <line from="16, 10" to="16, 0" thickness="6"/>
    </sprite>
    <type>pixel</type>
    <collision edge="all"><wrap/></collision>
    <collision object="rocks" sprite="bare">
      <die/><release object="debris">12</release><release object="wreck"/><play sound="boom"/>
    </collision>
    <action name="left"><turn direction="left">3</turn></action>
    <action name="right"><turn direction="right">3</turn></action>
    <action name="thrust"><thrust burn="charge">0.09</thrust></action>
    <action name="shoot"><fire object="shots"/></action>
    <variables charge="10"/>
    <timer after="3"><become sprite="bare"/><play sound="bare"/></timer>
    <!-- The charge never runs out. That some is missing tells that the engine has been on. -->
    <timer every="0.08"><release object="exhaust">sgn(10 - self.charge)</release><set self.charge="10"/></timer>
  </object>

  <!-- It glows where the ship was, and then brings on the next. -->
  <object name="wreck" hidden="true">
    <bitmap scale="8" color="#ff5470">
      *.*.*
      .***.
      **.**
      .***.
      *.*.*
    </bitmap>
    <timer every="1.2"><die/><dec lives="1"/><reset object="ship"/></timer>
  </object>

  <!-- All the lettering: centred, unless a member says otherwise. -->
  <group name="words" x="(window.width - self.width) / 2">
    <text size="20" color="#dfe6ff"/>
    <group name="banners" y="56">
      <bitmap scale="16" color="#5ee6ff"/>
      <member name="logo">
        <bitmap>
          .*...**.***.***.**...**..***.**...**
          *.*.*....*..*...*.*.*..*..*..*.*.*..
          ***..*...*..**..**..*..*..*..*.*..*.
          *.*...*..*..*...*.*.*..*..*..*.*...*
          *.*.**...*..***.*.*..**..***.**..**.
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
      <member x="554"><text content="SHIPS"/></member>
      <member x="614"><text number="lives" color="#ffd84d"/></member>
    </group>
    <group name="help">
      <member y="176"><text content="Break every rock. A green ship is shielded"/></member>
      <member y="208"><text content="Left, Right: turn    Up: thrust"/></member>
      <member y="240"><text content="Space: fire    P: pause"/></member>
      <member y="288"><text content="Press Space to start" color="#ffd84d"/></member>
    </group>
    <member name="pause.hint" y="192"><text content="P resumes, R restarts"/></member>
    <member name="end.hint" y="192"><text content="Press Enter to play again"/></member>
  </group>

  <keys name="again">
    <input button="enter r"><reset/><push state="playing"/></input>
  </keys>

  <state name="title" shows="stars boulders logo help">
    <input button="space enter"><reset/><push state="playing"/></input>
  </state>

  <state name="playing" shows="stars rocks particles shots ship wreck hud">
    <input button="left a"><trigger object="ship" action="left"/></input>
    <input button="right d"><trigger object="ship" action="right"/></input>
    <input button="up w"><trigger object="ship" action="thrust"/></input>
    <input button="space"><trigger object="ship" action="shoot"/></input>
    <input button="p escape"><push state="paused"/></input>
    <condition variable="lives" atmost="0"><play sound="defeat"/><push state="lost"/></condition>
    <condition object="rocks" remaining="0">
      <inc score="500 * lives"/><play sound="victory"/><push state="won"/>
    </condition>
  </state>

  <!-- What a state does not show stands still. -->
  <state name="paused" shows="stars hud pause.banner pause.hint" keys="again">
    <input button="p escape space enter"><pop/></input>
  </state>

  <!-- Space does nothing here, so that a player who is still pressing it sees the score. -->
  <state name="won" shows="stars hud win.banner end.hint" keys="again"/>

  <state name="lost" shows="stars hud loss.banner end.hint" keys="again"/>
</tagcade>
