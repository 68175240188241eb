<?xml version="1.0" encoding="UTF-8"?>
<!--
  Space Race: fly through the asteroid belt to the finish line, five times, before the other rocket does.

  Read it for a machine rival made of a radar and one action, and for two players who share one description.
  The window is 640 by 384, so that 8 of its pixels are one pixel of an 80 by 24 terminal.
-->
<game>
  <window name="Space Race">
    <width>640</width>
    <height>384</height>
    <background>#070a1c</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>

  <variables>
    <variable name="goal">5</variable>
    <!-- Globals, since resetting a rocket after a crash would reset a variable of its own. -->
    <variable name="cyan.score">0</variable>
    <variable name="orange.score">0</variable>
    <variable name="tick">1 / 60</variable>
    <variable name="rocket.speed">2.5</variable>
    <variable name="repair.seconds">2</variable>
    <!-- Frames for which the machine holds still: at the start, after a lap, and when its radar sees a rock. -->
    <variable name="machine.wait">60</variable>
  </variables>

  <sounds>
    <sound name="crash" wave="noise">
      <note pitch="2400" to="90">0.5</note>
    </sound>
    <sound name="cyan-lap" wave="triangle">
      <note pitch="C5" to="C6">0.12</note>
      <note pitch="G6">0.16</note>
    </sound>
    <sound name="orange-lap" wave="triangle">
      <note pitch="C4" to="G4">0.12</note>
      <note pitch="Eb4">0.16</note>
    </sound>
    <sound name="fanfare" wave="triangle">
      <note pitch="G4">0.1</note>
      <note pitch="C5">0.1</note>
      <note pitch="E5">0.1</note>
      <note pitch="G5">0.2</note>
      <note pitch="E5">0.1</note>
      <note pitch="G5">0.5</note>
    </sound>
    <sound name="dirge" wave="triangle">
      <note pitch="A4">0.2</note>
      <note pitch="F4">0.2</note>
      <note pitch="D4" to="D3">0.7</note>
    </sound>
  </sounds>

  <!-- Later objects are drawn over earlier ones. -->
  <objects>
    <!-- The machine's eyes: a patch of the background's colour that keeps just ahead of the orange rocket. -->
    <object name="radar">
      <sprite><rectangle><width>64</width><height>16</height><color>#070a1c</color></rectangle></sprite>
      <position><x>orange.x + (orange.width - self.width) / 2</x><y>orange.y - self.height</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision class="rock"><set variable="machine.wait">2</set></collision>
      </collisions>
      <timers>
        <timer><every>tick</every><move direction="down">orange.y - self.height - self.y</move></timer>
      </timers>
    </object>

    <group name="stars">
      <sprite><rectangle><width>4</width><height>4</height><color>#232a54</color></rectangle></sprite>
      <position><x><random min="0" max="40"/></x><y><random min="56" max="352"/></y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <member><count>16</count><gap><x>40</x></gap></member>
      <member>
        <sprite><rectangle><color>#3d4785</color></rectangle></sprite>
        <count>8</count>
        <gap><x>80</x></gap>
      </member>
    </group>

    <group name="course">
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <!-- One strip behind the chequers is what a rocket touches, so that a lap counts once. -->
      <group name="tape">
        <collisions><enabled>true</enabled></collisions>
        <member>
          <sprite><rectangle><width>window.width</width><height>16</height><color>#161b38</color></rectangle></sprite>
          <x>0</x><y>32</y>
        </member>
      </group>
      <group name="finish">
        <sprite>
          <grid>
            <columns>10</columns>
            <rows>1</rows>
            <bitmap>
              <row>*.*.*.*.</row>
              <row>.*.*.*.*</row>
              <scale>8</scale>
              <color>#aab3d6</color>
            </bitmap>
          </grid>
        </sprite>
        <member><x>0</x><y>32</y></member>
      </group>
      <group name="moon">
        <sprite>
          <bitmap>
            <row>....****............................******...................***..........***...</row>
            <row>**********......*******......********************.......************..**********</row>
            <row>********************************************************************************</row>
            <scale>8</scale>
            <color>#463a7a</color>
          </bitmap>
        </sprite>
        <member><x>0</x><y>360</y></member>
      </group>
      <group name="launch-pads">
        <sprite>
          <bitmap>
            <row>**********</row>
            <row>.*......*.</row>
            <scale>8</scale>
            <color>#aab3d6</color>
          </bitmap>
        </sprite>
        <collisions><enabled>true</enabled></collisions>
        <member><x>168</x><y>368</y><count>2</count><gap><x>224</x></gap></member>
      </group>
    </group>

    <!-- A rock wraps by the window's width plus its own, so that sum over the count is an even gap.
         The middle of the belt is clear, as a place to wait. -->
    <group name="belt" class="rock">
      <position><x><random min="0" max="120"/></x></position>
      <velocity><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><wrap/></collision>
      </collisions>
      <group name="boulders">
        <sprite>
          <bitmap>
            <row>..***...</row>
            <row>.******.</row>
            <row>********</row>
            <row>********</row>
            <row>.*******</row>
            <row>..****..</row>
            <scale>4</scale>
            <color>#c9a98a</color>
          </bitmap>
        </sprite>
        <member><y>96</y><velocity><x>-1</x></velocity><count>3</count><gap><x>672 / 3</x></gap></member>
        <member><y>272</y><velocity><x>0.9</x></velocity><count>4</count><gap><x>672 / 4</x></gap></member>
      </group>
      <group name="pebbles">
        <sprite>
          <bitmap>
            <row>.**..</row>
            <row>*****</row>
            <row>*****</row>
            <row>.***.</row>
            <scale>4</scale>
            <color>#a9a4c9</color>
          </bitmap>
        </sprite>
        <member><y>128</y><velocity><x>1.3</x></velocity><count>3</count><gap><x>660 / 3</x></gap></member>
        <member><y>232</y><velocity><x>-1.4</x></velocity><count>3</count><gap><x>660 / 3</x></gap></member>
      </group>
      <group name="comets">
        <sprite>
          <bitmap>
            <row>....*.*.***.</row>
            <row>*.*.********</row>
            <row>.*.*.*******</row>
            <row>.....*.****.</row>
            <scale>4</scale>
            <color>#ff6bd6</color>
          </bitmap>
        </sprite>
        <member><y>64</y><velocity><x>2.5</x></velocity><count>2</count><gap><x>688 / 2</x></gap></member>
      </group>
    </group>

    <!-- A pool of puffs. Each starts behind its rocket's middle, and falls out of the tail. -->
    <group name="exhaust">
      <sprite name="hot"><rectangle><width>12</width><height>12</height><color>#ffe15a</color></rectangle></sprite>
      <sprite name="cool"><rectangle><width>12</width><height>12</height><color>#e0482c</color></rectangle></sprite>
      <animation><interval>6 * tick</interval><frame sprite="hot"/><frame sprite="cool"/></animation>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-0.3" max="0.3"/></x><y>2.5</y></velocity>
      <hidden>true</hidden>
      <collisions><enabled>false</enabled></collisions>
      <timers><timer><every>12 * tick</every><die/></timer></timers>
      <member><count>8</count></member>
    </group>

    <!-- A crash costs time: a dim spare stands on the pad, until its timer brings the rocket back. -->
    <group name="spares">
      <sprite>
        <bitmap>
          <row>...**...</row>
          <row>..*..*..</row>
          <row>..*..*..</row>
          <row>..*..*..</row>
          <row>..*..*..</row>
          <row>..*..*..</row>
          <row>.*....*.</row>
          <row>*......*</row>
          <row>*.****.*</row>
          <row>**....**</row>
          <scale>4</scale>
          <color>#6672b0</color>
        </bitmap>
      </sprite>
      <velocity><x>0</x><y>0</y></velocity>
      <hidden>true</hidden>
      <collisions><enabled>false</enabled></collisions>
      <group name="cyan-spare">
        <timers><timer><every>repair.seconds</every><reset object="cyan"/><die/></timer></timers>
        <member><x>cyan.x</x><y>cyan.y</y></member>
      </group>
      <group name="orange-spare">
        <timers><timer><every>repair.seconds</every><reset object="orange"/><die/></timer></timers>
        <member><x>orange.x</x><y>orange.y</y></member>
      </group>
    </group>

    <!-- Each inner group adds its own rules after the shared ones. -->
    <group name="rockets">
      <sprite>
        <bitmap>
          <row>...**...</row>
          <row>..****..</row>
          <row>..****..</row>
          <row>..*..*..</row>
          <row>..****..</row>
          <row>..****..</row>
          <row>.******.</row>
          <row>********</row>
          <row>********</row>
          <row>**....**</row>
          <scale>4</scale>
        </bitmap>
      </sprite>
      <position><y>328</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <type>pixel</type>
        <!-- Backing into the pad parks the rocket on it. -->
        <collision object="launch-pads"><reset/><stop/></collision>
        <collision class="rock"><release object="sparks">10</release><play sound="crash"/><die/></collision>
        <collision object="tape"><reset/></collision>
      </collisions>
      <actions>
        <action name="up"><move direction="up">rocket.speed</move></action>
        <action name="down"><move direction="down">rocket.speed</move></action>
      </actions>
      <timers><timer><every>4 * tick</every><release object="exhaust"/></timer></timers>
      <group name="cyan">
        <sprite><bitmap><color>#3ee6ff</color></bitmap></sprite>
        <collisions>
          <collision class="rock"><reveal object="cyan-spare"/></collision>
          <collision object="tape">
            <inc variable="cyan.score"/>
            <reveal object="cyan-lamps"/>
            <play sound="cyan-lap"/>
          </collision>
        </collisions>
        <member><x>192</x></member>
      </group>
      <group name="orange">
        <sprite><bitmap><color>#ff9a3c</color></bitmap></sprite>
        <collisions>
          <collision class="rock"><reveal object="orange-spare"/></collision>
          <collision object="tape">
            <inc variable="orange.score"/>
            <reveal object="orange-lamps"/>
            <play sound="orange-lap"/>
            <set variable="machine.wait"><random min="90" max="210"/></set>
          </collision>
        </collisions>
        <actions>
          <!-- The sign of the wait is 1 or 0, so this is a step or none. -->
          <action name="autopilot">
            <hop direction="up">rocket.speed * (1 - sgn(machine.wait))</hop>
            <set variable="machine.wait">max(0, machine.wait - 1)</set>
          </action>
        </actions>
        <member><x>416</x></member>
      </group>
    </group>

    <!-- A pool for crashes. A random in a shared part is drawn for each member, so they scatter. -->
    <group name="sparks">
      <sprite><rectangle><width>6</width><height>6</height><color>#ffe15a</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-4" max="4"/></x><y><random min="-4" max="4"/></y></velocity>
      <drag>0.06</drag>
      <hidden>true</hidden>
      <collisions><enabled>false</enabled></collisions>
      <timers><timer><every>0.5</every><die/></timer></timers>
      <member><count>20</count></member>
    </group>

    <!-- The score as lamps, which fill outward from the middle: each point reveals one over its dark socket. -->
    <group name="lamps">
      <sprite><rectangle><width>16</width><height>16</height><color>#2a3150</color></rectangle></sprite>
      <position><y>8</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <member><x>248</x><count>goal</count><gap><x>-24</x></gap></member>
      <member><x>376</x><count>goal</count><gap><x>24</x></gap></member>
      <group name="cyan-lamps">
        <sprite><rectangle><color>#3ee6ff</color></rectangle></sprite>
        <hidden>true</hidden>
        <member><x>248</x><count>goal</count><gap><x>-24</x></gap></member>
      </group>
      <group name="orange-lamps">
        <sprite><rectangle><color>#ff9a3c</color></rectangle></sprite>
        <hidden>true</hidden>
        <member><x>376</x><count>goal</count><gap><x>24</x></gap></member>
      </group>
    </group>

    <!-- All the words. A line is centred unless it gives its own x. -->
    <group name="signs">
      <sprite><text><size>20</size><color>#e8ecf5</color></text></sprite>
      <position><x>(window.width - self.width) / 2</x></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <group name="scoreboard">
        <sprite><text><size>32</size></text></sprite>
        <position><y>3</y></position>
        <member><sprite><text><number>cyan.score</number><color>#3ee6ff</color></text></sprite><x>280</x></member>
        <member><sprite><text><number>orange.score</number><color>#ff9a3c</color></text></sprite><x>344</x></member>
      </group>
      <group name="panel">
        <member>
          <sprite><rectangle><width>496</width><height>208</height><color>#463a7a</color></rectangle></sprite>
          <y>96</y>
        </member>
        <member>
          <sprite><rectangle><width>480</width><height>192</height><color>#070a1c</color></rectangle></sprite>
          <y>104</y>
        </member>
      </group>
      <group name="title-card">
        <member>
          <sprite>
            <bitmap>
              <row>.****.****...***...****.*****...****...***...****.*****</row>
              <row>**....**.**.**.**.**....**......**.**.**.**.**....**...</row>
              <row>.***..****..*****.**....****....****..*****.**....****.</row>
              <row>...**.**....**.**.**....**......**.**.**.**.**....**...</row>
              <row>****..**....**.**..****.*****...**.**.**.**..****.*****</row>
              <scale>8</scale>
              <color>#3ee6ff</color>
            </bitmap>
          </sprite>
          <y>120</y>
        </member>
        <member>
          <sprite><text><content>Beat orange to five crossings of the belt</content></text></sprite>
          <y>176</y>
        </member>
        <member>
          <sprite><text><content>Up and Down fly, P pauses</content><color>#8f9bbf</color></text></sprite>
          <y>204</y>
        </member>
        <member>
          <sprite>
            <text><content>Two players: W and S against Up and Down</content><color>#8f9bbf</color></text>
          </sprite>
          <y>226</y>
        </member>
        <member>
          <sprite>
            <text><content>SPACE: play the machine    2: two players</content><color>#ffd23f</color></text>
          </sprite>
          <y>260</y>
        </member>
      </group>
      <group name="pause-card">
        <member>
          <sprite><text><content>PAUSED</content><size>48</size><color>#ffd23f</color></text></sprite>
          <y>152</y>
        </member>
        <member>
          <sprite><text><content>P or SPACE goes on, R returns to the title</content></text></sprite>
          <y>224</y>
        </member>
      </group>
      <group name="won-card">
        <member>
          <sprite><text><content>CYAN WINS!</content><size>48</size><color>#3ee6ff</color></text></sprite>
          <y>152</y>
        </member>
      </group>
      <group name="lost-card">
        <member>
          <sprite><text><content>ORANGE WINS</content><size>48</size><color>#ff9a3c</color></text></sprite>
          <y>152</y>
        </member>
      </group>
      <group name="rematch">
        <member>
          <sprite>
            <text><content>SPACE: play the machine    2: two players</content><color>#ffd23f</color></text>
          </sprite>
          <y>224</y>
        </member>
      </group>
    </group>
  </objects>

  <states>
    <keys name="start">
      <input button="space num1"><reset/><push state="playing"/></input>
      <input button="num2"><reset/><push state="versus"/></input>
    </keys>
    <keys name="pause">
      <input button="p escape"><push state="paused"/></input>
    </keys>

    <state name="title">
      <shows>
        <show object="stars"/>
        <show object="course"/>
        <show object="belt"/>
        <show object="panel"/>
        <show object="title-card"/>
      </shows>
      <inputs keys="start"/>
    </state>

    <!-- Against the machine, a timer works orange's controls. -->
    <state name="playing">
      <shows>
        <show object="radar"/>
        <show object="stars"/>
        <show object="course"/>
        <show object="belt"/>
        <show object="exhaust"/>
        <show object="spares"/>
        <show object="rockets"/>
        <show object="sparks"/>
        <show object="lamps"/>
        <show object="scoreboard"/>
      </shows>
      <inputs keys="pause">
        <input button="up w"><trigger object="cyan" action="up"/></input>
        <input button="down s"><trigger object="cyan" action="down"/></input>
      </inputs>
      <conditions>
        <condition variable="cyan.score"><atleast>goal</atleast><push state="won"/></condition>
        <condition variable="orange.score"><atleast>goal</atleast><push state="lost"/></condition>
      </conditions>
      <timers>
        <timer><every>tick</every><trigger object="orange" action="autopilot"/></timer>
      </timers>
    </state>

    <state name="versus">
      <shows>
        <show object="radar"/>
        <show object="stars"/>
        <show object="course"/>
        <show object="belt"/>
        <show object="exhaust"/>
        <show object="spares"/>
        <show object="rockets"/>
        <show object="sparks"/>
        <show object="lamps"/>
        <show object="scoreboard"/>
      </shows>
      <inputs keys="pause">
        <input button="w"><trigger object="cyan" action="up"/></input>
        <input button="s"><trigger object="cyan" action="down"/></input>
        <input button="up"><trigger object="orange" action="up"/></input>
        <input button="down"><trigger object="orange" action="down"/></input>
      </inputs>
      <conditions>
        <condition variable="cyan.score"><atleast>goal</atleast><push state="won"/></condition>
        <condition variable="orange.score"><atleast>goal</atleast><push state="lost"/></condition>
      </conditions>
    </state>

    <!-- Only what a state shows can move, so a pause leaves out whatever does. -->
    <state name="paused">
      <shows>
        <show object="stars"/>
        <show object="course"/>
        <show object="lamps"/>
        <show object="scoreboard"/>
        <show object="panel"/>
        <show object="pause-card"/>
      </shows>
      <inputs>
        <input button="p escape space"><pop/></input>
        <input button="r"><reset/></input>
      </inputs>
    </state>

    <state name="won">
      <shows>
        <show object="stars"/>
        <show object="course"/>
        <show object="belt"/>
        <show object="lamps"/>
        <show object="scoreboard"/>
        <show object="panel"/>
        <show object="won-card"/>
        <show object="rematch"/>
      </shows>
      <inputs keys="start"/>
      <timers><timer><after>0.3</after><play sound="fanfare"/></timer></timers>
    </state>

    <state name="lost">
      <shows>
        <show object="stars"/>
        <show object="course"/>
        <show object="belt"/>
        <show object="lamps"/>
        <show object="scoreboard"/>
        <show object="panel"/>
        <show object="lost-card"/>
        <show object="rematch"/>
      </shows>
      <inputs keys="start"/>
      <timers><timer><after>0.3</after><play sound="dirge"/></timer></timers>
    </state>
  </states>
</game>
