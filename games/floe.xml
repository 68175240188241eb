<?xml version="1.0" encoding="UTF-8"?>
<!--
  Floe: one button flaps. Fly a puffin through the ice, and snap up fish on the way.

  Read it for an endless course: the puffin stays where it is, and three gates of ice go round and round.
  The window is 640 by 384, so that 8 of its pixels are one pixel of an 80 by 24 terminal.
-->
<game>
  <window name="Floe">
    <width>640</width>
    <height>384</height>
    <background>#4a4a9c</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>

  <variables>
    <variable name="gravity">0.26</variable>
    <variable name="flap.speed">5.3</variable>
    <variable name="spacing">320</variable>
    <variable name="start.speed">2.5</variable>
    <!-- The opening of the next gate to come round: the height of its middle, and its size. -->
    <variable name="next.middle">192</variable>
    <variable name="next.opening">152</variable>

    <variable name="score">0</variable>
    <variable name="best">0</variable>
    <variable name="crashed">0</variable>
  </variables>

  <sounds>
    <sound name="flap" wave="triangle"><note pitch="A3" to="A4">0.08</note></sound>
    <sound name="gate" wave="sine"><note pitch="E6">0.05</note><note pitch="A6">0.14</note></sound>
    <sound name="gulp">
      <volume>0.15</volume>
      <note pitch="C5" to="G5">0.05</note>
      <note pitch="E5" to="C6">0.09</note>
    </sound>
    <sound name="crash">
      <volume>0.25</volume>
      <note pitch="3000" to="400" wave="noise">0.15</note>
      <note pitch="A5" to="A3" wave="triangle">0.6</note>
    </sound>
  </sounds>

  <!-- Later objects are drawn over earlier ones. -->
  <objects>
    <group name="scenery">
      <sprite><rectangle><width>window.width</width><height>128</height></rectangle></sprite>
      <position><x>0</x></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <member><sprite><rectangle><color>#6f5bb0</color></rectangle></sprite><y>88</y></member>
      <member><sprite><rectangle><color>#a06cb5</color></rectangle></sprite><y>160</y></member>
      <member><sprite><rectangle><color>#d682ae</color></rectangle></sprite><y>224</y></member>
      <member><sprite><rectangle><color>#f7a6a0</color></rectangle></sprite><y>280</y></member>
      <member>
        <sprite><circle><radius>56</radius><color>#ffdf9e</color></circle></sprite>
        <x>400</x>
        <y>248</y>
      </member>

      <!-- The slower a thing drifts, the further away it looks. -->
      <group name="drifters">
        <collisions>
          <enabled>true</enabled>
          <collision edge="left"><wrap/></collision>
        </collisions>
        <member>
          <sprite>
            <bitmap>
              <row>.....****.......</row>
              <row>..********.**...</row>
              <row>****************</row>
              <scale>8</scale>
              <color>#8d7cc9</color>
            </bitmap>
          </sprite>
          <x>40</x>
          <y>56</y>
          <velocity><x>-0.25</x></velocity>
          <count>3</count>
          <gap><x>256</x><y>32</y></gap>
        </member>
        <member>
          <sprite>
            <bitmap>
              <row>......**................</row>
              <row>.....*****.......*......</row>
              <row>...********....****.....</row>
              <row>..*******************...</row>
              <row>************************</row>
              <scale>8</scale>
              <color>#6a4f9c</color>
            </bitmap>
          </sprite>
          <y>304</y>
          <velocity><x>-0.5</x></velocity>
          <count>3</count>
          <gap><x>832 / 3</x></gap>
        </member>
      </group>
    </group>

    <!-- All that comes toward the puffin. One set of "course.vx" changes the speed of the whole. -->
    <group name="course">
      <position><x>window.width</x></position>
      <velocity><x>-start.speed</x><y>0</y></velocity>
      <collisions><enabled>true</enabled></collisions>

      <!-- Each piece goes round by itself. Those of one gate agree, because they read the same two globals. -->
      <group name="gates">
        <timers>
          <timer>
            <every>0</every>
            <if>
              <value>self.x</value>
              <atmost>-80</atmost>
              <inc variable="self.x">3 * spacing</inc>
              <set variable="self.y">next.middle + self.side * (next.opening + self.height) / 2 - self.height / 2</set>
            </if>
          </timer>
        </timers>

        <group name="ice" class="ice">
          <sprite>
            <bitmap>
              <row>....*.....</row>
              <row>....**....</row>
              <row>...***....</row>
              <row>...****...</row>
              <row>...****...</row>
              <row>..*****...</row>
              <row>..******..</row>
              <row>..******..</row>
              <row>..******..</row>
              <row>.*******..</row>
              <row>.*******..</row>
              <row>.*******..</row>
              <row>.********.</row>
              <row>.********.</row>
              <row>.********.</row>
              <row>.********.</row>
              <row>.********.</row>
              <row>.********.</row>
              <row>*********.</row>
              <row>*********.</row>
              <row>*********.</row>
              <row>*********.</row>
              <row>*********.</row>
              <row>**********</row>
              <row>**********</row>
              <row>**********</row>
              <row>**********</row>
              <row>**********</row>
              <row>**********</row>
              <row>**********</row>
              <scale>8</scale>
              <color>#e6fbff</color>
            </bitmap>
          </sprite>
          <group name="bergs">
            <variables><variable name="side">1</variable></variables>
            <member><y>280</y><count>3</count><gap><x>spacing</x><y>-24</y></gap></member>
          </group>
          <group name="icicles">
            <sprite><bitmap><flip>vertical</flip></bitmap></sprite>
            <variables><variable name="side">-1</variable></variables>
            <member><y>-128</y><count>3</count><gap><x>spacing</x><y>-16</y></gap></member>
          </group>
        </group>

        <!-- A bitmap has one colour, so the ice's shaded side is a second one of the same size. -->
        <group name="shade">
          <sprite>
            <bitmap>
              <row>..........</row>
              <row>.....*....</row>
              <row>....**....</row>
              <row>......*...</row>
              <row>......*...</row>
              <row>.....**...</row>
              <row>......**..</row>
              <row>......**..</row>
              <row>.......*..</row>
              <row>......**..</row>
              <row>......**..</row>
              <row>......**..</row>
              <row>......***.</row>
              <row>......***.</row>
              <row>......***.</row>
              <row>......***.</row>
              <row>.......**.</row>
              <row>.......**.</row>
              <row>.......**.</row>
              <row>.......**.</row>
              <row>......***.</row>
              <row>......***.</row>
              <row>......***.</row>
              <row>.......***</row>
              <row>.......***</row>
              <row>.......***</row>
              <row>.......***</row>
              <row>.......***</row>
              <row>.......***</row>
              <row>.......***</row>
              <scale>8</scale>
              <color>#8fd0f0</color>
            </bitmap>
          </sprite>
          <group name="berg-shade">
            <variables><variable name="side">1</variable></variables>
            <member><y>280</y><count>3</count><gap><x>spacing</x><y>-24</y></gap></member>
          </group>
          <group name="icicle-shade">
            <sprite><bitmap><flip>vertical</flip></bitmap></sprite>
            <variables><variable name="side">-1</variable></variables>
            <member><y>-128</y><count>3</count><gap><x>spacing</x><y>-16</y></gap></member>
          </group>
        </group>
      </group>

      <!-- An unseen marker in each gate scores as it passes the puffin, and makes what follows a little harder. -->
      <group name="markers">
        <sprite><bitmap><row>.</row></bitmap></sprite>
        <timers>
          <timer>
            <every>0</every>
            <if>
              <value>self.x</value>
              <atmost>puffin.x</atmost>
              <inc variable="self.x">3 * spacing</inc>
              <inc variable="score"/>
              <play sound="gate"/>
              <set variable="next.middle"><random min="128" max="248"/></set>
              <set variable="next.opening">max(112, 152 - score)</set>
              <set variable="course.vx">-min(4, start.speed + score / 32)</set>
            </if>
          </timer>
        </timers>
        <member><y>0</y><count>3</count><gap><x>spacing</x></gap></member>
      </group>

      <!-- A fish leaps half way between two gates. One that is eaten hides above the window until it comes round. -->
      <group name="fish">
        <sprite>
          <bitmap>
            <row>..*****..*</row>
            <row>.*******.*</row>
            <row>**.*******</row>
            <row>.*******.*</row>
            <row>..*****..*</row>
            <scale>4</scale>
            <color>#7dffc4</color>
          </bitmap>
        </sprite>
        <position><x>window.width + spacing / 2 + 20</x><y><random min="120" max="260"/></y></position>
        <collisions>
          <collision object="puffin">
            <set variable="self.y">-100</set>
            <inc variable="score">2</inc>
            <play sound="gulp"/>
          </collision>
        </collisions>
        <timers>
          <timer>
            <every>0</every>
            <if>
              <value>self.x</value>
              <atmost>-80</atmost>
              <inc variable="self.x">3 * spacing</inc>
              <set variable="self.y"><random min="96" max="280"/></set>
            </if>
          </timer>
        </timers>
        <member><count>3</count><gap><x>spacing</x></gap></member>
      </group>
    </group>

    <!-- The bird is a bitmap for each colour. They keep together, since they share one size, one fall and one flap. -->
    <group name="bird">
      <position><x>64</x><y>136</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <acceleration><x>0</x><y>gravity</y></acceleration>
      <heading>0</heading>
      <collisions><enabled>false</enabled></collisions>
      <actions>
        <!-- At the top of the window a flap does nothing, so there is no way over the ice. -->
        <action name="flap">
          <if><value>self.y</value><atleast>16</atleast><set variable="self.vy">-flap.speed</set></if>
        </action>
      </actions>
      <timers>
        <!-- The beak follows the flight. -->
        <timer><every>0</every><set variable="self.heading">min(3 * self.vy, 70)</set></timer>
      </timers>

      <!-- Only the body can crash, and only where its pixels meet the ice's: a beak or a wing tip may graze. -->
      <group name="body">
        <collisions>
          <enabled>true</enabled>
          <type>pixel</type>
          <collision class="ice"><set variable="crashed">1</set></collision>
        </collisions>
        <member name="puffin">
          <sprite>
            <bitmap>
              <row>.......*****....</row>
              <row>......*******...</row>
              <row>.....********...</row>
              <row>.....********...</row>
              <row>...**********...</row>
              <row>************....</row>
              <row>.***********....</row>
              <row>..**********....</row>
              <row>...********.....</row>
              <row>.....*****......</row>
              <row>................</row>
              <scale>4</scale>
              <color>#171a33</color>
            </bitmap>
          </sprite>
        </member>
      </group>
      <member>
        <sprite>
          <bitmap>
            <row>................</row>
            <row>........****....</row>
            <row>.......***.**...</row>
            <row>.......***.**...</row>
            <row>........*****...</row>
            <row>.........***....</row>
            <row>........****....</row>
            <row>....********....</row>
            <row>....*******.....</row>
            <row>.....*****......</row>
            <row>................</row>
            <scale>4</scale>
            <color>#ffffff</color>
          </bitmap>
        </sprite>
      </member>
      <member>
        <sprite>
          <bitmap>
            <row>................</row>
            <row>.............*..</row>
            <row>.............**.</row>
            <row>.............***</row>
            <row>.............***</row>
            <row>............***.</row>
            <row>................</row>
            <row>................</row>
            <row>................</row>
            <row>..***...........</row>
            <row>.***............</row>
            <scale>4</scale>
            <color>#ff6a1f</color>
          </bitmap>
        </sprite>
      </member>
      <member>
        <sprite name="up">
          <bitmap>
            <row>................</row>
            <row>**..............</row>
            <row>****............</row>
            <row>.*****..........</row>
            <row>..*****.........</row>
            <row>...****.........</row>
            <row>................</row>
            <row>................</row>
            <row>................</row>
            <row>................</row>
            <row>................</row>
            <scale>4</scale>
            <color>#343a66</color>
          </bitmap>
        </sprite>
        <sprite name="down">
          <bitmap>
            <row>................</row>
            <row>................</row>
            <row>................</row>
            <row>................</row>
            <row>................</row>
            <row>...*****........</row>
            <row>..******........</row>
            <row>.******.........</row>
            <row>.***............</row>
            <row>................</row>
            <row>................</row>
            <scale>4</scale>
            <color>#343a66</color>
          </bitmap>
        </sprite>
        <animation><interval>0.12</interval><frame sprite="up"/><frame sprite="down"/></animation>
      </member>
    </group>

    <group name="sea">
      <position><x>0</x><y>344</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <member>
        <sprite><rectangle><width>window.width</width><height>40</height><color>#27408f</color></rectangle></sprite>
      </member>
      <group name="ripples">
        <sprite><rectangle><width>40</width><height>8</height><color>#5478d1</color></rectangle></sprite>
        <collisions>
          <enabled>true</enabled>
          <collision edge="left"><wrap/></collision>
        </collisions>
        <member><velocity><x>-2</x></velocity><count>5</count><gap><x>136</x></gap></member>
        <member><y>368</y><velocity><x>-4</x></velocity><count>4</count><gap><x>170</x></gap></member>
      </group>
    </group>

    <!-- All the words. A line is centred unless it gives its own x. -->
    <group name="signs">
      <sprite><text><size>20</size><color>#e6fbff</color></text></sprite>
      <position><x>(window.width - self.width) / 2</x></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <group name="scoreboard">
        <position><y>8</y></position>
        <member>
          <sprite><rectangle><width>window.width</width><height>32</height><color>#171a33</color></rectangle></sprite>
          <y>0</y>
        </member>
        <member><sprite><text><content>SCORE</content><color>#a3a8d6</color></text></sprite><x>16</x></member>
        <member><sprite><text><number>score</number></text></sprite><x>76</x></member>
        <member><sprite><text><content>BEST</content><color>#a3a8d6</color></text></sprite><x>544</x></member>
        <member><sprite><text><number>best</number></text></sprite><x>594</x></member>
      </group>
      <group name="panel">
        <member>
          <sprite><rectangle><width>352</width><height>176</height><color>#e6fbff</color></rectangle></sprite>
          <y>80</y>
        </member>
        <member>
          <sprite><rectangle><width>336</width><height>160</height><color>#171a33</color></rectangle></sprite>
          <y>88</y>
        </member>
      </group>
      <group name="title-card">
        <member>
          <sprite>
            <bitmap>
              <row>*****.**.....****..*****</row>
              <row>**....**....**..**.**...</row>
              <row>****..**....**..**.****.</row>
              <row>**....**....**..**.**...</row>
              <row>**....*****..****..*****</row>
              <scale>8</scale>
              <color>#ff8a3d</color>
            </bitmap>
          </sprite>
          <y>104</y>
        </member>
        <member><sprite><text><content>Dodge the ice, catch the fish</content></text></sprite><y>160</y></member>
        <member>
          <sprite><text><content>SPACE or click flaps, P pauses</content><color>#a3a8d6</color></text></sprite>
          <y>192</y>
        </member>
        <member>
          <sprite><text><content>Press SPACE to start</content><color>#ffd23f</color></text></sprite>
          <y>224</y>
        </member>
      </group>
      <group name="pause-card">
        <member>
          <sprite><text><content>PAUSED</content><size>48</size><color>#ff8a3d</color></text></sprite>
          <y>120</y>
        </member>
        <member><sprite><text><content>P or SPACE goes on, R restarts</content></text></sprite><y>192</y></member>
      </group>
      <group name="lost-card">
        <member>
          <sprite><text><content>SPLASH!</content><size>48</size><color>#ff8a3d</color></text></sprite>
          <y>104</y>
        </member>
        <member><sprite><text><number>score</number><size>36</size></text></sprite><y>154</y></member>
        <member>
          <sprite><text><content>Press SPACE to fly again</content><color>#ffd23f</color></text></sprite>
          <y>208</y>
        </member>
      </group>
    </group>
  </objects>

  <states>
    <keys name="start">
      <!-- A reset of the whole game would forget the best score, so this resets the rest by name. -->
      <input button="space click r">
        <reset object="course"/>
        <reset object="bird"/>
        <set variable="score">0</set>
        <set variable="crashed">0</set>
        <pop/>
        <pop/>
        <pop/>
        <push state="playing"/>
        <trigger object="bird" action="flap"/>
        <play sound="flap"/>
      </input>
    </keys>

    <state name="title">
      <shows>
        <show object="scenery"/>
        <show object="bird"/>
        <show object="sea"/>
        <show object="panel"/>
        <show object="title-card"/>
      </shows>
      <inputs keys="start"/>
      <conditions>
        <condition object="puffin" variable="y"><atleast>160</atleast><trigger object="bird" action="flap"/></condition>
      </conditions>
    </state>

    <state name="playing">
      <shows>
        <show object="scenery"/>
        <show object="course"/>
        <show object="bird"/>
        <show object="sea"/>
        <show object="scoreboard"/>
      </shows>
      <inputs>
        <input button="space click"><trigger object="bird" action="flap"/><play sound="flap"/></input>
        <input button="p escape"><push state="paused"/></input>
      </inputs>
      <conditions>
        <condition variable="crashed">
          <atleast>1</atleast>
          <set variable="course.vx">0</set>
          <set variable="bird.vy">-2</set>
          <set variable="best">max(best, score)</set>
          <play sound="crash"/>
          <push state="falling"/>
        </condition>
        <condition object="puffin" variable="y"><atleast>296</atleast><set variable="crashed">1</set></condition>
      </conditions>
    </state>

    <!-- No key is bound while the bird sinks, so a late flap cannot skip the score. -->
    <state name="falling">
      <shows>
        <show object="scenery"/>
        <show object="gates"/>
        <show object="bird"/>
        <show object="sea"/>
        <show object="scoreboard"/>
      </shows>
      <inputs/>
      <timers>
        <timer><every>1</every><push state="lost"/></timer>
      </timers>
    </state>

    <!-- Only what a state shows can move, so a pause leaves out the course and the bird. -->
    <state name="paused">
      <shows>
        <show object="scenery"/>
        <show object="sea"/>
        <show object="scoreboard"/>
        <show object="panel"/>
        <show object="pause-card"/>
      </shows>
      <inputs keys="start">
        <input button="p escape space click"><pop/><trigger object="bird" action="flap"/></input>
      </inputs>
    </state>

    <state name="lost">
      <shows>
        <show object="scenery"/>
        <show object="gates"/>
        <show object="sea"/>
        <show object="scoreboard"/>
        <show object="panel"/>
        <show object="lost-card"/>
      </shows>
      <inputs keys="start"/>
    </state>
  </states>
</game>
