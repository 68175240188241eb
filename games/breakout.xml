<?xml version="1.0" encoding="UTF-8"?>
<!--
  Breakout: knock down the wall. Steel takes two hits, and gold drops a capsule that is worth two more balls.

  Read it for looks, for pools, and for inner groups that add their own rules to those of every brick.
  The window is 640 by 384, so that 8 of its pixels are one pixel of an 80 by 24 terminal.
-->
<game>
  <window name="Breakout">
    <width>640</width>
    <height>384</height>
    <background>#120d26</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>

  <variables>
    <variable name="tick">1 / 60</variable>
    <variable name="paddle.speed">7</variable>
    <variable name="ball.speed">4.25</variable>
    <!-- Bricks hit since a ball last met the paddle. Each is worth more than the one before. -->
    <variable name="streak">0</variable>
  </variables>

  <sounds>
    <sound name="paddle">
      <volume>0.2</volume>
      <note pitch="C4">0.05</note>
    </sound>
    <sound name="wall">
      <volume>0.12</volume>
      <note pitch="G3">0.03</note>
    </sound>
    <sound name="smash">
      <volume>0.2</volume>
      <note pitch="E5">0.03</note>
      <note pitch="B5">0.05</note>
    </sound>
    <sound name="clang" wave="sawtooth">
      <volume>0.15</volume>
      <note pitch="C6" to="A5">0.07</note>
    </sound>
    <sound name="capsule" wave="triangle">
      <note pitch="C5">0.05</note>
      <note pitch="G5">0.05</note>
      <note pitch="C6">0.05</note>
      <note pitch="G6">0.1</note>
    </sound>
    <sound name="sizzle" wave="noise">
      <note pitch="3000" to="200">0.4</note>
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
    <group name="room">
      <position><x>0</x></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled></collisions>
      <group name="ceiling">
        <member>
          <sprite><rectangle><width>window.width</width><height>8</height><color>#6a5cb8</color></rectangle></sprite>
          <y>24</y>
        </member>
      </group>
      <!-- The paddle floats in it, so a ball burns before it can bounce flat off the paddle's end. -->
      <group name="lava">
        <member>
          <sprite><rectangle><width>window.width</width><height>24</height><color>#a3201c</color></rectangle></sprite>
          <y>364</y>
        </member>
      </group>
      <group name="ripples">
        <sprite name="ebb">
          <bitmap>
            <row>****....***</row>
            <row>...****....</row>
            <scale>4</scale>
            <color>#ff6b2c</color>
          </bitmap>
        </sprite>
        <sprite name="flow">
          <bitmap>
            <row>...****....</row>
            <row>****....***</row>
            <scale>4</scale>
            <color>#ff6b2c</color>
          </bitmap>
        </sprite>
        <animation><interval>0.5</interval><frame sprite="ebb"/><frame sprite="flow"/></animation>
        <collisions><enabled>false</enabled></collisions>
        <member><x>18</x><y>372</y><count>8</count><gap><x>80</x></gap></member>
      </group>
    </group>

    <group name="wall" class="brick">
      <sprite name="whole">
        <bitmap>
          <row>*******************.</row>
          <row>********************</row>
          <row>********************</row>
          <row>.*******************</row>
          <scale>4</scale>
        </bitmap>
      </sprite>
      <position><x>16</x></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision object="balls">
          <inc variable="streak"/>
          <inc variable="paddle.score">10 * streak</inc>
          <release object="sparks">4</release>
        </collision>
      </collisions>

      <!-- Rules run in order, so the cracked one comes first: otherwise one hit would do both. -->
      <group name="steel">
        <sprite name="whole"><bitmap><color>#c3cae3</color></bitmap></sprite>
        <sprite name="cracked">
          <bitmap>
            <row>******..******.****.</row>
            <row>*******..****..*****</row>
            <row>******..******..****</row>
            <row>.******..******.****</row>
            <scale>4</scale>
            <color>#737a99</color>
          </bitmap>
        </sprite>
        <collisions>
          <collision object="balls" sprite="cracked"><play sound="smash"/><die/></collision>
          <collision object="balls" sprite="whole"><play sound="clang"/><become sprite="cracked"/></collision>
        </collisions>
        <member><y>56</y><count>7</count><gap><x>88</x></gap></member>
      </group>

      <group name="clay">
        <collisions>
          <collision object="balls"><play sound="smash"/><die/></collision>
        </collisions>
        <member>
          <sprite name="whole"><bitmap><color>#ff5c8a</color></bitmap></sprite>
          <y>80</y>
          <count>7</count>
          <gap><x>88</x></gap>
        </member>
        <member>
          <sprite name="whole"><bitmap><color>#b56bff</color></bitmap></sprite>
          <y>104</y>
          <count>7</count>
          <gap><x>88</x></gap>
        </member>
        <member>
          <sprite name="whole"><bitmap><color>#3e9bff</color></bitmap></sprite>
          <y>128</y>
          <count>4</count>
          <gap><x>176</x></gap>
        </member>
        <group name="gold">
          <sprite name="whole"><bitmap><color>#ffd23f</color></bitmap></sprite>
          <collisions>
            <collision object="balls"><release object="capsules"/></collision>
          </collisions>
          <member><x>104</x><y>128</y><count>3</count><gap><x>176</x></gap></member>
        </group>
        <member>
          <sprite name="whole"><bitmap><color>#3ddc97</color></bitmap></sprite>
          <y>152</y>
          <count>7</count>
          <gap><x>88</x></gap>
        </member>
      </group>
    </group>

    <object name="paddle">
      <sprite>
        <bitmap>
          <row>.****************************.</row>
          <row>***.**********************.***</row>
          <row>***.**********************.***</row>
          <row>.****************************.</row>
          <scale>4</scale>
          <color>#3ee6ff</color>
        </bitmap>
      </sprite>
      <position><x>(window.width - self.width) / 2</x><y>352</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><stick/></collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">paddle.speed</move></action>
        <action name="right"><move direction="right">paddle.speed</move></action>
      </actions>
      <variables>
        <variable name="lives">3</variable>
        <variable name="score">0</variable>
      </variables>
    </object>

    <!-- What seems to be the ball before a serve rides on the paddle, and fires the real one from its own place. -->
    <object name="tee">
      <sprite><circle><radius>8</radius></circle></sprite>
      <position><x>paddle.x + (paddle.width - self.width) / 2</x><y>paddle.y - self.height</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <actions>
        <action name="serve"><fire object="balls"/><play sound="paddle"/></action>
      </actions>
      <timers>
        <timer>
          <every>tick</every>
          <move direction="right">paddle.x + (paddle.width - self.width) / 2 - self.x</move>
        </timer>
      </timers>
    </object>

    <!-- A pool: enough for the serve and every capsule. Each ball draws its own angle, in radians off upright. -->
    <group name="balls" class="projectile">
      <sprite><circle><radius>8</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>ball.speed * sin(self.angle)</x><y>-ball.speed * cos(self.angle)</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><bounce/><play sound="wall"/></collision>
        <collision object="ceiling"><bounce/><play sound="wall"/></collision>
        <collision class="brick"><bounce/></collision>
        <collision object="paddle">
          <deflect>60</deflect>
          <set variable="streak">0</set>
          <play sound="paddle"/>
        </collision>
        <collision object="lava"><release object="sparks">8</release><play sound="sizzle"/><die/></collision>
      </collisions>
      <variables><variable name="angle"><random min="-0.5" max="0.5"/></variable></variables>
      <member><count>7</count></member>
    </group>

    <group name="capsules">
      <sprite>
        <bitmap>
          <row>.********.</row>
          <row>**..**..**</row>
          <row>**..**..**</row>
          <row>.********.</row>
          <scale>4</scale>
          <color>#ffd23f</color>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>1.75</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision object="paddle"><release object="balls">2</release><play sound="capsule"/><die/></collision>
        <collision object="lava"><die/></collision>
      </collisions>
      <member><count>3</count></member>
    </group>

    <!-- A pool of debris. A random in a shared part is drawn for each member, so they scatter. -->
    <group name="sparks">
      <sprite><rectangle><width>6</width><height>6</height><color>#ffb86b</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-4" max="4"/></x><y><random min="-4" max="4"/></y></velocity>
      <drag>0.06</drag>
      <hidden>true</hidden>
      <collisions><enabled>false</enabled></collisions>
      <timers><timer><every>0.3</every><die/></timer></timers>
      <member><count>16</count></member>
    </group>

    <!-- All the words. A line is centred unless it gives its own x. -->
    <group name="signs">
      <sprite><text><size>20</size><color>#e8ecf5</color></text></sprite>
      <position><x>(window.width - self.width) / 2</x></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <group name="scoreboard">
        <position><y>4</y></position>
        <member><sprite><text><content>SCORE</content><color>#8f9bbf</color></text></sprite><x>16</x></member>
        <member><sprite><text><number>paddle.score</number></text></sprite><x>76</x></member>
        <member><sprite><text><content>LIVES</content><color>#8f9bbf</color></text></sprite><x>554</x></member>
        <member><sprite><text><number>paddle.lives</number></text></sprite><x>614</x></member>
      </group>
      <group name="serve-card">
        <member>
          <sprite><text><content>Press SPACE to serve</content><color>#ffd23f</color></text></sprite>
          <y>256</y>
        </member>
      </group>
      <group name="panel">
        <member>
          <sprite><rectangle><width>496</width><height>208</height><color>#6a5cb8</color></rectangle></sprite>
          <y>96</y>
        </member>
        <member>
          <sprite><rectangle><width>480</width><height>192</height><color>#120d26</color></rectangle></sprite>
          <y>104</y>
        </member>
      </group>
      <group name="title-card">
        <member>
          <sprite>
            <bitmap>
              <row>****..****..*****..***..**.**..***..**.**.******</row>
              <row>**.**.**.**.**....**.**.**.**.**.**.**.**...**..</row>
              <row>****..****..****..*****.****..**.**.**.**...**..</row>
              <row>**.**.**.**.**....**.**.**.**.**.**.**.**...**..</row>
              <row>****..**.**.*****.**.**.**.**..***...***....**..</row>
              <scale>8</scale>
              <color>#ff5c8a</color>
            </bitmap>
          </sprite>
          <y>120</y>
        </member>
        <member>
          <sprite><text><content>Clear the wall. Gold drops two more balls</content></text></sprite>
          <y>176</y>
        </member>
        <member>
          <sprite>
            <text><content>Left and Right move, SPACE serves, P pauses</content><color>#8f9bbf</color></text>
          </sprite>
          <y>208</y>
        </member>
        <member>
          <sprite><text><content>Press SPACE to start</content><color>#ffd23f</color></text></sprite>
          <y>256</y>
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
          <sprite><text><content>WALL DOWN!</content><size>48</size><color>#3ddc97</color></text></sprite>
          <y>136</y>
        </member>
      </group>
      <group name="lost-card">
        <member>
          <sprite><text><content>GAME OVER</content><size>48</size><color>#ff5c8a</color></text></sprite>
          <y>136</y>
        </member>
      </group>
      <group name="result">
        <member><sprite><text><number>paddle.score</number><size>36</size></text></sprite><y>186</y></member>
        <member>
          <sprite><text><content>Press SPACE to play again</content><color>#ffd23f</color></text></sprite>
          <y>256</y>
        </member>
      </group>
    </group>
  </objects>

  <states>
    <keys name="start">
      <input button="space"><reset/><push state="playing"/><push state="serving"/></input>
    </keys>
    <keys name="controls">
      <input button="left a"><trigger object="paddle" action="left"/></input>
      <input button="right d"><trigger object="paddle" action="right"/></input>
      <input button="p escape"><push state="paused"/></input>
    </keys>

    <state name="title">
      <shows>
        <show object="room"/>
        <show object="wall"/>
        <show object="paddle"/>
        <show object="panel"/>
        <show object="title-card"/>
      </shows>
      <inputs keys="start"/>
    </state>

    <state name="playing">
      <shows>
        <show object="room"/>
        <show object="wall"/>
        <show object="paddle"/>
        <show object="balls"/>
        <show object="capsules"/>
        <show object="sparks"/>
        <show object="scoreboard"/>
      </shows>
      <inputs keys="controls"/>
      <conditions>
        <condition object="wall"><remaining>0</remaining><play sound="fanfare"/><push state="won"/></condition>
        <!-- Only the first true condition runs. This one's limit is below 0 until the last life. -->
        <condition object="balls">
          <remaining>1 - paddle.lives</remaining>
          <dec variable="paddle.lives"/>
          <play sound="dirge"/>
          <push state="lost"/>
        </condition>
        <condition object="balls">
          <remaining>0</remaining>
          <dec variable="paddle.lives"/>
          <set variable="streak">0</set>
          <reset object="balls"/>
          <reset object="capsules"/>
          <push state="serving"/>
        </condition>
      </conditions>
    </state>

    <!-- Always on top of "playing", which a serve pops back to. -->
    <state name="serving">
      <shows>
        <show object="room"/>
        <show object="wall"/>
        <show object="paddle"/>
        <show object="tee"/>
        <show object="sparks"/>
        <show object="scoreboard"/>
        <show object="serve-card"/>
      </shows>
      <inputs keys="controls">
        <input button="space up w"><trigger object="tee" action="serve"/><pop/></input>
      </inputs>
    </state>

    <!-- Only what a state shows can move, so a pause leaves out the balls and the capsules. -->
    <state name="paused">
      <shows>
        <show object="room"/>
        <show object="wall"/>
        <show object="paddle"/>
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
        <show object="room"/>
        <show object="paddle"/>
        <show object="sparks"/>
        <show object="scoreboard"/>
        <show object="panel"/>
        <show object="won-card"/>
        <show object="result"/>
      </shows>
      <inputs keys="start"/>
    </state>

    <state name="lost">
      <shows>
        <show object="room"/>
        <show object="wall"/>
        <show object="sparks"/>
        <show object="scoreboard"/>
        <show object="panel"/>
        <show object="lost-card"/>
        <show object="result"/>
      </shows>
      <inputs keys="start"/>
    </state>
  </states>
</game>
