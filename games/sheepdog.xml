<!--
  Sheepdog: a bark sweeps sheep along with it. Herd five to the barn, and see off the foxes.
  It shows firing the way that one faces, carry used as a push, reverse on a random timer, and rules for one look.
-->
<tagcade touches="velocity">
  <!-- Eight of these pixels are one pixel of an 80 by 24 terminal. -->
  <window name="Sheepdog" width="640" height="384" background="#2f7d43"/>

  <variables goal="5" home="0" taken="0" bonus="990" score="0"/>

  <sound name="woof" wave="sawtooth"><note pitch="A3" to="E4">0.03</note><note pitch="E4" to="E3">0.1</note></sound>
  <sound name="baa" wave="sawtooth" volume="0.12">
    <rest>0.12</rest><note pitch="B4" to="A4">0.07</note><note pitch="B4" to="A4">0.07</note>
    <note pitch="B4" to="G4">0.14</note>
  </sound>
  <sound name="splash" wave="noise"><note pitch="600" to="4000">0.3</note></sound>
  <sound name="yelp" volume="0.15"><note pitch="E6" to="B6">0.08</note><note pitch="B6" to="E5">0.15</note></sound>
  <sound name="snatch" volume="0.2"><note pitch="E4" to="E2">0.5</note></sound>
  <sound name="bell" wave="sine"><note pitch="E6">0.08</note><note pitch="A6">0.25</note></sound>
  <sound name="victory" wave="triangle">
    <note pitch="A4">0.12</note><note pitch="C#5">0.12</note><note pitch="E5">0.12</note><note pitch="A5">0.6</note>
  </sound>
  <sound name="defeat" wave="triangle">
    <note pitch="E4">0.22</note><note pitch="C4">0.22</note><note pitch="B3">0.22</note><note pitch="A3">0.7</note>
  </sound>

  <group name="farm" enabled="true">
    <group name="long.grass" x="0" y="0">
      <rectangle width="window.width" height="40" color="#276b39"/>
      <member name="north"/>
      <member name="south" y="window.height - 32"/>
      <group name="sides">
        <rectangle width="40" height="window.height"/>
        <member name="west"/>
        <member name="east" x="window.width - 40"/>
      </group>
    </group>
    <group name="tufts" count="24" x="random(0, 620)" y="random(24, 376)" enabled="false">
      <bitmap scale="4" color="#3d9452">
        *.*.*
        .***.
      </bitmap>
    </group>
    <!-- The stream is in two reaches, with the bridge between them. -->
    <group name="banks" count="2" x="344" y="0" gap="0, 256">
      <rectangle width="80" height="128" color="#8a7a45"/>
    </group>
    <group name="water" count="2" x="360" y="0" gap="0, 272">
      <rectangle width="48" height="112" color="#3a8fe0"/>
    </group>
    <group name="bridge" y="112" enabled="false">
      <rectangle width="16" height="160" color="#a8733f"/>
      <member count="3" x="344" gap="32, 0"/>
      <member count="2" x="360" gap="32, 0"><rectangle color="#946236"/></member>
    </group>
    <!-- A sheep that reaches the lane follows it by itself. -->
    <group name="lane">
      <rectangle width="32" height="32" color="#b59a5c"/>
      <member name="lane.across" x="424" y="176"><rectangle width="136"/></member>
      <member name="lane.up" x="560" y="112"><rectangle height="96"/></member>
    </group>
    <member name="doorway" x="552" y="72"><rectangle width="48" height="40" color="#ffd84d"/></member>
    <member name="barn" x="528" y="32">
      <bitmap scale="8" color="#c7333f">
        .....**.....
        ...******...
        .****..****.
        ************
        .**********.
        .***....***.
        .***....***.
        .***....***.
        .***....***.
        .***....***.
      </bitmap>
    </member>
  </group>

  <!-- Only the speed of a bark counts: it leaves the side that the dog faces, and goes that way. -->
  <object name="bark" class="projectile" vx="4">
    <bitmap scale="8" color="#ffe98a">
      ..***..
      .*...*.
      *.....*
      *.....*
      *.....*
      .*...*.
      ..***..
    </bitmap>
    <timer after="0"><play sound="woof"/></timer>
    <timer after="0.35"><reset object="self"/></timer>
  </object>

  <group name="sheep">
    <bitmap name="calm" scale="4" color="#fbf8ee">
      ........***.
      ........*.**
      .**.**.*****
      ************
      **********..
      **********..
      **********..
      .********...
      ..**..**....
      ..**..**....
    </bitmap>
    <bitmap name="startled" scale="4" color="#ffc9d6">
      ........***.
      ........*.**
      .**.**.*****
      ************
      **********..
      **********..
      **********..
      .********...
      ..**..**....
      ..**..**....
    </bitmap>
    <group name="flock" count="8" x="random(64, 264)" y="112" gap="0, 28" vx="random(-0.35, 0.35)"
           vy="random(-0.25, 0.25)">
      <!-- The long grass pushes back harder than a bark, so the dog always has room to get behind a sheep. -->
      <collision object="west"><bounce/><move direction="right">5</move></collision>
      <collision object="east"><bounce/><move direction="left">5</move></collision>
      <collision object="north"><bounce/><move direction="down">5</move></collision>
      <collision object="south"><bounce/><move direction="up">5</move></collision>
      <collision object="flock"><bounce/></collision>
      <!-- The heart of the game: while a bark touches a sheep, its velocity is added to the sheep's own. -->
      <collision object="bark"><carry/></collision>
      <collision object="bark" sprite="calm"><become sprite="startled"/><play sound="baa"/></collision>
      <!-- A sheep turns back at the bank. One that is driven into the water runs back to the meadow. -->
      <collision object="banks"><bounce/></collision>
      <collision object="water"><release object="splash"/><play sound="splash"/><reset/></collision>
      <collision object="lane.across"><move direction="right">1.5</move></collision>
      <collision object="lane.up"><move direction="up">1.5</move></collision>
      <collision object="barn"><die/><inc home="1"/><inc score="100"/><play sound="bell"/></collision>
      <collision object="foxes"><die/><inc taken="1"/><play sound="snatch"/></collision>
      <variables paid="0"/>
      <timer every="random(2, 6)"><reverse/></timer>
      <timer every="0.6"><become sprite="calm"/></timer>
      <!-- A sheep is worth 10 for each stride past x = 240, and gives it back if it returns. -->
      <timer every="0.25">
        <dec score="self.paid"/><set self.paid="10 * max(0, floor((self.x - 240) / 32))"/><inc score="self.paid"/>
      </timer>
    </group>
    <!-- These only stand on the title screen. -->
    <group name="parade" count="4" x="48" y="328" gap="72, 0"/>
  </group>

  <object name="splash" hidden="true">
    <bitmap scale="8" color="#d6f0ff">
      *..*..*
      .*.*.*.
      .......
      **...**
      .*****.
    </bitmap>
    <timer every="0.5"><die/></timer>
  </object>

  <!-- A fox that is scared, or has its sheep, changes places with a harmless one that runs away. -->
  <group name="wildlife" x="random(48, 288)" y="-self.height" hidden="true" enabled="true">
    <bitmap scale="4" color="#ff8a1f">
      **......**
      ***....***
      **********
      **********
      **..**..**
      **..**..**
      .********.
      ..******..
      ....**....
      ....**....
    </bitmap>
    <group name="foxes" count="2" vy="0.5">
      <collision edge="bottom"><release object="runaways"/><reset object="self"/></collision>
      <collision object="flock"><release object="runaways"/><reset object="self"/></collision>
      <collision object="bark"><play sound="yelp"/><release object="runaways"/><reset object="self"/></collision>
    </group>
    <group name="runaways" count="2" vy="-6">
      <timer every="1.2"><die/></timer>
    </group>
  </group>

  <!-- A move also turns it to face that way. -->
  <object name="dog" x="16" y="176" facing="right">
    <bitmap name="right" scale="4" color="#0d0d14">
      *.....*..*
      **....****
      **....*.**
      .*********
      ********..
      ********..
      **....**..
      **....**..
    </bitmap>
    <bitmap name="left" scale="4" color="#0d0d14" flip="horizontal">
      *.....*..*
      **....****
      **....*.**
      .*********
      ********..
      ********..
      **....**..
      **....**..
    </bitmap>
    <collision edge="all"><stick/></collision>
    <action name="left"><move direction="left">4</move><become sprite="left"/></action>
    <action name="right"><move direction="right">4</move><become sprite="right"/></action>
    <action name="up"><move direction="up">4</move></action>
    <action name="down"><move direction="down">4</move></action>
    <action name="bark"><fire object="bark"/></action>
  </object>

  <!-- A dark board behind the words of the title, pause and end screens. -->
  <object name="board" x="0" y="112"><rectangle width="window.width" height="208" color="#16301f"/></object>

  <!-- The top bar and all the lettering: centred, unless a member says otherwise. -->
  <group name="words" x="(window.width - self.width) / 2">
    <text size="20"/>
    <member name="bar" y="0"><rectangle width="window.width" height="16" color="#16301f"/></member>
    <group name="banners" y="128">
      <bitmap scale="16" color="#fbf8ee"/>
      <member name="logo">
        <bitmap>
          .**.*.*.***.***.**..**...**...***
          *...*.*.*...*...*.*.*.*.*..*.*...
          .*..***.**..**..**..*.*.*..*.*.**
          ..*.*.*.*...*...*...*.*.*..*.*..*
          **..*.*.***.***.*...**...**...***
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
        <bitmap color="#ff8a1f">
          .***..*..*...*.***....**..*.*.***.**.
          *....*.*.**.**.*.....*..*.*.*.*...*.*
          *.**.***.*.*.*.**....*..*.*.*.**..**.
          *..*.*.*.*...*.*.....*..*.*.*.*...*.*
          .***.*.*.*...*.***....**...*..***.*.*
        </bitmap>
      </member>
    </group>
    <group name="hud" y="0">
      <member x="16"><text content="SCORE"/></member>
      <member x="76"><text number="score" color="#ffd84d"/></member>
      <member x="160"><text content="TO BRING HOME"/></member>
      <member x="300"><text number="max(0, goal - home)" color="#ffd84d"/></member>
      <member x="376"><text content="TO SPARE"/></member>
      <member x="466"><text number="max(0, 8 - goal - taken)" color="#ffd84d"/></member>
      <member x="534"><text content="BONUS"/></member>
      <member x="594"><text number="bonus" color="#ffd84d"/></member>
    </group>
    <group name="help">
      <member y="224"><text content="Bark five sheep over the bridge, and the foxes away"/></member>
      <member y="256"><text content="Arrows: run    Space: bark    P: pause"/></member>
      <member y="288"><text content="Press Space to start" color="#ffd84d"/></member>
    </group>
    <member name="pause.hint" y="256"><text content="P resumes, R restarts"/></member>
    <member name="end.hint" y="256"><text content="Press Enter to play again"/></member>
  </group>

  <keys name="again">
    <input button="enter r"><reset/><push state="playing"/></input>
  </keys>

  <state name="title" shows="farm parade board logo help">
    <input button="space enter"><reset/><push state="playing"/></input>
  </state>

  <state name="playing" shows="farm bark flock splash wildlife dog bar hud">
    <input button="left a"><trigger object="dog" action="left"/></input>
    <input button="right d"><trigger object="dog" action="right"/></input>
    <input button="up w"><trigger object="dog" action="up"/></input>
    <input button="down s"><trigger object="dog" action="down"/></input>
    <input button="space"><trigger object="dog" action="bark"/></input>
    <input button="p escape"><push state="paused"/></input>
    <condition variable="home" atleast="goal"><inc score="bonus"/><play sound="victory"/><push state="won"/></condition>
    <condition variable="taken" atleast="9 - goal"><play sound="defeat"/><push state="lost"/></condition>
    <timer every="1"><set bonus="max(0, bonus - 10)"/></timer>
    <timer every="random(11, 16)"><reveal object="foxes"/></timer>
  </state>

  <!-- What a state does not show stands still. -->
  <state name="paused" shows="farm board bar hud pause.banner pause.hint" keys="again">
    <input button="p escape space enter"><pop/></input>
  </state>

  <!-- Space does nothing here, so that a player who is still pressing it sees the score. -->
  <state name="won" shows="farm board bar hud win.banner end.hint" keys="again"/>

  <state name="lost" shows="farm board bar hud loss.banner end.hint" keys="again"/>
</tagcade>
