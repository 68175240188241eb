<?xml version="1.0" encoding="UTF-8"?>
<!--
  Lander: set down gently on each of three pads, and plant a flag there.
  It shows gravity, engines that burn fuel, rules that depend on speed, and pixel collisions with a landscape.
-->
<game>
  <!-- Eight of these pixels are one pixel of an 80 by 24 terminal. -->
  <window name="Lander">
    <width>640</width>
    <height>384</height>
    <background>#0b0a1f</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>

  <variables>
    <!-- The fastest safe landing, in pixels a frame. The gauge shows ten times as much. -->
    <variable name="safe">1</variable>
    <variable name="speed">0</variable>
    <variable name="score">0</variable>
    <variable name="lives">4</variable>
    <variable name="planted">0</variable>
    <!-- 1 from a soft landing until the next descent. -->
    <variable name="down">0</variable>
  </variables>

  <sounds>
    <sound name="engine" wave="noise"><volume>0.15</volume><note pitch="260">0.09</note></sound>
    <sound name="boom" wave="noise"><volume>0.45</volume><note pitch="800" to="50">0.9</note></sound>
    <sound name="touchdown" wave="triangle"><note pitch="F5">0.1</note><note pitch="C6">0.25</note></sound>
    <sound name="victory" wave="triangle">
      <note pitch="F4">0.12</note><note pitch="A4">0.12</note><note pitch="C5">0.12</note>
      <note pitch="F5">0.6</note>
    </sound>
    <sound name="defeat" wave="triangle">
      <note pitch="C4">0.22</note><note pitch="Ab3">0.22</note><note pitch="G3">0.22</note>
      <note pitch="F3">0.7</note>
    </sound>
  </sounds>

  <objects>
    <!-- A random value in a group is drawn for each member. -->
    <group name="stars">
      <sprite><rectangle><width>3</width><height>3</height><color>#2a3054</color></rectangle></sprite>
      <position><x><random min="0" max="636"/></x><y><random min="24" max="300"/></y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <member><count>16</count></member>
    </group>

    <!-- One picture twice: a bright rim, and the darker rock a little lower. -->
    <group name="moon">
      <sprite>
        <bitmap>
          <row>.........................................................................*******</row>
          <row>.....................................................................***********</row>
          <row>..................................................................**************</row>
          <row>.................................*..............................****************</row>
          <row>...............................****..............................***************</row>
          <row>...............................****..................................***********</row>
          <row>..............................******......................................******</row>
          <row>...*.........................*****************..............................****</row>
          <row>.****........................******************..............................***</row>
          <row>*****.......................*******************...............................**</row>
          <row>******......................********************..............................**</row>
          <row>*******....................*********************..............................**</row>
          <row>*******....................**********************.............................**</row>
          <row>********...................***********************............................**</row>
          <row>********..................************************............................**</row>
          <row>*********.................*************************...........................**</row>
          <row>*********................***************************..........................**</row>
          <row>**********..............****************************..........................**</row>
          <row>*****************************************************.........................**</row>
          <row>******************************************************.......................***</row>
          <row>********************************************************....................****</row>
          <row>********************************************************************************</row>
          <row>********************************************************************************</row>
          <row>********************************************************************************</row>
          <scale>8</scale><color>#b9b4d6</color>
        </bitmap>
      </sprite>
      <position><x>0</x><y>192</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled><type>pixel</type></collisions>
      <member name="rim"/>
      <member name="rock"><sprite><bitmap><color>#4f4a73</color></bitmap></sprite><y>200</y></member>
    </group>

    <group name="particles">
      <sprite><rectangle><width>8</width><height>8</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <collisions><enabled>false</enabled></collisions>
      <group name="flames">
        <sprite><rectangle><color>#ffb02e</color></rectangle></sprite>
        <velocity><x><random min="-0.5" max="0.5"/></x><y>4</y></velocity>
        <timers>
          <timer><after>0</after><play sound="engine"/></timer>
          <timer><after>0.2</after><reset object="self"/></timer>
        </timers>
        <member><count>5</count></member>
      </group>
      <group name="debris">
        <sprite><rectangle><color>#ff7a45</color></rectangle></sprite>
        <velocity><x><random min="-2" max="2"/></x><y><random min="-3.5" max="-1"/></y></velocity>
        <acceleration><x>0</x><y>0.06</y></acceleration>
        <timers><timer><after>1.2</after><reset object="self"/></timer></timers>
        <member><count>12</count></member>
      </group>
    </group>

    <object name="lander">
      <sprite name="gentle">
        <bitmap>
          <row>...****...</row>
          <row>..******..</row>
          <row>..**..**..</row>
          <row>..**..**..</row>
          <row>.********.</row>
          <row>**********</row>
          <row>**......**</row>
          <row>**......**</row>
          <scale>4</scale><color>#f2f6ff</color>
        </bitmap>
      </sprite>
      <sprite name="fast">
        <bitmap>
          <row>...****...</row>
          <row>..******..</row>
          <row>..**..**..</row>
          <row>..**..**..</row>
          <row>.********.</row>
          <row>**********</row>
          <row>**......**</row>
          <row>**......**</row>
          <scale>4</scale><color>#ff5470</color>
        </bitmap>
      </sprite>
      <position><x>208</x><y>32</y></position>
      <velocity><x>0.3</x><y>0</y></velocity>
      <acceleration><x>0</x><y>0.01</y></acceleration>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><stick/></collision>
        <collision object="pads"><slower>safe</slower><stop/><set variable="down">1</set></collision>
        <collision object="pads"><faster>safe</faster><die/><release object="debris">12</release></collision>
        <collision object="rim"><die/><release object="debris">12</release></collision>
      </collisions>
      <actions>
        <action name="up"><accelerate direction="up" burn="fuel">0.036</accelerate></action>
        <action name="left"><accelerate direction="left" burn="fuel">0.02</accelerate></action>
        <action name="right"><accelerate direction="right" burn="fuel">0.02</accelerate></action>
      </actions>
      <variables>
        <variable name="fuel">600</variable>
        <variable name="lastFuel">self.fuel</variable>
        <variable name="lastX">self.x</variable>
        <variable name="lastY">self.y</variable>
      </variables>
      <!-- Every third frame, compare with last time: the way gone gives the speed, and fuel gone gives a flame. -->
      <timers>
        <timer>
          <every>3 / 60</every>
          <set variable="speed">sqrt((self.x - self.lastX) ^ 2 + (self.y - self.lastY) ^ 2) / 3</set>
          <release object="flames">sgn(self.lastFuel - self.fuel)</release>
          <set variable="self.lastFuel">self.fuel</set>
          <set variable="self.lastX">self.x</set>
          <set variable="self.lastY">self.y</set>
        </timer>
      </timers>
    </object>

    <!--
      The lander stands earlier in the file, so its rules have set "down" by the time that these run.
      "down * self.free" is 1 for the first soft landing on a pad, and otherwise 0, which makes each command do nothing.
    -->
    <group name="pads">
      <sprite><rectangle><height>8</height><color>#5ee6d0</color></rectangle></sprite>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision object="lander">
          <release object="flags">down * self.free</release>
          <inc variable="planted">down * self.free</inc>
          <inc variable="score">down * self.free * (self.worth + lander.fuel)</inc>
          <dec variable="self.free">down * self.free</dec>
        </collision>
      </collisions>
      <variables><variable name="free">1</variable></variables>
      <group name="valley">
        <sprite><rectangle><width>96</width></rectangle></sprite>
        <variables><variable name="worth">200</variable></variables>
        <member><x>88</x><y>328</y></member>
      </group>
      <group name="summit">
        <sprite><rectangle><width>64</width></rectangle></sprite>
        <variables><variable name="worth">300</variable></variables>
        <member><x>296</x><y>240</y></member>
      </group>
      <group name="cave">
        <sprite><rectangle><width>80</width></rectangle></sprite>
        <variables><variable name="worth">800</variable></variables>
        <member><x>520</x><y>352</y></member>
      </group>
    </group>

    <!-- A flag is released centred on its pad. The clear rows below lift it to stand on top. -->
    <group name="flags">
      <sprite>
        <bitmap>
          <row>..***</row>
          <row>..***</row>
          <row>..*..</row>
          <row>..*..</row>
          <row>..*..</row>
          <row>.....</row>
          <row>.....</row>
          <row>.....</row>
          <row>.....</row>
          <row>.....</row>
          <row>.....</row>
          <scale>8</scale><color>#ffd84d</color>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <hidden>true</hidden>
      <collisions><enabled>false</enabled></collisions>
      <member><count>3</count></member>
    </group>

    <!-- All the lettering: centred, unless a member says otherwise. -->
    <group name="words">
      <sprite><text><size>20</size><color>#dfe6ff</color></text></sprite>
      <position><x>(window.width - self.width) / 2</x></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <group name="banners">
        <sprite><bitmap><scale>16</scale><color>#5ee6d0</color></bitmap></sprite>
        <position><y>32</y></position>
        <member name="logo">
          <sprite>
            <bitmap>
              <row>*....*..*..*.**..***.**.</row>
              <row>*...*.*.**.*.*.*.*...*.*</row>
              <row>*...***.*.**.*.*.**..**.</row>
              <row>*...*.*.*..*.*.*.*...*.*</row>
              <row>***.*.*.*..*.**..***.*.*</row>
            </bitmap>
          </sprite>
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
        <member><sprite><text><content>FUEL</content></text></sprite><x>200</x></member>
        <member><sprite><text><number>lander.fuel</number><color>#ffd84d</color></text></sprite><x>250</x></member>
        <member><sprite><text><content>SPEED</content></text></sprite><x>368</x></member>
        <member>
          <sprite><text><number>floor(10 * speed)</number><color>#ffd84d</color></text></sprite>
          <x>428</x>
        </member>
        <member><sprite><text><content>LANDERS</content></text></sprite><x>534</x></member>
        <member><sprite><text><number>lives</number><color>#ffd84d</color></text></sprite><x>614</x></member>
      </group>
      <group name="help">
        <member>
          <sprite><text><content>Land on all three pads at a speed under 10</content></text></sprite>
          <y>128</y>
        </member>
        <member>
          <sprite><text><content>Up: engine    Left, Right: steer    P: pause</content></text></sprite>
          <y>160</y>
        </member>
        <member>
          <sprite><text><content>Press Space to start</content><color>#ffd84d</color></text></sprite>
          <y>192</y>
        </member>
      </group>
      <member name="cheer">
        <sprite><text><content>Touchdown!</content><color>#ffd84d</color></text></sprite>
        <y>112</y>
      </member>
      <member name="advice">
        <sprite><text><content>Crashed! Land on a pad, and not while red</content></text></sprite>
        <y>112</y>
      </member>
      <member name="pause.hint">
        <sprite><text><content>P resumes, R restarts</content></text></sprite>
        <y>144</y>
      </member>
      <member name="end.hint">
        <sprite><text><content>Press Enter to play again</content></text></sprite>
        <y>144</y>
      </member>
    </group>
  </objects>

  <states>
    <keys name="again">
      <input button="enter r"><reset/><push state="playing"/></input>
    </keys>

    <state name="title">
      <shows>
        <show object="stars"/><show object="moon"/><show object="pads"/><show object="logo"/>
        <show object="help"/>
      </shows>
      <inputs><input button="space enter"><reset/><push state="playing"/></input></inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="stars"/><show object="moon"/><show object="particles"/><show object="lander"/>
        <show object="pads"/><show object="flags"/><show object="hud"/>
      </shows>
      <inputs>
        <input button="up w space"><trigger object="lander" action="up"/></input>
        <input button="left a"><trigger object="lander" action="left"/></input>
        <input button="right d"><trigger object="lander" action="right"/></input>
        <input button="p escape"><push state="paused"/></input>
      </inputs>
      <!-- Only the first that is true runs, so the last two are an "if" and its "else". -->
      <conditions>
        <condition variable="planted"><atleast>3</atleast><play sound="victory"/><push state="won"/></condition>
        <condition variable="lives"><atmost>0</atmost><play sound="defeat"/><push state="lost"/></condition>
        <condition variable="down"><atleast>1</atleast><play sound="touchdown"/><push state="landed"/></condition>
        <condition object="lander"><remaining>0</remaining><play sound="boom"/><push state="crashed"/></condition>
        <condition variable="speed"><atleast>safe</atleast><become sprite="fast" object="lander"/></condition>
        <condition variable="speed"><atleast>0</atleast><become sprite="gentle" object="lander"/></condition>
      </conditions>
    </state>

    <!-- A state's timer is not restarted by a push, so these two use "every" to fire on each visit. -->
    <state name="landed">
      <shows>
        <show object="stars"/><show object="moon"/><show object="particles"/><show object="lander"/>
        <show object="pads"/><show object="flags"/><show object="hud"/><show object="cheer"/>
      </shows>
      <inputs/>
      <timers><timer><every>1.5</every><set variable="down">0</set><reset object="lander"/><pop/></timer></timers>
    </state>

    <state name="crashed">
      <shows>
        <show object="stars"/><show object="moon"/><show object="particles"/><show object="pads"/>
        <show object="flags"/><show object="hud"/><show object="advice"/>
      </shows>
      <inputs/>
      <timers><timer><every>2</every><dec variable="lives"/><reset object="lander"/><pop/></timer></timers>
    </state>

    <!-- What a state does not show stands still. -->
    <state name="paused">
      <shows>
        <show object="stars"/><show object="moon"/><show object="pads"/><show object="flags"/>
        <show object="hud"/><show object="pause.banner"/><show object="pause.hint"/>
      </shows>
      <inputs keys="again"><input button="p escape space enter"><pop/></input></inputs>
    </state>

    <!-- Space does nothing here, so that a player who is still pressing it sees the score. -->
    <state name="won">
      <shows>
        <show object="stars"/><show object="moon"/><show object="lander"/><show object="pads"/>
        <show object="flags"/><show object="hud"/><show object="win.banner"/><show object="end.hint"/>
      </shows>
      <inputs keys="again"/>
    </state>

    <state name="lost">
      <shows>
        <show object="stars"/><show object="moon"/><show object="pads"/><show object="flags"/>
        <show object="hud"/><show object="loss.banner"/><show object="end.hint"/>
      </shows>
      <inputs keys="again"/>
    </state>
  </states>
</game>
