<?xml version="1.0" encoding="UTF-8"?>
<!--
  Pong: first to five. The further from its middle that a paddle strikes, the steeper the ball leaves.

  Read it for a machine rival that is one expression, and for pools: the ball's trail, and its sparks.
  The window is 640 by 384, so that 8 of its pixels are one pixel of an 80 by 24 terminal.
-->
<game>
  <window name="Pong">
    <width>640</width>
    <height>384</height>
    <background>#0b1020</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>

  <variables>
    <variable name="goal">5</variable>
    <variable name="tick">1 / 60</variable>
    <variable name="paddle.speed">5.5</variable>
    <variable name="machine.speed">2.6</variable>
    <!-- The height that the machine makes for, and how far off its paddle's middle it means to strike. -->
    <variable name="machine.target">208</variable>
    <variable name="machine.aim">0</variable>
  </variables>

  <sounds>
    <sound name="strike">
      <volume>0.2</volume>
      <note pitch="A4">0.05</note>
    </sound>
    <sound name="wall">
      <volume>0.15</volume>
      <note pitch="A3">0.04</note>
    </sound>
    <sound name="ignite" wave="sawtooth">
      <volume>0.2</volume>
      <note pitch="A3" to="A5">0.2</note>
    </sound>
    <sound name="cyan-point" wave="triangle">
      <note pitch="E5">0.08</note>
      <note pitch="A5">0.2</note>
    </sound>
    <sound name="orange-point" wave="triangle">
      <note pitch="E4">0.08</note>
      <note pitch="A3">0.2</note>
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
    <group name="court">
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled></collisions>
      <!-- A goal reaches a little under its paddle, so that no ball gets far enough to bounce on the paddle's end. -->
      <group name="goals" class="goal">
        <sprite><rectangle><width>20</width><height>336</height><color>#0b1020</color></rectangle></sprite>
        <position><y>40</y></position>
        <member name="left-goal"><x>0</x></member>
        <member name="right-goal"><x>window.width - 20</x></member>
      </group>
      <group name="ends">
        <sprite><rectangle><width>8</width><height>336</height></rectangle></sprite>
        <position><y>40</y></position>
        <member><sprite><rectangle><color>#12465a</color></rectangle></sprite><x>0</x></member>
        <member><sprite><rectangle><color>#55341c</color></rectangle></sprite><x>window.width - 8</x></member>
      </group>
      <group name="net">
        <sprite><rectangle><width>16</width><height>16</height><color>#1c2444</color></rectangle></sprite>
        <member><x>312</x><y>56</y><count>10</count><gap><y>32</y></gap></member>
      </group>
      <group name="walls">
        <sprite><rectangle><width>window.width</width><height>8</height><color>#6672b0</color></rectangle></sprite>
        <member><x>0</x><y>32</y><count>2</count><gap><y>344</y></gap></member>
      </group>
    </group>

    <!-- The ball drops one of these every other frame. Each dims, then returns to the pool. -->
    <group name="trail">
      <sprite name="fresh"><circle><radius>6</radius><color>#4d578c</color></circle></sprite>
      <sprite name="faded"><circle><radius>6</radius><color>#252d54</color></circle></sprite>
      <animation><interval>5 * tick</interval><frame sprite="fresh"/><frame sprite="faded"/></animation>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <hidden>true</hidden>
      <collisions><enabled>false</enabled></collisions>
      <timers><timer><every>10 * tick</every><die/></timer></timers>
      <member><count>6</count></member>
    </group>

    <group name="paddles" class="paddle">
      <sprite>
        <bitmap>
          <row>.**.</row>
          <row>****</row>
          <row>****</row>
          <row>****</row>
          <row>****</row>
          <row>****</row>
          <row>****</row>
          <row>****</row>
          <row>****</row>
          <row>****</row>
          <row>****</row>
          <row>****</row>
          <row>****</row>
          <row>****</row>
          <row>****</row>
          <row>****</row>
          <row>****</row>
          <row>****</row>
          <row>****</row>
          <row>.**.</row>
          <scale>4</scale>
        </bitmap>
      </sprite>
      <position><y>168</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <!-- Only an edge can be stuck to, so at a wall the paddle stops and is moved back between the two. -->
        <collision object="walls"><stop/><move direction="down">max(40, min(296, self.y)) - self.y</move></collision>
      </collisions>
      <actions>
        <action name="up"><move direction="up">paddle.speed</move></action>
        <action name="down"><move direction="down">paddle.speed</move></action>
      </actions>
      <variables><variable name="score">0</variable></variables>
      <group name="cyan">
        <sprite><bitmap><color>#3ee6ff</color></bitmap></sprite>
        <member><x>16</x></member>
      </group>
      <group name="orange">
        <sprite><bitmap><color>#ff9a3c</color></bitmap></sprite>
        <actions>
          <!-- A step toward the target, of at most the machine's speed. A steep ball outruns it. -->
          <action name="autopilot">
            <hop direction="down">
              max(-machine.speed, min(machine.speed, machine.target + machine.aim - self.y - self.height / 2))
            </hop>
          </action>
        </actions>
        <member><x>window.width - 32</x></member>
      </group>
    </group>

    <!-- Between points, a marker blinks where the ball will appear. A reset tosses the serve's coin again. -->
    <object name="server">
      <sprite name="on"><circle><radius>8</radius><color>#e8ecf5</color></circle></sprite>
      <sprite name="off"><circle><radius>8</radius><color>#4d578c</color></circle></sprite>
      <animation><interval>0.2</interval><frame sprite="on"/><frame sprite="off"/></animation>
      <position><x>312</x><y>200</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <timers>
        <timer><every>1.2</every><reset object="ball"/><reveal object="ball"/><die/></timer>
      </timers>
    </object>

    <!-- One ball is in play at a time. The served one heats up, and a long rally swaps it for the fireball. -->
    <group name="balls">
      <position><x>server.x</x><y>server.y</y></position>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision object="walls"><bounce/><play sound="wall"/></collision>
        <collision class="paddle"><deflect>50</deflect><play sound="strike"/></collision>
        <collision object="cyan"><set variable="machine.aim"><random min="-28" max="28"/></set></collision>
        <collision object="right-goal">
          <inc variable="cyan.score"/>
          <reveal object="cyan-lamps"/>
          <play sound="cyan-point"/>
        </collision>
        <collision object="left-goal">
          <inc variable="orange.score"/>
          <reveal object="orange-lamps"/>
          <play sound="orange-point"/>
        </collision>
        <collision class="goal">
          <release object="sparks">12</release>
          <set variable="machine.target">208</set>
          <reveal object="server"/>
          <die/>
        </collision>
      </collisions>
      <timers>
        <timer>
          <every>2 * tick</every>
          <release object="trail"/>
          <set variable="machine.target">self.y + self.height / 2</set>
        </timer>
      </timers>
      <group name="ball">
        <sprite name="cool"><circle><radius>8</radius><color>#ffffff</color></circle></sprite>
        <sprite name="hot"><circle><radius>8</radius><color>#ffe15a</color></circle></sprite>
        <velocity><x>4.5 * sgn(self.coin)</x><y><random min="-1.5" max="1.5"/></y></velocity>
        <collisions>
          <collision object="cyan" sprite="hot"><release object="fireball"/><play sound="ignite"/><die/></collision>
        </collisions>
        <variables><variable name="coin"><random min="-1" max="1"/></variable></variables>
        <timers><timer><after>4</after><become sprite="hot"/></timer></timers>
        <member/>
      </group>
      <!-- It starts out heading into the cyan paddle, which then aims it like any other ball. -->
      <group name="fireball">
        <sprite><circle><radius>8</radius><color>#ff5c8a</color></circle></sprite>
        <velocity><x>-7</x><y>0</y></velocity>
        <member/>
      </group>
    </group>

    <!-- A pool for goals. A random in a shared part is drawn for each member, so they scatter. -->
    <group name="sparks">
      <sprite><rectangle><width>6</width><height>6</height><color>#ffe15a</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-4" max="4"/></x><y><random min="-4" max="4"/></y></velocity>
      <drag>0.06</drag>
      <hidden>true</hidden>
      <collisions><enabled>false</enabled></collisions>
      <timers><timer><every>0.5</every><die/></timer></timers>
      <member><count>12</count></member>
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
          <sprite><rectangle><width>496</width><height>208</height><color>#6672b0</color></rectangle></sprite>
          <y>96</y>
        </member>
        <member>
          <sprite><rectangle><width>480</width><height>192</height><color>#0b1020</color></rectangle></sprite>
          <y>104</y>
        </member>
      </group>
      <group name="title-card">
        <member>
          <sprite>
            <bitmap>
              <row>****...***..**..**..****</row>
              <row>**.**.**.**.***.**.**...</row>
              <row>****..**.**.******.**.**</row>
              <row>**....**.**.**.***.**.**</row>
              <row>**.....***..**..**..****</row>
              <scale>8</scale>
              <color>#3ee6ff</color>
            </bitmap>
          </sprite>
          <y>120</y>
        </member>
        <member>
          <sprite><text><content>First to five. Strike off centre for angle</content></text></sprite>
          <y>176</y>
        </member>
        <member>
          <sprite><text><content>Up and Down move, P pauses</content><color>#8f9bbf</color></text></sprite>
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
        <show object="court"/>
        <show object="paddles"/>
        <show object="panel"/>
        <show object="title-card"/>
      </shows>
      <inputs keys="start"/>
    </state>

    <!-- Against the machine, a timer works orange's controls. -->
    <state name="playing">
      <shows>
        <show object="court"/>
        <show object="trail"/>
        <show object="paddles"/>
        <show object="server"/>
        <show object="balls"/>
        <show object="sparks"/>
        <show object="lamps"/>
        <show object="scoreboard"/>
      </shows>
      <inputs keys="pause">
        <input button="up w"><trigger object="cyan" action="up"/></input>
        <input button="down s"><trigger object="cyan" action="down"/></input>
      </inputs>
      <conditions>
        <condition object="cyan" variable="score"><atleast>goal</atleast><push state="won"/></condition>
        <condition object="orange" variable="score"><atleast>goal</atleast><push state="lost"/></condition>
      </conditions>
      <timers>
        <timer><every>tick</every><trigger object="orange" action="autopilot"/></timer>
      </timers>
    </state>

    <state name="versus">
      <shows>
        <show object="court"/>
        <show object="trail"/>
        <show object="paddles"/>
        <show object="server"/>
        <show object="balls"/>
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
        <condition object="cyan" variable="score"><atleast>goal</atleast><push state="won"/></condition>
        <condition object="orange" variable="score"><atleast>goal</atleast><push state="lost"/></condition>
      </conditions>
    </state>

    <!-- Only what a state shows can move, so a pause leaves out whatever does. -->
    <state name="paused">
      <shows>
        <show object="court"/>
        <show object="paddles"/>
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
        <show object="court"/>
        <show object="paddles"/>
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
        <show object="court"/>
        <show object="paddles"/>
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
