<?xml version="1.0" encoding="UTF-8"?>
<!--
  Crane: pluck five toys off the belt before the coins run out, and keep the claw off the bombs.
  It shows a puppet as a sprite, which is told how to move and touches things with its bones.
-->
<game>
  <!-- Eight of these pixels are one pixel of an 80 by 24 terminal. -->
  <window name="Crane">
    <width>640</width>
    <height>384</height>
    <background>#1a1033</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>

  <variables>
    <variable name="score">0</variable>
    <variable name="coins">8</variable>
    <variable name="remaining">5</variable>
    <!-- The slope of the tongs' links, in degrees: 10 when they are folded, and 78 at the belt. -->
    <variable name="slope">10</variable>
    <!-- Each is 1 or 0: the claw has just closed; it holds a toy; it is on its way to the chute. -->
    <variable name="gripping">0</variable>
    <variable name="laden">0</variable>
    <variable name="homing">0</variable>
    <!-- How far the toy has fallen from the claw. -->
    <variable name="fall">0</variable>
  </variables>

  <sounds>
    <sound name="coin"><volume>0.15</volume><note pitch="B5">0.05</note><note pitch="E6">0.15</note></sound>
    <sound name="clack" wave="noise"><volume>0.25</volume><note pitch="1400" to="500">0.08</note></sound>
    <sound name="winch" wave="triangle"><volume>0.2</volume><note pitch="C3" to="C4">0.7</note></sound>
    <sound name="boom" wave="noise"><volume>0.45</volume><note pitch="800" to="50">0.7</note></sound>
    <sound name="prize" wave="triangle">
      <note pitch="G5">0.07</note><note pitch="B5">0.07</note><note pitch="D6">0.2</note>
    </sound>
    <sound name="victory" wave="triangle">
      <note pitch="G4">0.12</note><note pitch="B4">0.12</note><note pitch="D5">0.12</note>
      <note pitch="G5">0.6</note>
    </sound>
    <sound name="defeat" wave="triangle">
      <note pitch="D4">0.22</note><note pitch="Bb3">0.22</note><note pitch="G3">0.7</note>
    </sound>
  </sounds>

  <objects>
    <group name="cabinet">
      <sprite><rectangle><width>window.width</width><height>8</height></rectangle></sprite>
      <position><x>0</x></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <member name="rail"><sprite><rectangle><color>#5b4a9e</color></rectangle></sprite><y>32</y></member>
      <member name="belt"><sprite><rectangle><color>#8d7fd1</color></rectangle></sprite><y>336</y></member>
      <member name="plinth">
        <sprite><rectangle><height>40</height><color>#33235f</color></rectangle></sprite>
        <y>344</y>
      </member>
    </group>

    <group name="bulbs">
      <sprite name="lit"><circle><radius>6</radius><color>#ffd84d</color></circle></sprite>
      <sprite name="dim"><circle><radius>6</radius><color>#ff7ab8</color></circle></sprite>
      <animation><interval>0.6</interval><frame sprite="lit"/><frame sprite="dim"/></animation>
      <position><x>126</x><y>358</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <member><count>11</count><gap><x>48</x><y>0</y></gap></member>
    </group>

    <!-- The crane's box is the point that its tongs hang from. They are 252 pixels long when straight. -->
    <object name="crane">
      <sprite><puppet>crane/crane.puppet</puppet><scale>6</scale></sprite>
      <position><x>320</x><y>48</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled></collisions>
      <actions>
        <action name="left"><move direction="left">3</move></action>
        <action name="right"><move direction="right">3</move></action>
        <action name="open">
          <tell to="crane.left" message="pose"><angles>-35</angles><frames>12</frames></tell>
          <tell to="crane.right" message="pose"><angles>-35</angles><frames>12</frames></tell>
        </action>
        <action name="close">
          <tell to="crane.left" message="pose"><angles>0</angles><frames>8</frames></tell>
          <tell to="crane.right" message="pose"><angles>0</angles><frames>8</frames></tell>
        </action>
      </actions>
      <timers>
        <timer>
          <every>0</every>
          <move direction="right">max(48, min(592, self.x - 5 * homing)) - self.x</move>
          <tell to="crane.front1" message="pose"><angles>slope</angles></tell>
          <tell to="crane.front2" message="pose"><angles>180 - 2 * slope</angles></tell>
          <tell to="crane.front3" message="pose"><angles>2 * slope - 180</angles></tell>
          <tell to="crane.front4" message="pose"><angles>180 - 2 * slope</angles></tell>
          <tell to="crane.back1" message="pose"><angles>slope</angles></tell>
          <tell to="crane.back2" message="pose"><angles>180 - 2 * slope</angles></tell>
          <tell to="crane.back3" message="pose"><angles>2 * slope - 180</angles></tell>
          <tell to="crane.back4" message="pose"><angles>180 - 2 * slope</angles></tell>
          <tell to="crane.wrist" message="pose"><angles>slope - 180</angles></tell>
        </timer>
      </timers>
    </object>

    <!-- All that rides the belt, which runs faster with each toy won. -->
    <group name="cargo">
      <sprite><bitmap><scale>4</scale></bitmap></sprite>
      <position><y>304</y></position>
      <velocity><x>0.6</x><y>0</y></velocity>
      <group name="toys">
        <collisions>
          <enabled>true</enabled>
          <collision edge="right"><wrap/></collision>
          <collision edge="bottom">
            <die/><dec variable="remaining"/><inc variable="score">100 + 20 * coins</inc><play sound="prize"/>
            <set variable="laden">0</set>
          </collision>
          <!-- A finger's touch is not enough: the toy must be within 20 pixels of the middle of the claw. -->
          <collision object="crane">
            <set variable="self.held">max(self.held, gripping * sgn(20 - abs(self.x + 16 - crane.x)))</set>
            <set variable="laden">max(laden, self.held)</set>
          </collision>
        </collisions>
        <variables><variable name="held">0</variable></variables>
        <timers>
          <timer>
            <every>0</every>
            <move direction="right">0.12 * (5 - remaining)</move>
            <move direction="right">self.held * (crane.x - 17 - self.x) / 2</move>
            <move direction="down">self.held * (crane.y + 252 * sin(slope * pi / 180) + 9 + fall - self.y)</move>
          </timer>
        </timers>
        <member name="bear">
          <sprite>
            <bitmap>
              <row>**....**</row>
              <row>********</row>
              <row>.*.**.*.</row>
              <row>.******.</row>
              <row>..****..</row>
              <row>********</row>
              <row>.******.</row>
              <row>**....**</row>
              <color>#ffa45e</color>
            </bitmap>
          </sprite>
          <x>0</x>
        </member>
        <member name="heart">
          <sprite>
            <bitmap>
              <row>.**..**.</row>
              <row>********</row>
              <row>********</row>
              <row>********</row>
              <row>.******.</row>
              <row>.******.</row>
              <row>..****..</row>
              <row>...**...</row>
              <color>#ff7ab8</color>
            </bitmap>
          </sprite>
          <x>168</x>
        </member>
        <member name="duck">
          <sprite>
            <bitmap>
              <row>...***..</row>
              <row>...*.***</row>
              <row>...*****</row>
              <row>*...**..</row>
              <row>*******.</row>
              <row>*******.</row>
              <row>*******.</row>
              <row>.*****..</row>
              <color>#ffd84d</color>
            </bitmap>
          </sprite>
          <x>252</x>
        </member>
        <member name="frog">
          <sprite>
            <bitmap>
              <row>***..***</row>
              <row>*.****.*</row>
              <row>********</row>
              <row>**....**</row>
              <row>.******.</row>
              <row>.******.</row>
              <row>********</row>
              <row>**....**</row>
              <color>#7be36b</color>
            </bitmap>
          </sprite>
          <x>420</x>
        </member>
        <member name="gem">
          <sprite>
            <bitmap>
              <row>..****..</row>
              <row>.**.***.</row>
              <row>**.*****</row>
              <row>********</row>
              <row>********</row>
              <row>.******.</row>
              <row>..****..</row>
              <row>...**...</row>
              <color>#6cb8ff</color>
            </bitmap>
          </sprite>
          <x>504</x>
        </member>
      </group>
      <group name="bombs">
        <sprite>
          <bitmap>
            <row>.....*.*</row>
            <row>....*...</row>
            <row>..****..</row>
            <row>.******.</row>
            <row>.*.****.</row>
            <row>.******.</row>
            <row>.******.</row>
            <row>..****..</row>
            <color>#ff3b3b</color>
          </bitmap>
        </sprite>
        <collisions>
          <enabled>true</enabled>
          <collision edge="right"><wrap/></collision>
          <collision object="crane">
            <die/><release object="sparks">12</release><play sound="boom"/>
            <set variable="coins">max(0, coins - 2)</set>
          </collision>
        </collisions>
        <timers><timer><every>0</every><move direction="right">0.12 * (5 - remaining)</move></timer></timers>
        <member><x>84</x></member>
        <member><x>336</x></member>
        <member><x>588</x></member>
      </group>
    </group>

    <group name="sparks">
      <sprite><rectangle><width>8</width><height>8</height><color>#ff7a45</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-3" max="3"/></x><y><random min="-5" max="-1"/></y></velocity>
      <acceleration><x>0</x><y>0.15</y></acceleration>
      <hidden>true</hidden>
      <collisions><enabled>false</enabled></collisions>
      <timers><timer><after>0.8</after><reset object="self"/></timer></timers>
      <member><count>12</count></member>
    </group>

    <!-- It comes after the toys, so that it hides them. -->
    <group name="chute">
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <member>
        <sprite><rectangle><width>96</width><height>104</height><color>#b83280</color></rectangle></sprite>
        <x>0</x><y>280</y>
      </member>
      <member>
        <sprite><rectangle><width>104</width><height>8</height><color>#ff7ab8</color></rectangle></sprite>
        <x>0</x><y>272</y>
      </member>
      <member><sprite><text><content>PRIZES</content><size>20</size></text></sprite><x>18</x><y>320</y></member>
    </group>

    <!-- All the lettering: centred, unless a member says otherwise. -->
    <group name="words">
      <sprite><text><size>20</size><color>#dfe6ff</color></text></sprite>
      <position><x>(window.width - self.width) / 2</x></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <group name="banners">
        <sprite><bitmap><scale>16</scale><color>#5ee6d0</color></bitmap></sprite>
        <position><y>80</y></position>
        <member name="logo">
          <sprite>
            <bitmap>
              <row>.**.**...*..*..*.***</row>
              <row>*...*.*.*.*.**.*.*..</row>
              <row>*...**..***.*.**.**.</row>
              <row>*...*.*.*.*.*..*.*..</row>
              <row>.**.*.*.*.*.*..*.***</row>
              <scale>8</scale><color>#ff7ab8</color>
            </bitmap>
          </sprite>
          <y>144</y>
        </member>
        <member name="pause.banner">
          <sprite>
            <bitmap>
              <row>**...*..*.*..**.***.**.</row>
              <row>*.*.*.*.*.*.*...*...*.*</row>
              <row>**..***.*.*..*..**..*.*</row>
              <row>*...*.*.*.*...*.*...*.*</row>
              <row>*...*.*.***.**..***.**.</row>
            </bitmap>
          </sprite>
        </member>
        <member name="win.banner">
          <sprite>
            <bitmap>
              <row>*.*..**..*.*...*...*.***.*..*</row>
              <row>*.*.*..*.*.*...*...*..*..**.*</row>
              <row>.*..*..*.*.*...*.*.*..*..*.**</row>
              <row>.*..*..*.*.*...**.**..*..*..*</row>
              <row>.*...**..***...*...*.***.*..*</row>
            </bitmap>
          </sprite>
        </member>
        <member name="loss.banner">
          <sprite>
            <bitmap>
              <row>.***..*..*...*.***....**..*.*.***.**.</row>
              <row>*....*.*.**.**.*.....*..*.*.*.*...*.*</row>
              <row>*.**.***.*.*.*.**....*..*.*.*.**..**.</row>
              <row>*..*.*.*.*...*.*.....*..*.*.*.*...*.*</row>
              <row>.***.*.*.*...*.***....**...*..***.*.*</row>
              <color>#ff5470</color>
            </bitmap>
          </sprite>
        </member>
      </group>
      <group name="hud">
        <position><y>2</y></position>
        <member><sprite><text><content>SCORE</content></text></sprite><x>16</x></member>
        <member><sprite><text><number>score</number><color>#ffd84d</color></text></sprite><x>76</x></member>
        <member><sprite><text><content>TOYS LEFT</content></text></sprite><x>264</x></member>
        <member><sprite><text><number>remaining</number><color>#ffd84d</color></text></sprite><x>364</x></member>
        <member><sprite><text><content>COINS</content></text></sprite><x>554</x></member>
        <member><sprite><text><number>coins</number><color>#ffd84d</color></text></sprite><x>614</x></member>
      </group>
      <group name="help">
        <member>
          <sprite><text><content>Win all five toys. A red bomb costs two coins</content></text></sprite>
          <y>192</y>
        </member>
        <member>
          <sprite><text><content>Left, Right: aim    Space, Down: drop    P: pause</content></text></sprite>
          <y>224</y>
        </member>
        <member>
          <sprite><text><content>Press Space to start</content><color>#ffd84d</color></text></sprite>
          <y>256</y>
        </member>
      </group>
      <member name="pause.hint">
        <sprite><text><content>P resumes, R restarts</content></text></sprite>
        <y>192</y>
      </member>
      <member name="end.hint">
        <sprite><text><content>Press Enter to play again</content></text></sprite>
        <y>192</y>
      </member>
    </group>
  </objects>

  <states>
    <keys name="again"><input button="enter r"><reset/><push state="playing"/></input></keys>
    <keys name="pausing"><input button="p escape"><push state="paused"/></input></keys>

    <state name="title">
      <shows>
        <show object="cabinet"/><show object="bulbs"/><show object="crane"/><show object="cargo"/>
        <show object="chute"/><show object="help"/><show object="logo"/>
      </shows>
      <inputs><input button="space enter"><reset/><push state="playing"/></input></inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="cabinet"/><show object="bulbs"/><show object="crane"/><show object="cargo"/>
        <show object="chute"/><show object="sparks"/><show object="hud"/>
      </shows>
      <inputs keys="pausing">
        <input button="left a"><trigger object="crane" action="left"/></input>
        <input button="right d"><trigger object="crane" action="right"/></input>
        <input button="space down s">
          <dec variable="coins"/><play sound="coin"/><trigger object="crane" action="open"/><push state="dropping"/>
        </input>
      </inputs>
      <conditions>
        <condition variable="remaining"><atmost>0</atmost><play sound="victory"/><push state="won"/></condition>
        <condition variable="coins"><atmost>0</atmost><play sound="defeat"/><push state="lost"/></condition>
      </conditions>
    </state>

    <!-- One go is these states in turn, each in the place of the last, on top of "playing". -->
    <state name="dropping">
      <shows>
        <show object="cabinet"/><show object="bulbs"/><show object="crane"/><show object="cargo"/>
        <show object="chute"/><show object="sparks"/><show object="hud"/>
      </shows>
      <inputs keys="pausing"/>
      <conditions>
        <condition variable="slope">
          <atleast>78</atleast>
          <trigger object="crane" action="close"/><play sound="clack"/><set variable="gripping">1</set>
          <pop/><push state="closing"/>
        </condition>
      </conditions>
      <timers><timer><every>0</every><inc variable="slope">2</inc></timer></timers>
    </state>

    <state name="closing">
      <shows>
        <show object="cabinet"/><show object="bulbs"/><show object="crane"/><show object="cargo"/>
        <show object="chute"/><show object="sparks"/><show object="hud"/>
      </shows>
      <inputs keys="pausing"/>
      <timers>
        <timer>
          <every>0.2</every>
          <set variable="gripping">0</set><play sound="winch"/><pop/><push state="lifting"/>
        </timer>
      </timers>
    </state>

    <state name="lifting">
      <shows>
        <show object="cabinet"/><show object="bulbs"/><show object="crane"/><show object="cargo"/>
        <show object="chute"/><show object="sparks"/><show object="hud"/>
      </shows>
      <inputs keys="pausing"/>
      <conditions>
        <condition variable="slope">
          <atmost>10</atmost>
          <set variable="homing">laden</set><pop/><push state="delivering"/>
        </condition>
      </conditions>
      <timers><timer><every>0</every><dec variable="slope">2</dec></timer></timers>
    </state>

    <!-- An empty claw leaves this state at once. A laden one opens when it is over the chute, at x = 48. -->
    <state name="delivering">
      <shows>
        <show object="cabinet"/><show object="bulbs"/><show object="crane"/><show object="cargo"/>
        <show object="chute"/><show object="sparks"/><show object="hud"/>
      </shows>
      <inputs keys="pausing"/>
      <conditions>
        <condition variable="laden">
          <atmost>0</atmost>
          <set variable="homing">0</set><set variable="fall">0</set><trigger object="crane" action="close"/><pop/>
        </condition>
        <condition variable="laden">
          <atleast>crane.x - 47</atleast>
          <trigger object="crane" action="open"/><inc variable="fall">1 + sqrt(fall) * 0.7</inc>
        </condition>
      </conditions>
    </state>

    <!-- What a state does not show stands still. -->
    <state name="paused">
      <shows>
        <show object="cabinet"/><show object="bulbs"/><show object="chute"/><show object="hud"/>
        <show object="pause.banner"/><show object="pause.hint"/>
      </shows>
      <inputs keys="again"><input button="p escape space enter"><pop/></input></inputs>
    </state>

    <!-- Space does nothing here, so that a player who is still pressing it sees the score. -->
    <state name="won">
      <shows>
        <show object="cabinet"/><show object="bulbs"/><show object="chute"/><show object="hud"/>
        <show object="win.banner"/><show object="end.hint"/>
      </shows>
      <inputs keys="again"/>
    </state>

    <state name="lost">
      <shows>
        <show object="cabinet"/><show object="bulbs"/><show object="chute"/><show object="hud"/>
        <show object="loss.banner"/><show object="end.hint"/>
      </shows>
      <inputs keys="again"/>
    </state>
  </states>
</game>
