<!--
  Lander: set down gently on each of three pads, and plant a flag there.
  It shows gravity, engines that burn fuel, rules that depend on speed, and pixel collisions with a landscape.
-->
<tagcade touches="velocity">
  <!-- Eight of these pixels are one pixel of an 80 by 24 terminal. -->
  <window name="Lander" width="640" height="384" background="#0b0a1f"/>

  <!-- The fastest safe landing, in pixels a frame. The gauge shows ten times as much. -->
  <variables safe="1" speed="0" score="0" lives="4" planted="0"/>
  <!-- 1 from a soft landing until the next descent. -->
  <variables down="0"/>

  <sound name="engine" wave="noise" volume="0.15"><note pitch="260">0.09</note></sound>
  <sound name="boom" wave="noise" volume="0.45"><note pitch="800" to="50">0.9</note></sound>
  <sound name="touchdown" wave="triangle"><note pitch="F5">0.1</note><note pitch="C6">0.25</note></sound>
  <sound name="victory" wave="triangle">
    <note pitch="F4">0.12</note><note pitch="A4">0.12</note><note pitch="C5">0.12</note><note pitch="F5">0.6</note>
  </sound>
  <sound name="defeat" wave="triangle">
    <note pitch="C4">0.22</note><note pitch="Ab3">0.22</note><note pitch="G3">0.22</note><note pitch="F3">0.7</note>
  </sound>

  <!-- A random value in a group is drawn for each member. -->
  <group name="stars" count="16" x="random(0, 636)" y="random(24, 300)">
    <rectangle width="3" height="3" color="#2a3054"/>
  </group>

  <!-- One picture twice: a bright rim, and the darker rock a little lower. -->
  <group name="moon" x="0" y="192" enabled="true">
    <bitmap scale="8" color="#b9b4d6">
      .........................................................................*******
      .....................................................................***********
      ..................................................................**************
      .................................*..............................****************
      ...............................****..............................***************
      ...............................****..................................***********
      ..............................******......................................******
      ...*.........................*****************..............................****
      .****........................******************..............................***
      *****.......................*******************...............................**
      ******......................********************..............................**
      *******....................*********************..............................**
      *******....................**********************.............................**
      ********...................***********************............................**
      ********..................************************............................**
      *********.................*************************...........................**
      *********................***************************..........................**
      **********..............****************************..........................**
      *****************************************************.........................**
      ******************************************************.......................***
      ********************************************************....................****
      ********************************************************************************
      ********************************************************************************
      ********************************************************************************
    </bitmap>
    <type>pixel</type>
    <member name="rim"/>
    <member name="rock" y="200"><bitmap color="#4f4a73"/></member>
  </group>

  <group name="particles" hidden="true">
    <rectangle width="8" height="8"/>
    <group name="flames" count="5" vx="random(-0.5, 0.5)" vy="4">
      <rectangle color="#ffb02e"/>
      <timer after="0"><play sound="engine"/></timer>
      <timer after="0.2"><reset object="self"/></timer>
    </group>
    <group name="debris" count="12" vx="random(-2, 2)" vy="random(-3.5, -1)" acceleration="0, 0.06">
      <rectangle color="#ff7a45"/>
      <timer after="1.2"><reset object="self"/></timer>
    </group>
  </group>

  <object name="lander" x="208" y="32" vx="0.3" acceleration="0, 0.01">
    <bitmap name="gentle" scale="4" color="#f2f6ff">
      ...****...
      ..******..
      ..**..**..
      ..**..**..
      .********.
      **********
      **......**
      **......**
    </bitmap>
    <bitmap name="fast" scale="4" color="#ff5470">
      ...****...
      ..******..
      ..**..**..
      ..**..**..
      .********.
      **********
      **......**
      **......**
    </bitmap>
    <collision edge="all"><stick/></collision>
    <collision object="pads" slower="safe"><stop/><set down="1"/></collision>
    <collision object="pads" faster="safe"><die/><release object="debris">12</release></collision>
    <collision object="rim"><die/><release object="debris">12</release></collision>
    <action name="up"><accelerate direction="up" burn="fuel">0.036</accelerate></action>
    <action name="left"><accelerate direction="left" burn="fuel">0.02</accelerate></action>
    <action name="right"><accelerate direction="right" burn="fuel">0.02</accelerate></action>
    <variables fuel="600" lastFuel="self.fuel" lastX="self.x" lastY="self.y"/>
    <!-- Every third frame, compare with last time: the way gone gives the speed, and fuel gone gives a flame. -->
    <timer every="3 / 60">
      <set speed="sqrt((self.x - self.lastX) ^ 2 + (self.y - self.lastY) ^ 2) / 3"/>
      <release object="flames">sgn(self.lastFuel - self.fuel)</release>
      <set self.lastFuel="self.fuel"/>
      <set self.lastX="self.x"/>
      <set self.lastY="self.y"/>
    </timer>
  </object>

  <!--
    The lander stands earlier in the file, so its rules have set "down" by the time that these run.
    "down * self.free" is 1 for the first soft landing on a pad, and otherwise 0, which makes each command do nothing.
  -->
  <group name="pads">
    <rectangle height="8" color="#5ee6d0"/>
    <collision object="lander">
      <release object="flags">down * self.free</release>
      <inc planted="down * self.free"/>
      <inc score="down * self.free * (self.worth + lander.fuel)"/>
      <dec self.free="down * self.free"/>
    </collision>
    <variables free="1"/>
    <group name="valley">
      <rectangle width="96"/>
      <variables worth="200"/>
      <member x="88" y="328"/>
    </group>
    <group name="summit">
      <rectangle width="64"/>
      <variables worth="300"/>
      <member x="296" y="240"/>
    </group>
    <group name="cave">
      <rectangle width="80"/>
      <variables worth="800"/>
      <member x="520" y="352"/>
    </group>
  </group>

  <!-- A flag is released centred on its pad. The clear rows below lift it to stand on top. -->
  <group name="flags" count="3" hidden="true">
    <bitmap scale="8" color="#ffd84d">
      ..***
      ..***
      ..*..
      ..*..
      ..*..
      .....
      .....
      .....
      .....
      .....
      .....
    </bitmap>
  </group>

  <!-- All the lettering: centred, unless a member says otherwise. -->
  <group name="words" x="(window.width - self.width) / 2">
    <text size="20" color="#dfe6ff"/>
    <group name="banners" y="32">
      <bitmap scale="16" color="#5ee6d0"/>
      <member name="logo">
        <bitmap>
          *....*..*..*.**..***.**.
          *...*.*.**.*.*.*.*...*.*
          *...***.*.**.*.*.**..**.
          *...*.*.*..*.*.*.*...*.*
          ***.*.*.*..*.**..***.*.*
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
      <member x="200"><text content="FUEL"/></member>
      <member x="250"><text number="lander.fuel" color="#ffd84d"/></member>
      <member x="368"><text content="SPEED"/></member>
      <member x="428"><text number="floor(10 * speed)" color="#ffd84d"/></member>
      <member x="534"><text content="LANDERS"/></member>
      <member x="614"><text number="lives" color="#ffd84d"/></member>
    </group>
    <group name="help">
      <member y="128"><text content="Land on all three pads at a speed under 10"/></member>
      <member y="160"><text content="Up: engine    Left, Right: steer    P: pause"/></member>
      <member y="192"><text content="Press Space to start" color="#ffd84d"/></member>
    </group>
    <member name="cheer" y="112"><text content="Touchdown!" color="#ffd84d"/></member>
    <member name="advice" y="112"><text content="Crashed! Land on a pad, and not while red"/></member>
    <member name="pause.hint" y="144"><text content="P resumes, R restarts"/></member>
    <member name="end.hint" y="144"><text content="Press Enter to play again"/></member>
  </group>

  <keys name="again">
    <input button="enter r"><reset/><push state="playing"/></input>
  </keys>

  <state name="title" shows="stars moon pads logo help">
    <input button="space enter"><reset/><push state="playing"/></input>
  </state>

  <state name="playing" shows="stars moon particles lander pads flags hud">
    <input button="up w space"><trigger object="lander" action="up"/></input>
    <input button="left a"><trigger object="lander" action="left"/></input>
    <input button="right d"><trigger object="lander" action="right"/></input>
    <input button="p escape"><push state="paused"/></input>
    <!-- Only the first that is true runs, so the last two are an "if" and its "else". -->
    <condition variable="planted" atleast="3"><play sound="victory"/><push state="won"/></condition>
    <condition variable="lives" atmost="0"><play sound="defeat"/><push state="lost"/></condition>
    <condition variable="down" atleast="1"><play sound="touchdown"/><push state="landed"/></condition>
    <condition object="lander" remaining="0"><play sound="boom"/><push state="crashed"/></condition>
    <condition variable="speed" atleast="safe"><become sprite="fast" object="lander"/></condition>
    <condition variable="speed" atleast="0"><become sprite="gentle" object="lander"/></condition>
  </state>

  <!-- A state's timer is not restarted by a push, so these two use "every" to fire on each visit. -->
  <state name="landed" shows="stars moon particles lander pads flags hud cheer">
    <timer every="1.5"><set down="0"/><reset object="lander"/><pop/></timer>
  </state>

  <state name="crashed" shows="stars moon particles pads flags hud advice">
    <timer every="2"><dec lives="1"/><reset object="lander"/><pop/></timer>
  </state>

  <!-- What a state does not show stands still. -->
  <state name="paused" shows="stars moon pads flags hud pause.banner pause.hint" keys="again">
    <input button="p escape space enter"><pop/></input>
  </state>

  <!-- Space does nothing here, so that a player who is still pressing it sees the score. -->
  <state name="won" shows="stars moon lander pads flags hud win.banner end.hint" keys="again"/>

  <state name="lost" shows="stars moon pads flags hud loss.banner end.hint" keys="again"/>
</tagcade>
