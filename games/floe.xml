<!--
  Floe: one button flaps. Fly a puffin through the ice, and snap up fish on the way.

  Read it for an endless course: the puffin stays where it is, and three gates of ice go round and round.
  The window is 640 by 384, so that 8 of its pixels are one pixel of an 80 by 24 terminal.
-->
<tagcade touches="velocity">
  <window name="Floe" width="640" height="384" background="#4a4a9c"/>

  <variables gravity="0.26" flap.speed="5.3" spacing="320" start.speed="2.5"/>
  <!-- The opening of the next gate to come round: the height of its middle, and its size. -->
  <variables next.middle="192" next.opening="152"/>

  <variables score="0" best="0" crashed="0"/>

  <sound name="flap" wave="triangle"><note pitch="A3" to="A4">0.08</note></sound>
  <sound name="gate" wave="sine"><note pitch="E6">0.05</note><note pitch="A6">0.14</note></sound>
  <sound name="gulp" volume="0.15"><note pitch="C5" to="G5">0.05</note><note pitch="E5" to="C6">0.09</note></sound>
  <sound name="crash" volume="0.25">
    <note pitch="3000" to="400" wave="noise">0.15</note><note pitch="A5" to="A3" wave="triangle">0.6</note>
  </sound>

  <!-- Later objects are drawn over earlier ones. -->
  <group name="scenery" x="0">
    <rectangle width="window.width" height="128"/>
    <member y="88"><rectangle color="#6f5bb0"/></member>
    <member y="160"><rectangle color="#a06cb5"/></member>
    <member y="224"><rectangle color="#d682ae"/></member>
    <member y="280"><rectangle color="#f7a6a0"/></member>
    <member x="400" y="248"><circle radius="56" color="#ffdf9e"/></member>

    <!-- The slower a thing drifts, the further away it looks. -->
    <group name="drifters">
      <collision edge="left"><wrap/></collision>
      <member count="3" x="40" y="56" gap="256, 32" vx="-0.25">
        <bitmap scale="8" color="#8d7cc9">
          .....****.......
          ..********.**...
          ****************
        </bitmap>
      </member>
      <member count="3" y="304" gap="832 / 3, 0" vx="-0.5">
        <bitmap scale="8" color="#6a4f9c">
          ......**................
          .....*****.......*......
          ...********....****.....
          ..*******************...
          ************************
        </bitmap>
      </member>
    </group>
  </group>

  <!-- All that comes toward the puffin. One set of "course.vx" changes the speed of the whole. -->
  <group name="course" x="window.width" vx="-start.speed" enabled="true">
    <!-- Each piece goes round by itself. Those of one gate agree, because they read the same two globals. -->
    <group name="gates">
      <timer every="0">
        <if value="self.x" atmost="-80">
          <inc self.x="3 * spacing"/>
          <set self.y="next.middle + self.side * (next.opening + self.height) / 2 - self.height / 2"/>
        </if>
      </timer>

      <group name="ice" class="ice">
        <bitmap scale="8" color="#e6fbff">
          ....*.....
          ....**....
          ...***....
          ...****...
          ...****...
          ..*****...
          ..******..
          ..******..
          ..******..
          .*******..
          .*******..
          .*******..
          .********.
          .********.
          .********.
          .********.
          .********.
          .********.
          *********.
          *********.
          *********.
          *********.
          *********.
          **********
          **********
          **********
          **********
          **********
          **********
          **********
        </bitmap>
        <group name="bergs" count="3" y="280" gap="spacing, -24"><variables side="1"/></group>
        <group name="icicles" count="3" y="-128" gap="spacing, -16">
          <bitmap flip="vertical"/>
          <variables side="-1"/>
        </group>
      </group>

      <!-- A bitmap has one colour, so the ice's shaded side is a second one of the same size. -->
      <group name="shade">
        <bitmap scale="8" color="#8fd0f0">
          ..........
          .....*....
          ....**....
          ......*...
          ......*...
          .....**...
          ......**..
          ......**..
          .......*..
          ......**..
          ......**..
          ......**..
          ......***.
          ......***.
          ......***.
          ......***.
          .......**.
          .......**.
          .......**.
          .......**.
          ......***.
          ......***.
          ......***.
          .......***
          .......***
          .......***
          .......***
          .......***
          .......***
          .......***
        </bitmap>
        <group name="berg-shade" count="3" y="280" gap="spacing, -24"><variables side="1"/></group>
        <group name="icicle-shade" count="3" y="-128" gap="spacing, -16">
          <bitmap flip="vertical"/>
          <variables side="-1"/>
        </group>
      </group>
    </group>

    <!-- An unseen marker in each gate scores as it passes the puffin, and makes what follows a little harder. -->
    <group name="markers" count="3" y="0" gap="spacing, 0">
      <bitmap>.</bitmap>
      <timer every="0">
        <if value="self.x" atmost="puffin.x">
          <inc self.x="3 * spacing"/>
          <inc score="1"/>
          <play sound="gate"/>
          <set next.middle="random(128, 248)"/>
          <set next.opening="max(112, 152 - score)"/>
          <set course.vx="-min(4, start.speed + score / 32)"/>
        </if>
      </timer>
    </group>

    <!-- A fish leaps half way between two gates. One that is eaten hides above the window until it comes round. -->
    <group name="fish" count="3" x="window.width + spacing / 2 + 20" y="random(120, 260)" gap="spacing, 0">
      <bitmap scale="4" color="#7dffc4">
        ..*****..*
        .*******.*
        **.*******
        .*******.*
        ..*****..*
      </bitmap>
      <collision object="puffin"><set self.y="-100"/><inc score="2"/><play sound="gulp"/></collision>
      <timer every="0">
        <if value="self.x" atmost="-80"><inc self.x="3 * spacing"/><set self.y="random(96, 280)"/></if>
      </timer>
    </group>
  </group>

  <!-- The bird is a bitmap for each colour. They keep together, since they share one size, one fall and one flap. -->
  <group name="bird" x="64" y="136" acceleration="0, gravity" heading="0">
    <!-- At the top of the window a flap does nothing, so there is no way over the ice. -->
    <action name="flap"><if value="self.y" atleast="16"><set self.vy="-flap.speed"/></if></action>
    <!-- The beak follows the flight. -->
    <timer every="0"><set self.heading="min(3 * self.vy, 70)"/></timer>

    <!-- Only the body can crash, and only where its pixels meet the ice's: a beak or a wing tip may graze. -->
    <group name="body">
      <type>pixel</type>
      <collision class="ice"><set crashed="1"/></collision>
      <member name="puffin">
        <bitmap scale="4" color="#171a33">
          .......*****....
          ......*******...
          .....********...
          .....********...
          ...**********...
          ************....
          .***********....
          ..**********....
          ...********.....
          .....*****......
          ................
        </bitmap>
      </member>
    </group>
    <member>
      <bitmap scale="4">
        ................
        ........****....
        .......***.**...
        .......***.**...
        ........*****...
        .........***....
        ........****....
        ....********....
        ....*******.....
        .....*****......
        ................
      </bitmap>
    </member>
    <member>
      <bitmap scale="4" color="#ff6a1f">
        ................
        .............*..
        .............**.
        .............***
        .............***
        ............***.
        ................
        ................
        ................
        ..***...........
        .***............
      </bitmap>
    </member>
    <member>
      <bitmap name="up" scale="4" color="#343a66">
        ................
        **..............
        ****............
        .*****..........
        ..*****.........
        ...****.........
        ................
        ................
        ................
        ................
        ................
      </bitmap>
      <bitmap name="down" scale="4" color="#343a66">
        ................
        ................
        ................
        ................
        ................
        ...*****........
        ..******........
        .******.........
        .***............
        ................
        ................
      </bitmap>
      <animation interval="0.12"><frame sprite="up"/><frame sprite="down"/></animation>
    </member>
  </group>

  <group name="sea" x="0" y="344">
    <member><rectangle width="window.width" height="40" color="#27408f"/></member>
    <group name="ripples">
      <rectangle width="40" height="8" color="#5478d1"/>
      <collision edge="left"><wrap/></collision>
      <member count="5" gap="136, 0" vx="-2"/>
      <member count="4" y="368" gap="170, 0" vx="-4"/>
    </group>
  </group>

  <!-- All the words. A line is centred unless it gives its own x. -->
  <group name="signs" x="(window.width - self.width) / 2">
    <text size="20" color="#e6fbff"/>
    <group name="scoreboard" y="8">
      <member y="0"><rectangle width="window.width" height="32" color="#171a33"/></member>
      <member x="16"><text content="SCORE" color="#a3a8d6"/></member>
      <member x="76"><text number="score"/></member>
      <member x="544"><text content="BEST" color="#a3a8d6"/></member>
      <member x="594"><text number="best"/></member>
    </group>
    <group name="panel">
      <member y="80"><rectangle width="352" height="176" color="#e6fbff"/></member>
      <member y="88"><rectangle width="336" height="160" color="#171a33"/></member>
    </group>
    <group name="title-card">
      <member y="104">
        <bitmap scale="8" color="#ff8a3d">
          *****.**.....****..*****
          **....**....**..**.**...
          ****..**....**..**.****.
          **....**....**..**.**...
          **....*****..****..*****
        </bitmap>
      </member>
      <member y="160"><text content="Dodge the ice, catch the fish"/></member>
      <member y="192"><text content="SPACE or click flaps, P pauses" color="#a3a8d6"/></member>
      <member y="224"><text content="Press SPACE to start" color="#ffd23f"/></member>
    </group>
    <group name="pause-card">
      <member y="120"><text content="PAUSED" size="48" color="#ff8a3d"/></member>
      <member y="192"><text content="P or SPACE goes on, R restarts"/></member>
    </group>
    <group name="lost-card">
      <member y="104"><text content="SPLASH!" size="48" color="#ff8a3d"/></member>
      <member y="154"><text number="score" size="36"/></member>
      <member y="208"><text content="Press SPACE to fly again" color="#ffd23f"/></member>
    </group>
  </group>

  <keys name="start">
    <!-- A reset of the whole game would forget the best score, so this resets the rest by name. -->
    <input button="space click r">
      <reset object="course"/>
      <reset object="bird"/>
      <set score="0"/>
      <set crashed="0"/>
      <pop/>
      <pop/>
      <pop/>
      <push state="playing"/>
      <trigger object="bird" action="flap"/>
      <play sound="flap"/>
    </input>
  </keys>

  <state name="title" shows="scenery bird sea panel title-card" keys="start">
    <condition object="puffin" variable="y" atleast="160"><trigger object="bird" action="flap"/></condition>
  </state>

  <state name="playing" shows="scenery course bird sea scoreboard">
    <input button="space click"><trigger object="bird" action="flap"/><play sound="flap"/></input>
    <input button="p escape"><push state="paused"/></input>
    <condition variable="crashed" atleast="1">
      <set course.vx="0"/><set bird.vy="-2"/><set best="max(best, score)"/><play sound="crash"/><push state="falling"/>
    </condition>
    <condition object="puffin" variable="y" atleast="296"><set crashed="1"/></condition>
  </state>

  <!-- No key is bound while the bird sinks, so a late flap cannot skip the score. -->
  <state name="falling" shows="scenery gates bird sea scoreboard">
    <timer every="1"><push state="lost"/></timer>
  </state>

  <!-- Only what a state shows can move, so a pause leaves out the course and the bird. -->
  <state name="paused" shows="scenery sea scoreboard panel pause-card" keys="start">
    <input button="p escape space click"><pop/><trigger object="bird" action="flap"/></input>
  </state>

  <state name="lost" shows="scenery gates sea scoreboard panel lost-card" keys="start"/>
</tagcade>
