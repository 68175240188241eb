<?xml version="1.0" encoding="UTF-8"?>
<!--
  Asteroids: break every rock, and then its pieces.
  It shows a heading with thrust and drag, line drawings, pixel collisions, looks, and pools that release pools.
-->
<game>
  <!-- Eight of these pixels are one pixel of an 80 by 24 terminal. -->
  <window name="Asteroids">
    <width>640</width>
    <height>384</height>
    <background>#070914</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>

  <variables>
    <variable name="score">0</variable>
    <variable name="lives">3</variable>
  </variables>

  <sounds>
    <sound name="shoot" wave="sawtooth"><volume>0.12</volume><note pitch="C6" to="C4">0.12</note></sound>
    <sound name="engine" wave="noise"><volume>0.12</volume><note pitch="300">0.1</note></sound>
    <sound name="crack" wave="noise"><note pitch="1600" to="200">0.25</note></sound>
    <sound name="boom" wave="noise"><volume>0.45</volume><note pitch="700" to="50">0.9</note></sound>
    <sound name="bare" wave="sine"><note pitch="G5" to="G4">0.2</note></sound>
    <sound name="victory" wave="triangle">
      <note pitch="G4">0.12</note><note pitch="C5">0.12</note><note pitch="E5">0.12</note>
      <note pitch="G5">0.5</note>
    </sound>
    <sound name="defeat" wave="triangle">
      <note pitch="G3">0.22</note><note pitch="Eb3">0.22</note><note pitch="D3">0.22</note>
      <note pitch="C3">0.7</note>
    </sound>
  </sounds>

  <objects>
    <!-- A random value in a group is drawn for each member. -->
    <group name="stars">
      <sprite><rectangle><width>3</width><height>3</height><color>#2a3054</color></rectangle></sprite>
      <position><x><random min="0" max="636"/></x><y><random min="24" max="380"/></y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <member><count>16</count></member>
    </group>

    <!-- Each rock draws its course as a slant within one of four quarters, so that none hides along an edge. -->
    <group name="rocks">
      <sprite><bitmap><scale>8</scale></bitmap></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>self.pace * cos(self.course)</x><y>self.pace * sin(self.course)</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <type>pixel</type>
        <collision edge="all"><wrap/></collision>
        <collision object="shots">
          <die/><release object="dust">4</release><inc variable="score">self.worth</inc><play sound="crack"/>
        </collision>
      </collisions>
      <variables>
        <variable name="quarter"><random min="0" max="4"/></variable>
        <variable name="slant"><random min="0.4" max="1.2"/></variable>
        <variable name="course">floor(self.quarter) * pi / 2 + self.slant</variable>
      </variables>
      <group name="boulders">
        <sprite>
          <bitmap>
            <row>...****...</row>
            <row>.*******..</row>
            <row>.**..****.</row>
            <row>***..*****</row>
            <row>**********</row>
            <row>*********.</row>
            <row>.*****.**.</row>
            <row>.*********</row>
            <row>..*******.</row>
            <row>...***....</row>
            <color>#a08c7d</color>
          </bitmap>
        </sprite>
        <collisions><collision object="shots"><release object="stones">2</release></collision></collisions>
        <variables><variable name="pace">0.6</variable><variable name="worth">20</variable></variables>
        <member><x>40</x><y>32</y><count>2</count><gap><x>480</x></gap></member>
        <member><x>40</x><y>280</y><count>2</count><gap><x>480</x></gap></member>
      </group>
      <!-- The pieces wait hidden until a larger rock releases them. -->
      <group name="stones">
        <sprite>
          <bitmap>
            <row>.****.</row>
            <row>******</row>
            <row>***.**</row>
            <row>******</row>
            <row>*****.</row>
            <row>..***.</row>
            <color>#c9a77c</color>
          </bitmap>
        </sprite>
        <hidden>true</hidden>
        <collisions><collision object="shots"><release object="pebbles">2</release></collision></collisions>
        <variables><variable name="pace">0.9</variable><variable name="worth">50</variable></variables>
        <member><count>8</count></member>
      </group>
      <group name="pebbles">
        <sprite>
          <bitmap>
            <row>.**.</row>
            <row>****</row>
            <row>****</row>
            <row>.***</row>
            <color>#f0cf94</color>
          </bitmap>
        </sprite>
        <hidden>true</hidden>
        <variables><variable name="pace">1.2</variable><variable name="worth">100</variable></variables>
        <member><count>16</count></member>
      </group>
    </group>

    <group name="particles">
      <sprite><rectangle><width>5</width><height>5</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-3" max="3"/></x><y><random min="-3" max="3"/></y></velocity>
      <hidden>true</hidden>
      <collisions><enabled>false</enabled></collisions>
      <!-- A reset hides a particle again, and draws a new velocity for it. -->
      <timers><timer><after>self.life</after><reset object="self"/></timer></timers>
      <group name="dust">
        <sprite><rectangle><color>#8a7a6e</color></rectangle></sprite>
        <variables><variable name="life">0.35</variable></variables>
        <member><count>12</count></member>
      </group>
      <group name="debris">
        <sprite><rectangle><color>#5ee6ff</color></rectangle></sprite>
        <variables><variable name="life">1</variable></variables>
        <member><count>12</count></member>
      </group>
      <group name="exhaust">
        <sprite><rectangle><color>#ff7a45</color></rectangle></sprite>
        <velocity><x>0</x><y>0</y></velocity>
        <variables><variable name="life">0.5</variable></variables>
        <timers><timer><after>0</after><play sound="engine"/></timer></timers>
        <member><count>8</count></member>
      </group>
    </group>

    <group name="shots" class="projectile">
      <sprite><circle><radius>5</radius><color>#fff3c4</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <!-- Only the speed counts: a shot goes along the heading of the ship. -->
      <velocity><x>0</x><y>-7</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><wrap/></collision>
        <collision object="rocks"><reset object="self"/></collision>
      </collisions>
      <timers>
        <timer><after>0</after><play sound="shoot"/></timer>
        <timer><after>0.8</after><reset object="self"/></timer>
      </timers>
      <member><count>4</count></member>
    </group>

    <!-- It starts in its first look, and rocks harm only the second. -->
    <object name="ship">
      <sprite name="shielded">
        <line>
          <from><x>0</x><y>40</y></from><to><x>16</x><y>0</y></to><color>#7dff8a</color><thickness>6</thickness>
        </line>
        <line>
          <from><x>32</x><y>40</y></from><to><x>16</x><y>0</y></to><color>#7dff8a</color><thickness>6</thickness>
        </line>
        <line>
          <from><x>0</x><y>40</y></from><to><x>16</x><y>30</y></to><color>#7dff8a</color><thickness>6</thickness>
        </line>
        <line>
          <from><x>32</x><y>40</y></from><to><x>16</x><y>30</y></to><color>#7dff8a</color><thickness>6</thickness>
        </line>
        <line>
          <from><x>16</x><y>10</y></from><to><x>16</x><y>0</y></to><color>color.white</color><thickness>6</thickness>
        </line>
      </sprite>
      <sprite name="bare">
        <line>
          <from><x>0</x><y>40</y></from><to><x>16</x><y>0</y></to><color>#2fa8e0</color><thickness>6</thickness>
        </line>
        <line>
          <from><x>32</x><y>40</y></from><to><x>16</x><y>0</y></to><color>#2fa8e0</color><thickness>6</thickness>
        </line>
        <line>
          <from><x>0</x><y>40</y></from><to><x>16</x><y>30</y></to><color>#2fa8e0</color><thickness>6</thickness>
        </line>
        <line>
          <from><x>32</x><y>40</y></from><to><x>16</x><y>30</y></to><color>#2fa8e0</color><thickness>6</thickness>
        </line>
        <line>
          <from><x>16</x><y>10</y></from><to><x>16</x><y>0</y></to><color>color.white</color><thickness>6</thickness>
        </line>
      </sprite>
      <position><x>(window.width - self.width) / 2</x><y>(window.height - self.height) / 2</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <heading>0</heading>
      <drag>0.02</drag>
      <collisions>
        <enabled>true</enabled>
        <type>pixel</type>
        <collision edge="all"><wrap/></collision>
        <collision object="rocks" sprite="bare">
          <die/><release object="debris">12</release><release object="wreck"/><play sound="boom"/>
        </collision>
      </collisions>
      <actions>
        <action name="left"><turn direction="left">3</turn></action>
        <action name="right"><turn direction="right">3</turn></action>
        <action name="thrust"><thrust burn="charge">0.09</thrust></action>
        <action name="shoot"><fire object="shots"/></action>
      </actions>
      <variables><variable name="charge">10</variable></variables>
      <timers>
        <timer><after>3</after><become sprite="bare"/><play sound="bare"/></timer>
        <!-- The charge never runs out. That some is missing tells that the engine has been on. -->
        <timer>
          <every>0.08</every>
          <release object="exhaust">sgn(10 - self.charge)</release><set variable="self.charge">10</set>
        </timer>
      </timers>
    </object>

    <!-- It glows where the ship was, and then brings on the next. -->
    <object name="wreck">
      <sprite>
        <bitmap>
          <row>*.*.*</row>
          <row>.***.</row>
          <row>**.**</row>
          <row>.***.</row>
          <row>*.*.*</row>
          <scale>8</scale><color>#ff5470</color>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <hidden>true</hidden>
      <collisions><enabled>false</enabled></collisions>
      <timers><timer><every>1.2</every><die/><dec variable="lives"/><reset object="ship"/></timer></timers>
    </object>

    <!-- All the lettering: centred, unless a member says otherwise. -->
    <group name="words">
      <sprite><text><size>20</size><color>#dfe6ff</color></text></sprite>
      <position><x>(window.width - self.width) / 2</x></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <group name="banners">
        <sprite><bitmap><scale>16</scale><color>#5ee6ff</color></bitmap></sprite>
        <position><y>56</y></position>
        <member name="logo">
          <sprite>
            <bitmap>
              <row>.*...**.***.***.**...**..***.**...**</row>
              <row>*.*.*....*..*...*.*.*..*..*..*.*.*..</row>
              <row>***..*...*..**..**..*..*..*..*.*..*.</row>
              <row>*.*...*..*..*...*.*.*..*..*..*.*...*</row>
              <row>*.*.**...*..***.*.*..**..***.**..**.</row>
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
        <member><sprite><text><content>SHIPS</content></text></sprite><x>554</x></member>
        <member><sprite><text><number>lives</number><color>#ffd84d</color></text></sprite><x>614</x></member>
      </group>
      <group name="help">
        <member>
          <sprite><text><content>Break every rock. A green ship is shielded</content></text></sprite>
          <y>176</y>
        </member>
        <member><sprite><text><content>Left, Right: turn    Up: thrust</content></text></sprite><y>208</y></member>
        <member><sprite><text><content>Space: fire    P: pause</content></text></sprite><y>240</y></member>
        <member>
          <sprite><text><content>Press Space to start</content><color>#ffd84d</color></text></sprite>
          <y>288</y>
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
    <keys name="again">
      <input button="enter r"><reset/><push state="playing"/></input>
    </keys>

    <state name="title">
      <shows><show object="stars"/><show object="boulders"/><show object="logo"/><show object="help"/></shows>
      <inputs><input button="space enter"><reset/><push state="playing"/></input></inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="stars"/><show object="rocks"/><show object="particles"/><show object="shots"/>
        <show object="ship"/><show object="wreck"/><show object="hud"/>
      </shows>
      <inputs>
        <input button="left a"><trigger object="ship" action="left"/></input>
        <input button="right d"><trigger object="ship" action="right"/></input>
        <input button="up w"><trigger object="ship" action="thrust"/></input>
        <input button="space"><trigger object="ship" action="shoot"/></input>
        <input button="p escape"><push state="paused"/></input>
      </inputs>
      <conditions>
        <condition variable="lives"><atmost>0</atmost><play sound="defeat"/><push state="lost"/></condition>
        <condition object="rocks">
          <remaining>0</remaining>
          <inc variable="score">500 * lives</inc><play sound="victory"/><push state="won"/>
        </condition>
      </conditions>
    </state>

    <!-- What a state does not show stands still. -->
    <state name="paused">
      <shows><show object="stars"/><show object="hud"/><show object="pause.banner"/><show object="pause.hint"/></shows>
      <inputs keys="again"><input button="p escape space enter"><pop/></input></inputs>
    </state>

    <!-- Space does nothing here, so that a player who is still pressing it sees the score. -->
    <state name="won">
      <shows><show object="stars"/><show object="hud"/><show object="win.banner"/><show object="end.hint"/></shows>
      <inputs keys="again"/>
    </state>

    <state name="lost">
      <shows><show object="stars"/><show object="hud"/><show object="loss.banner"/><show object="end.hint"/></shows>
      <inputs keys="again"/>
    </state>
  </states>
</game>
