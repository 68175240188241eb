<!--
  Crane: pluck five toys off the belt before the coins run out, and keep the claw off the bombs.
  It shows a puppet as a sprite, which is told how to move and touches things with its bones.
-->
<tagcade touches="velocity">
  <!-- Eight of these pixels are one pixel of an 80 by 24 terminal. -->
  <window name="Crane" width="640" height="384" background="#1a1033"/>

  <variables score="0" coins="8" remaining="5"/>
  <!-- The slope of the tongs' links, in degrees: 10 when they are folded, and 78 at the belt. -->
  <variables slope="10"/>
  <!-- Each is 1 or 0: the claw has just closed; it holds a toy; it is on its way to the chute. -->
  <variables gripping="0" laden="0" homing="0"/>
  <!-- How far the toy has fallen from the claw. -->
  <variables fall="0"/>

  <sound name="coin" volume="0.15"><note pitch="B5">0.05</note><note pitch="E6">0.15</note></sound>
  <sound name="clack" wave="noise" volume="0.25"><note pitch="1400" to="500">0.08</note></sound>
  <sound name="winch" wave="triangle" volume="0.2"><note pitch="C3" to="C4">0.7</note></sound>
  <sound name="boom" wave="noise" volume="0.45"><note pitch="800" to="50">0.7</note></sound>
  <sound name="prize" wave="triangle">
    <note pitch="G5">0.07</note><note pitch="B5">0.07</note><note pitch="D6">0.2</note>
  </sound>
  <sound name="victory" wave="triangle">
    <note pitch="G4">0.12</note><note pitch="B4">0.12</note><note pitch="D5">0.12</note><note pitch="G5">0.6</note>
  </sound>
  <sound name="defeat" wave="triangle">
    <note pitch="D4">0.22</note><note pitch="Bb3">0.22</note><note pitch="G3">0.7</note>
  </sound>

  <group name="cabinet" x="0">
    <rectangle width="window.width" height="8"/>
    <member name="rail" y="32"><rectangle color="#5b4a9e"/></member>
    <member name="belt" y="336"><rectangle color="#8d7fd1"/></member>
    <member name="plinth" y="344"><rectangle height="40" color="#33235f"/></member>
  </group>

  <group name="bulbs" count="11" x="126" y="358" gap="48, 0">
    <circle name="lit" radius="6" color="#ffd84d"/>
    <circle name="dim" radius="6" color="#ff7ab8"/>
    <animation interval="0.6"><frame sprite="lit"/><frame sprite="dim"/></animation>
  </group>

  <!-- The crane's box is the point that its tongs hang from. They are 252 pixels long when straight. -->
  <object name="crane" x="320" y="48" puppet="crane/crane.puppet" scale="6">
    <action name="left"><move direction="left">3</move></action>
    <action name="right"><move direction="right">3</move></action>
    <action name="open">
      <tell to="crane.left" message="pose" angles="-35" frames="12"/>
      <tell to="crane.right" message="pose" angles="-35" frames="12"/>
    </action>
    <action name="close">
      <tell to="crane.left" message="pose" angles="0" frames="8"/>
      <tell to="crane.right" message="pose" angles="0" frames="8"/>
    </action>
    <timer every="0">
      <move direction="right">max(48, min(592, self.x - 5 * homing)) - self.x</move>
      <tell to="crane.front1" message="pose" angles="slope"/>
      <tell to="crane.front2" message="pose" angles="180 - 2 * slope"/>
      <tell to="crane.front3" message="pose" angles="2 * slope - 180"/>
      <tell to="crane.front4" message="pose" angles="180 - 2 * slope"/>
      <tell to="crane.back1" message="pose" angles="slope"/>
      <tell to="crane.back2" message="pose" angles="180 - 2 * slope"/>
      <tell to="crane.back3" message="pose" angles="2 * slope - 180"/>
      <tell to="crane.back4" message="pose" angles="180 - 2 * slope"/>
      <tell to="crane.wrist" message="pose" angles="slope - 180"/>
    </timer>
  </object>

  <!-- All that rides the belt, which runs faster with each toy won. -->
  <group name="cargo" y="304" vx="0.6">
    <bitmap scale="4"/>
    <group name="toys">
      <collision edge="right"><wrap/></collision>
      <collision edge="bottom">
        <die/><dec remaining="1"/><inc score="100 + 20 * coins"/><play sound="prize"/><set laden="0"/>
      </collision>
      <!-- A finger's touch is not enough: the toy must be within 20 pixels of the middle of the claw. -->
      <collision object="crane">
        <set self.held="max(self.held, gripping * sgn(20 - abs(self.x + 16 - crane.x)))"/>
        <set laden="max(laden, self.held)"/>
      </collision>
      <variables held="0"/>
      <timer every="0">
        <move direction="right">0.12 * (5 - remaining)</move>
        <move direction="right">self.held * (crane.x - 17 - self.x) / 2</move>
        <move direction="down">self.held * (crane.y + 252 * sin(slope * pi / 180) + 9 + fall - self.y)</move>
      </timer>
      <member name="bear" x="0">
        <bitmap color="#ffa45e">
          **....**
          ********
          .*.**.*.
          .******.
          ..****..
          ********
          .******.
          **....**
        </bitmap>
      </member>
      <member name="heart" x="168">
        <bitmap color="#ff7ab8">
          .**..**.
          ********
          ********
          ********
          .******.
          .******.
          ..****..
          ...**...
        </bitmap>
      </member>
      <member name="duck" x="252">
        <bitmap color="#ffd84d">
          ...***..
          ...*.***
          ...*****
          *...**..
          *******.
          *******.
          *******.
          .*****..
        </bitmap>
      </member>
      <member name="frog" x="420">
        <bitmap color="#7be36b">
          ***..***
          *.****.*
          ********
          **....**
          .******.
          .******.
          ********
          **....**
        </bitmap>
      </member>
      <member name="gem" x="504">
        <bitmap color="#6cb8ff">
          ..****..
          .**.***.
          **.*****
          ********
          ********
          .******.
          ..****..
          ...**...
        </bitmap>
      </member>
    </group>
    <group name="bombs">
      <bitmap color="#ff3b3b">
        .....*.*
        ....*...
        ..****..
        .******.
        .*.****.
        .******.
        .******.
        ..****..
      </bitmap>
      <collision edge="right"><wrap/></collision>
      <collision object="crane">
        <die/><release object="sparks">12</release><play sound="boom"/><set coins="max(0, coins - 2)"/>
      </collision>
      <timer every="0"><move direction="right">0.12 * (5 - remaining)</move></timer>
      <member x="84"/>
      <member x="336"/>
      <member x="588"/>
    </group>
  </group>

  <group name="sparks" count="12" vx="random(-3, 3)" vy="random(-5, -1)" acceleration="0, 0.15" hidden="true">
    <rectangle width="8" height="8" color="#ff7a45"/>
    <timer after="0.8"><reset object="self"/></timer>
  </group>

  <!-- It comes after the toys, so that it hides them. -->
  <group name="chute">
    <member x="0" y="280"><rectangle width="96" height="104" color="#b83280"/></member>
    <member x="0" y="272"><rectangle width="104" height="8" color="#ff7ab8"/></member>
    <member x="18" y="320"><text content="PRIZES" size="20"/></member>
  </group>

  <!-- All the lettering: centred, unless a member says otherwise. -->
  <group name="words" x="(window.width - self.width) / 2">
    <text size="20" color="#dfe6ff"/>
    <group name="banners" y="80">
      <bitmap scale="16" color="#5ee6d0"/>
      <member name="logo" y="144">
        <bitmap scale="8" color="#ff7ab8">
          .**.**...*..*..*.***
          *...*.*.*.*.**.*.*..
          *...**..***.*.**.**.
          *...*.*.*.*.*..*.*..
          .**.*.*.*.*.*..*.***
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
      <member x="264"><text content="TOYS LEFT"/></member>
      <member x="364"><text number="remaining" color="#ffd84d"/></member>
      <member x="554"><text content="COINS"/></member>
      <member x="614"><text number="coins" color="#ffd84d"/></member>
    </group>
    <group name="help">
      <member y="192"><text content="Win all five toys. A red bomb costs two coins"/></member>
      <member y="224"><text content="Left, Right: aim    Space, Down: drop    P: pause"/></member>
      <member y="256"><text content="Press Space to start" color="#ffd84d"/></member>
    </group>
    <member name="pause.hint" y="192"><text content="P resumes, R restarts"/></member>
    <member name="end.hint" y="192"><text content="Press Enter to play again"/></member>
  </group>

  <keys name="again">
    <input button="enter r"><reset/><push state="playing"/></input>
  </keys>
  <keys name="pausing">
    <input button="p escape"><push state="paused"/></input>
  </keys>

  <state name="title" shows="cabinet bulbs crane cargo chute help logo">
    <input button="space enter"><reset/><push state="playing"/></input>
  </state>

  <state name="playing" shows="cabinet bulbs crane cargo chute sparks hud" keys="pausing">
    <input button="left a"><trigger object="crane" action="left"/></input>
    <input button="right d"><trigger object="crane" action="right"/></input>
    <input button="space down s">
      <dec coins="1"/><play sound="coin"/><trigger object="crane" action="open"/><push state="dropping"/>
    </input>
    <condition variable="remaining" atmost="0"><play sound="victory"/><push state="won"/></condition>
    <condition variable="coins" atmost="0"><play sound="defeat"/><push state="lost"/></condition>
  </state>

  <!-- One go is these states in turn, each in the place of the last, on top of "playing". -->
  <state name="dropping" shows="cabinet bulbs crane cargo chute sparks hud" keys="pausing">
    <condition variable="slope" atleast="78">
      <trigger object="crane" action="close"/><play sound="clack"/><set gripping="1"/><pop/><push state="closing"/>
    </condition>
    <timer every="0"><inc slope="2"/></timer>
  </state>

  <state name="closing" shows="cabinet bulbs crane cargo chute sparks hud" keys="pausing">
    <timer every="0.2"><set gripping="0"/><play sound="winch"/><pop/><push state="lifting"/></timer>
  </state>

  <state name="lifting" shows="cabinet bulbs crane cargo chute sparks hud" keys="pausing">
    <condition variable="slope" atmost="10"><set homing="laden"/><pop/><push state="delivering"/></condition>
    <timer every="0"><dec slope="2"/></timer>
  </state>

  <!-- An empty claw leaves this state at once. A laden one opens when it is over the chute, at x = 48. -->
  <state name="delivering" shows="cabinet bulbs crane cargo chute sparks hud" keys="pausing">
    <condition variable="laden" atmost="0">
      <set homing="0"/><set fall="0"/><trigger object="crane" action="close"/><pop/>
    </condition>
    <condition variable="laden" atleast="crane.x - 47">
      <trigger object="crane" action="open"/><inc fall="1 + sqrt(fall) * 0.7"/>
    </condition>
  </state>

  <!-- What a state does not show stands still. -->
  <state name="paused" shows="cabinet bulbs chute hud pause.banner pause.hint" keys="again">
    <input button="p escape space enter"><pop/></input>
  </state>

  <!-- Space does nothing here, so that a player who is still pressing it sees the score. -->
  <state name="won" shows="cabinet bulbs chute hud win.banner end.hint" keys="again"/>

  <state name="lost" shows="cabinet bulbs chute hud loss.banner end.hint" keys="again"/>
</tagcade>
