<?xml version="1.0" encoding="UTF-8"?>
<!--
  Invaders: shoot the fleet down before it lands.
  It shows a lockstep block, groups in groups, animation, grids, and pools of shots and sparks.
-->
<game>
  <!-- Eight of these pixels are one pixel of an 80 by 24 terminal. -->
  <window name="Invaders">
    <width>640</width>
    <height>384</height>
    <background>#0a0c1e</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>

  <variables>
    <variable name="columns">8</variable>
    <variable name="score">0</variable>
    <variable name="lives">3</variable>
    <variable name="downed">0</variable>
    <!-- The way that the fleet is going: 1 is right and -1 is left. -->
    <variable name="march">1</variable>
  </variables>

  <sounds>
    <sound name="shoot"><volume>0.12</volume><note pitch="E6" to="A4">0.1</note></sound>
    <sound name="pop" wave="noise"><note pitch="3000" to="500">0.14</note></sound>
    <sound name="boom" wave="noise"><volume>0.45</volume><note pitch="900" to="60">0.8</note></sound>
    <sound name="beat" wave="triangle"><note pitch="D3">0.07</note><rest>0.06</rest><note pitch="A2">0.07</note></sound>
    <sound name="siren" wave="sine">
      <volume>0.12</volume>
      <note pitch="A5" to="D6">0.2</note><note pitch="D6" to="A5">0.2</note>
    </sound>
    <sound name="bonus"><volume>0.2</volume><note pitch="D5" to="D7">0.3</note></sound>
    <sound name="victory" wave="triangle">
      <note pitch="D5">0.12</note><note pitch="F#5">0.12</note><note pitch="A5">0.12</note>
      <note pitch="D6">0.5</note>
    </sound>
    <sound name="defeat" wave="triangle">
      <note pitch="A3">0.22</note><note pitch="F3">0.22</note><note pitch="E3">0.22</note>
      <note pitch="D3">0.7</note>
    </sound>
  </sounds>

  <objects>
    <!-- A random value in a group is drawn for each member. -->
    <group name="stars">
      <sprite><rectangle><width>3</width><height>3</height><color>#2a3054</color></rectangle></sprite>
      <position><x><random min="0" max="636"/></x><y><random min="24" max="270"/></y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <member><count>14</count></member>
    </group>

    <object name="ground">
      <sprite><rectangle><width>window.width</width><height>16</height><color>#27506b</color></rectangle></sprite>
      <position><x>0</x><y>368</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled></collisions>
    </object>

    <!-- Each cell of a grid is an object, so a shield crumbles brick by brick. -->
    <group name="shields">
      <sprite>
        <grid>
          <columns>4</columns>
          <rows>2</rows>
          <rectangle><width>16</width><height>8</height><color>#3f9fd0</color></rectangle>
        </grid>
      </sprite>
      <position><x>48</x><y>296</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision class="projectile"><die/></collision>
        <collision object="fleet"><die/></collision>
      </collisions>
      <member><count>4</count><gap><x>160</x></gap></member>
      <!-- The legs. -->
      <member>
        <sprite><grid><columns>2</columns><rows>1</rows><padding><x>32</x><y>0</y></padding></grid></sprite>
        <y>312</y>
        <count>4</count>
        <gap><x>160</x></gap>
      </member>
    </group>

    <!-- Lockstep makes the fleet one block: when any invader reaches a side, all of them turn and drop. -->
    <group name="fleet">
      <sprite name="in"><bitmap><scale>4</scale></bitmap></sprite>
      <sprite name="out"><bitmap><scale>4</scale></bitmap></sprite>
      <animation><interval>0.4</interval><frame sprite="in"/><frame sprite="out"/></animation>
      <position><x>104</x></position>
      <velocity><x>0.5</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <lockstep>true</lockstep>
        <collision edge="horizontal">
          <bounce/><move direction="down">8</move><set variable="march">-march</set>
        </collision>
        <collision object="shots">
          <die/><release object="sparks"/><play sound="pop"/>
          <inc variable="score">self.worth</inc><inc variable="downed"/>
        </collision>
        <collision object="ground"><set variable="lives">0</set></collision>
      </collisions>
      <timers>
        <!-- The fewer are left, the faster they march, and the more often each drops a bomb. -->
        <timer><every>1 / 60</every><move direction="right">march * downed * 0.05</move></timer>
        <timer><every><random min="2" max="28 - 0.85 * downed"/></every><release object="bombs"/></timer>
      </timers>
      <group name="moths">
        <sprite name="in">
          <bitmap>
            <row>**......**</row>
            <row>**......**</row>
            <row>..******..</row>
            <row>..******..</row>
            <row>**..**..**</row>
            <row>**..**..**</row>
            <row>..******..</row>
            <row>...****...</row>
            <color>#ff6ad5</color>
          </bitmap>
        </sprite>
        <sprite name="out">
          <bitmap>
            <row>..**..**..</row>
            <row>..**..**..</row>
            <row>..******..</row>
            <row>..******..</row>
            <row>**..**..**</row>
            <row>**..**..**</row>
            <row>**********</row>
            <row>.********.</row>
            <color>#ff6ad5</color>
          </bitmap>
        </sprite>
        <position><y>48</y></position>
        <variables><variable name="worth">30</variable></variables>
        <member><count>columns</count><gap><x>56</x></gap></member>
      </group>
      <group name="jellies">
        <sprite name="in">
          <bitmap>
            <row>...****...</row>
            <row>..******..</row>
            <row>**..**..**</row>
            <row>**..**..**</row>
            <row>**********</row>
            <row>.********.</row>
            <row>..**..**..</row>
            <row>..**..**..</row>
            <color>#ffd84d</color>
          </bitmap>
        </sprite>
        <sprite name="out">
          <bitmap>
            <row>...****...</row>
            <row>..******..</row>
            <row>**..**..**</row>
            <row>**..**..**</row>
            <row>**********</row>
            <row>**********</row>
            <row>**..**..**</row>
            <row>**..**..**</row>
            <color>#ffd84d</color>
          </bitmap>
        </sprite>
        <position><y>88</y></position>
        <variables><variable name="worth">20</variable></variables>
        <member><count>columns</count><gap><x>56</x></gap></member>
      </group>
      <group name="grunts">
        <sprite name="in">
          <bitmap>
            <row>.********.</row>
            <row>**********</row>
            <row>**..**..**</row>
            <row>**..**..**</row>
            <row>**********</row>
            <row>**********</row>
            <row>**......**</row>
            <row>**......**</row>
            <color>#7dff8a</color>
          </bitmap>
        </sprite>
        <sprite name="out">
          <bitmap>
            <row>.********.</row>
            <row>**********</row>
            <row>**..**..**</row>
            <row>**..**..**</row>
            <row>**********</row>
            <row>.********.</row>
            <row>..**..**..</row>
            <row>..**..**..</row>
            <color>#7dff8a</color>
          </bitmap>
        </sprite>
        <position><y>128</y></position>
        <variables><variable name="worth">10</variable></variables>
        <member><count>columns</count><gap><x>56</x></gap></member>
        <member><y>168</y><count>columns</count><gap><x>56</x></gap></member>
      </group>
    </group>

    <!-- A reset hides it again, ready for its next pass. -->
    <object name="saucer">
      <sprite>
        <bitmap>
          <row>.....****.....</row>
          <row>....******....</row>
          <row>.************.</row>
          <row>**************</row>
          <row>..**..**..**..</row>
          <row>..**..**..**..</row>
          <scale>4</scale><color>#ff5470</color>
        </bitmap>
      </sprite>
      <position><x>-self.width</x><y>16</y></position>
      <velocity><x>2</x><y>0</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision object="shots">
          <release object="sparks"/><inc variable="score">150</inc><play sound="bonus"/><reset object="self"/>
        </collision>
      </collisions>
      <timers>
        <timer><every>0.4</every><play sound="siren"/></timer>
        <timer><after>6</after><reset object="self"/></timer>
      </timers>
    </object>

    <!-- Members with a count and no gap are a pool. A projectile is out of play until it is fired or released. -->
    <group name="ammunition" class="projectile">
      <sprite><rectangle><width>6</width><height>16</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="top"><reset object="self"/></collision>
        <collision object="shields"><reset object="self"/></collision>
      </collisions>
      <group name="shots">
        <velocity><y>-8</y></velocity>
        <collisions>
          <collision object="fleet"><reset object="self"/></collision>
          <collision object="saucer"><reset object="self"/></collision>
        </collisions>
        <!-- The shot makes the sound, so the cannon is silent when both are in the air. -->
        <timers><timer><after>0</after><play sound="shoot"/></timer></timers>
        <member><count>2</count></member>
      </group>
      <group name="bombs">
        <sprite><rectangle><width>8</width><color>#ff7a45</color></rectangle></sprite>
        <velocity><y>2.5</y></velocity>
        <collisions>
          <collision object="ground"><die/></collision>
          <collision object="cannon"><die/></collision>
        </collisions>
        <member><count>5</count></member>
      </group>
    </group>

    <object name="cannon">
      <sprite>
        <bitmap>
          <row>....**....</row>
          <row>....**....</row>
          <row>.********.</row>
          <row>**********</row>
          <row>**********</row>
          <row>**.****.**</row>
          <scale>4</scale><color>#5ee6ff</color>
        </bitmap>
      </sprite>
      <position><x>(window.width - self.width) / 2</x><y>ground.y - self.height</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><stick/></collision>
        <collision object="bombs"><die/><release object="wreck"/><play sound="boom"/></collision>
        <collision object="fleet"><set variable="lives">0</set></collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">4</move></action>
        <action name="right"><move direction="right">4</move></action>
        <action name="shoot"><fire object="shots"/></action>
      </actions>
    </object>

    <group name="explosions">
      <sprite>
        <bitmap>
          <row>*.*.*</row>
          <row>.*.*.</row>
          <row>*...*</row>
          <row>.*.*.</row>
          <row>*.*.*</row>
          <scale>8</scale><color>#fff3c4</color>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <hidden>true</hidden>
      <collisions><enabled>false</enabled></collisions>
      <group name="sparks">
        <timers><timer><every>0.15</every><die/></timer></timers>
        <member><count>3</count></member>
      </group>
      <!-- The wreck burns for a moment, and then brings on the next cannon under a clear sky. -->
      <group name="wreck">
        <sprite><bitmap><color>#ff5470</color></bitmap></sprite>
        <timers>
          <timer>
            <every>1.2</every>
            <die/><dec variable="lives"/><reset object="bombs"/><reset object="cannon"/>
          </timer>
        </timers>
        <member/>
      </group>
    </group>

    <!-- All the lettering: centred, unless a member says otherwise. -->
    <group name="words">
      <sprite><text><size>20</size><color>#dfe6ff</color></text></sprite>
      <position><x>(window.width - self.width) / 2</x></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <group name="banners">
        <sprite><bitmap><scale>16</scale><color>#7dff8a</color></bitmap></sprite>
        <position><y>56</y></position>
        <member name="logo">
          <sprite>
            <bitmap>
              <row>***.*..*.*.*..*..**..***.**...**</row>
              <row>.*..**.*.*.*.*.*.*.*.*...*.*.*..</row>
              <row>.*..*.**.*.*.***.*.*.**..**...*.</row>
              <row>.*..*..*.*.*.*.*.*.*.*...*.*...*</row>
              <row>***.*..*..*..*.*.**..***.*.*.**.</row>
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
        <member><sprite><text><content>LIVES</content></text></sprite><x>554</x></member>
        <member><sprite><text><number>lives</number><color>#ffd84d</color></text></sprite><x>614</x></member>
      </group>
      <group name="help">
        <member><sprite><text><content>Stop the fleet before it lands</content></text></sprite><y>176</y></member>
        <member>
          <sprite><text><content>Left, Right: move    Space: fire    P: pause</content></text></sprite>
          <y>208</y>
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
    <keys name="again">
      <input button="enter r"><reset/><push state="playing"/></input>
    </keys>

    <state name="title">
      <shows>
        <show object="stars"/><show object="ground"/><show object="shields"/><show object="cannon"/>
        <show object="logo"/><show object="help"/>
      </shows>
      <inputs><input button="space enter"><reset/><push state="playing"/></input></inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="stars"/><show object="ground"/><show object="shields"/><show object="fleet"/>
        <show object="saucer"/><show object="ammunition"/><show object="cannon"/><show object="explosions"/>
        <show object="hud"/>
      </shows>
      <inputs>
        <input button="left a"><trigger object="cannon" action="left"/></input>
        <input button="right d"><trigger object="cannon" action="right"/></input>
        <input button="space up w"><trigger object="cannon" action="shoot"/></input>
        <input button="p escape"><push state="paused"/></input>
      </inputs>
      <conditions>
        <condition variable="lives"><atmost>0</atmost><play sound="defeat"/><push state="lost"/></condition>
        <condition object="fleet">
          <remaining>0</remaining>
          <inc variable="score">100 * lives</inc><play sound="victory"/><push state="won"/>
        </condition>
      </conditions>
      <timers>
        <timer><every>1 - 0.022 * downed</every><play sound="beat"/></timer>
        <timer><every><random min="12" max="18"/></every><reveal object="saucer"/></timer>
      </timers>
    </state>

    <!-- What a state does not show stands still. -->
    <state name="paused">
      <shows>
        <show object="stars"/><show object="ground"/><show object="shields"/><show object="hud"/>
        <show object="pause.banner"/><show object="pause.hint"/>
      </shows>
      <inputs keys="again"><input button="p escape space enter"><pop/></input></inputs>
    </state>

    <!-- Space does nothing here, so that a player who is still pressing it sees the score. -->
    <state name="won">
      <shows>
        <show object="stars"/><show object="ground"/><show object="shields"/><show object="hud"/>
        <show object="win.banner"/><show object="end.hint"/>
      </shows>
      <inputs keys="again"/>
    </state>

    <state name="lost">
      <shows>
        <show object="stars"/><show object="ground"/><show object="shields"/><show object="hud"/>
        <show object="loss.banner"/><show object="end.hint"/>
      </shows>
      <inputs keys="again"/>
    </state>
  </states>
</game>
