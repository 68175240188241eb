<!--
  Russet: a fox runs home before dark, and gathers the fallen stars on the way.

  Read it for a game that looks and feels finished: a forgiving jump, a camera that looks ahead, tiles that find their
  own edges, and a <draw> for each squash, flash and fade. The pictures, the sounds and the map are parts, in russet/.
-->
<tagcade>
  <window name="Russet" width="640" height="384" background="#ffc996" font="pixel"/>
  <include path="russet/art.xml"/>
  <include path="russet/sounds.xml"/>
  <variables score="0" tumbles="0"/>
  <!-- Each effect is a number that a tween takes back to rest. Only drawing reads them. -->
  <variables shake="0" pulse="0" curtain="0" night="0"/>
  <!-- The sign that was read last, how many of its letters are typed, and the frames until it closes. -->
  <variables page="0" typed="0" reading="0"/>
  <list name="pages">
    <item>The stars have fallen! Bring them home before dark, Russet.</item>
    <item>Hold jump to leap higher. Wasps are as bouncy as beetles, from above.</item>
    <item>Wipe your paws. The kettle is on.</item>
  </list>

  <routine name="puff" takes="n">
    <repeat times="n"><spawn object="dust" cx="self.cx" cy="self.y + self.height" vx="random(-2, 2)"/></repeat>
  </routine>
  <routine name="burst" takes="n pace">
    <repeat times="n" as="i">
      <spawn object="sparks" cx="self.cx" cy="self.cy" speed="pace" course="360 * i / n"/>
    </repeat>
  </routine>
  <routine name="jolt" takes="by"><set shake="by"/><tween seconds="0.3" shake="0"/></routine>
  <routine name="leap" takes="pace">
    <set self.vy="-pace" self.footing="0" self.wish="0" self.stretch="0.3"/><call routine="puff" n="3"/>
  </routine>
  <!-- One frame of the hero's controls. -->
  <routine name="control">
    <let push="(down(right) or down(d)) - (down(left) or down(a))" held="down(space) or down(up) or down(w)"/>
    <!-- Speed closes on what the keys ask for, and faster on the ground than in the air. -->
    <let grip="if(self.blocked.bottom, 0.5, 0.35)"/>
    <inc self.vx="clamp(4 * push - self.vx, -grip, grip)"/>
    <set self.way="push" if="push"/>
    <!-- The ground renews `footing` and the key renews `wish`, so a press may be a little late or a little early. -->
    <set self.footing="if(self.blocked.bottom and self.vy >= 0, 7, self.footing - 1)" self.wish="self.wish - 1"/>
    <if test="self.footing > 0 and self.wish > 0">
      <call routine="leap" pace="11"/><set self.jumping="1"/><play sound="jump"/>
    </if>
    <!-- Letting go cuts a jump short, but not a bounce. -->
    <set self.jumping="0" if="self.vy >= 0"/>
    <inc self.vy="0.7" if="self.jumping and not held"/>
  </routine>

  <group name="scenery" x="0">
    <draw tint="#171544" glow="0.8 * night"/>
    <object name="sky" y="0">
      <image sheet="sky"/>
      <draw parallax="0" tile="horizontal"/>
    </object>
    <object name="sun" x="480" y="60">
      <image sheet="sun"/>
      <draw offset="0, hero.x / 150 + 120 * night" parallax="0"/>
    </object>
    <!-- At the end, each star that was gathered is back in the sky. -->
    <group name="heavens" count="48" x="mod(self.index * 247, 628)" y="70 + 66 * noise(self.index)">
      <image sheet="specks" frames="3 4 4 5 4" interval="0.2 + self.index / 300"/>
      <draw opacity="night * score - self.index" glow="0" parallax="0"/>
    </group>
    <object name="clouds" y="30">
      <image sheet="clouds"/>
      <draw opacity="1 - night" offset="-4 * time, 0" parallax="0.05" tile="horizontal"/>
    </object>
    <object name="peaks" y="102">
      <image sheet="peaks"/>
      <draw parallax="0.1" tile="horizontal"/>
    </object>
    <object name="hills" y="200">
      <image sheet="hills"/>
      <draw parallax="0.25" tile="horizontal"/>
    </object>
    <object name="pines" y="250">
      <image sheet="pines"/>
      <draw parallax="0.5" tile="horizontal"/>
    </object>
    <object name="river" y="472">
      <image sheet="river"/>
      <draw offset="18 * time, 2 + 2 * sin(2 * time)" depth="1" tile="horizontal"/>
    </object>
  </group>

  <group name="level" x="0" y="0">
    <include path="russet/map.xml"/>
    <draw tint="#171544" glow="0.5 * night"/>
    <group name="trees" symbol="T" x="-42" y="-102"><image sheet="tree"/></group>
    <group name="plants" symbol="," x="0" y="12"><image sheet="plants" frame="3 + 3 * noise(self.index)"/></group>
    <!-- A tile picks its frame by which of its neighbours are missing. -->
    <group name="earth" class="solid" symbol="#">
      <image sheet="earth"
             frame="15 - at(earth, self.cx, self.y - 1) - 2 * at(earth, self.x - 1, self.cy) - 4 * at(earth, self.x + 36, self.cy) - 8 * at(earth, self.cx, self.y + 36) + 16 * (noise(self.index) > 0.4)"/>
    </group>
    <group name="planks" class="ledge" symbol="-"><image sheet="plank"/></group>
    <group name="movers" class="ledge">
      <image sheet="raft"/>
      <hitbox size="84, 18" offset="3, 6"/>
      <!-- Its greatest speed each way. It swings to and fro in four seconds. -->
      <variables across="0" drop="0"/>
      <timer every="0">
        <let swing="cos(self.age * pi / 2)"/>
        <set self.vx="self.across * swing" self.vy="self.drop * swing"/>
      </timer>
      <group name="rafts" symbol="="><variables across="2.2"/></group>
      <group name="ferries" symbol="~"><variables across="-2.2"/></group>
      <group name="lifts" symbol="|"><variables drop="2.6"/></group>
    </group>
    <group name="toadstools" symbol="s" x="0" y="12">
      <image name="rest" sheet="toadstool"/>
      <image name="sprung" sheet="toadstool" frames="1 2 2 0 1" interval="0.05" then="rest"/>
      <hitbox size="36, 24" offset="6, 15"/>
      <collision object="hero" if="other.vy > 0 and not other.blocked.bottom">
        <become sprite="sprung"/><play sound="boing"/><call routine="leap" object="other" pace="14.5"/>
      </collision>
    </group>
    <group name="signs" x="-24" y="-36">
      <image sheet="sign"/>
      <hitbox size="84, 72" offset="-21, -33"/>
      <variables page="0"/>
      <collision object="hero"><set page="self.page" typed="0" if="not reading"/><set reading="130"/></collision>
      <object name="welcome" symbol="1"/>
      <object name="advice" symbol="2"><variables page="1"/></object>
      <object name="doormat" symbol="3"><variables page="2"/></object>
    </group>
    <!-- A lantern is a checkpoint. Its box is tall, so that no jump misses it. -->
    <group name="lanterns" symbol="L" x="0" y="-144">
      <image name="dark" sheet="lantern"/>
      <image name="lit" sheet="lantern" frames="1 2" interval="0.25"/>
      <hitbox size="30, 180" offset="6, -96"/>
      <collision object="hero" sprite="dark">
        <become sprite="lit"/>
        <play sound="chime"/>
        <call routine="burst" object="other" n="14" pace="6"/>
        <set other.safex="self.x" other.safey="self.y + self.height - other.height"/>
      </collision>
    </group>
    <object name="home" symbol="H" x="18" y="-144">
      <image sheet="home"/>
      <hitbox size="12, 180" offset="72, -42"/>
      <draw glow="0"/>
      <collision object="hero" if="other.blocked.bottom and not night"><go state="won"/></collision>
    </object>
    <group name="stars" symbol="*">
      <image sheet="star" frames="0 0 0 0 0 0 1 2 3" interval="0.08"/>
      <draw offset="0, 3 * sin(4 * time + self.x / 50)"/>
      <collision object="hero">
        <die/>
        <inc score="1"/>
        <play sound="star" pitch="2 * (score % 3)"/>
        <call routine="burst" n="6" pace="3.5"/>
        <set pulse="1"/>
        <tween seconds="0.25" pulse="0"/>
      </collision>
    </group>
    <group name="thorns" symbol="^" x="6" y="21">
      <image sheet="thorns"/>
      <hitbox size="24, 15" offset="6, 12"/>
      <collision object="hero"><go state="hurt"/></collision>
    </group>
    <group name="foes">
      <draw opacity="if(self.look, 3 * self.flash, 1)" mirror="self.vx lt 0" tint="white" glow="self.flash"/>
      <variables flash="0"/>
      <!-- It is a stomp if the hero's feet were above its middle a frame ago. -->
      <collision object="hero" sprite="alive">
        <if test="other.y + other.height - other.vy le self.cy">
          <become sprite="flat"/>
          <stop/>
          <play sound="stomp"/>
          <call routine="leap" object="other" pace="9"/>
          <call routine="burst" n="10" pace="5"/>
          <call routine="jolt" by="5"/>
          <set self.flash="1"/>
          <tween seconds="0.5" self.flash="0"/>
          <else><go state="hurt"/></else>
        </if>
      </collision>
      <when test="self.look and not self.flash"><die/></when>
      <group name="beetles" symbol="b" x="0" y="12" vx="-0.8">
        <image name="alive" sheet="beetle" frames="0 1" interval="0.15"/>
        <image name="flat" sheet="beetle" frames="2"/>
        <hitbox size="36, 24" offset="3, 6"/>
        <!-- It turns back at a wall or thorns, and well short of wherever the hero lands. -->
        <timer every="0.1">
          <let ahead="self.cx + 24 * sgn(self.vx)" far="self.cx + 60 * sgn(self.vx)"/>
          <let barred="at(earth, ahead, self.cy) or at(thorns, ahead, self.cy)"/>
          <let haven="at(lanterns, far, self.cy) or at(toadstools, far, self.cy)"/>
          <reverse if="barred or haven or not at(earth, far, self.cy + 24)"/>
        </timer>
      </group>
      <group name="wasps" symbol="w" vx="-0.001">
        <image name="alive" sheet="wasp" frames="0 1" interval="0.05"/>
        <image name="flat" sheet="wasp" frames="2"/>
        <hitbox size="30, 21"/>
        <timer every="0" if="not self.look"><set self.vy="1.2 * cos(self.age * 2)"/></timer>
      </group>
    </group>
  </group>

  <object name="hero" x="147" y="363" acceleration="0, 0.5">
    <!-- The first shape whose test holds is drawn, or else `idle`. -->
    <image name="idle" sheet="fox" frames="0 1 2 1 0 1 2 3" interval="0.2"/>
    <image name="ouch" sheet="fox" frames="10" if="self.hurt"/>
    <image name="asleep" sheet="fox" frames="11" if="night == 1"/>
    <image name="rise" sheet="fox" frames="8" if="self.vy lt 0 and not self.blocked.bottom"/>
    <image name="fall" sheet="fox" frames="9" if="not self.blocked.bottom"/>
    <image name="run" sheet="fox" frames="4-7" interval="0.07" if="self.vx != 0"/>
    <hitbox size="30, 33" offset="21, 18"/>
    <draw mirror="self.way lt 0" zoom="1 - self.stretch, 1 + self.stretch" pivot="0.5, 1"
          glow="self.hurt * shake / 10"/>
    <variables way="1" footing="0" wish="0" jumping="0" stretch="0" hurt="0" safex="147" safey="363"/>
    <collision class="solid"><stick/></collision>
    <collision side="bottom" class="ledge"><stick/><carry/></collision>
    <collision edge="horizontal"><stick/></collision>
    <collision edge="bottom"><go state="hurt"/></collision>
    <timer every="0"><set self.vy="min(self.vy, 11)" self.stretch="0.85 * self.stretch"/></timer>
    <timer every="0.15" if="self.blocked.bottom and abs(self.vx) > 3"><call routine="puff" n="1"/></timer>
    <when test="self.blocked.bottom and self.vy >= 0">
      <set self.stretch="-0.3"/><call routine="puff" n="4"/><play sound="land"/>
    </when>
  </object>
  <!-- The camera follows this, a little ahead of the hero. -->
  <object name="gaze" x="0" y="363">
    <hitbox size="2, 2"/>
    <timer every="0"><set self.cx="hero.cx + 40 * hero.way + 24 * hero.vx" self.cy="hero.cy - 20"/></timer>
  </object>

  <group name="specks" hidden="true">
    <draw opacity="2 - 5 * self.age"/>
    <when test="self.age > 0.4"><die/></when>
    <group name="dust" count="30" vy="-0.6" drag="0.06"><image sheet="specks" frames="0-2" interval="0.14"/></group>
    <group name="sparks" count="60" drag="0.08"><image sheet="specks" frames="3-5" interval="0.14"/></group>
  </group>

  <state name="title" music="theme" shows="scenery level hero gaze specks">
    <camera object="gaze"/>
    <object name="logo" cx="320" y="30" fixed="true">
      <image sheet="logo"/>
      <draw offset="0, 4 * sin(2 * time)"/>
    </object>
    <group name="help" cx="320" fixed="true">
      <draw depth="2"/>
      <object name="strip" y="318"><rectangle width="640" height="66" color="#2a1a35"/></object>
      <object name="hints" y="330">
        <text content="Arrows run, Space jumps, P pauses\nPress Space" size="24" color="#ffe14d" align="center"/>
      </object>
    </group>
    <input button="space enter"><go state="playing"/><play sound="chime"/></input>
  </state>

  <state name="playing" music="theme" shows="scenery level hero gaze specks">
    <camera object="gaze" slack="48, 96" lag="0.3" offset="shake * noise(60 * time), shake * noise(60 * time + 99)"/>
    <group name="hud" fixed="true">
      <draw zoom="1 + 0.3 * pulse" glow="pulse"/>
      <object name="badge" x="12" y="9"><image sheet="star"/></object>
      <object name="tally" x="52" y="17"><text content="{score}/48" size="24" color="#fff6e6"/></object>
    </group>
    <group name="notice" fixed="true">
      <draw opacity="reading / 10"/>
      <object name="panel" x="140" y="9"><rectangle width="488" height="66" color="#2a1a35d8"/></object>
      <object name="words" x="156" y="21">
        <text content="{pages[page]}" size="24" color="#fff6e6" columns="38" letters="typed"/>
        <timer every="0" if="reading"><inc typed="0.8"/><dec reading="1"/></timer>
        <timer every="0.07" if="reading and typed lt length(pages[page])"><play sound="tick"/></timer>
      </object>
    </group>
    <object name="blackout" fixed="true">
      <rectangle width="640" height="384" color="#2a1a35"/>
      <draw opacity="curtain" depth="2"/>
    </object>
    <input button="space up w"><set hero.wish="8"/></input>
    <input button="p escape"><push state="paused"/></input>
    <timer every="0"><call routine="control" object="hero"/></timer>
  </state>

  <!-- All stops but the sparks, and the curtain falls. It rises at the last lantern. -->
  <state name="hurt" over="playing" music="theme" shows="specks">
    <sequence>
      <set hero.hurt="1"/>
      <inc tumbles="1"/>
      <play sound="ouch"/>
      <call routine="burst" object="hero" n="16" pace="7"/>
      <call routine="jolt" by="10"/>
      <wait seconds="0.4"/>
      <tween seconds="0.2" curtain="1"/>
      <wait seconds="0.25"/>
      <set hero.x="hero.safex" hero.y="hero.safey" hero.vx="0" hero.vy="0" hero.hurt="0" hero.way="1"/>
      <set gaze.cx="hero.cx" gaze.cy="hero.cy"/>
      <tween seconds="0.3" curtain="0"/>
      <go state="playing"/>
    </sequence>
  </state>

  <state name="paused" over="playing">
    <group name="pause" cx="320" fixed="true">
      <draw depth="2"/>
      <object name="veil" y="0"><rectangle width="640" height="384" color="#2a1a35a0"/></object>
      <object name="heading" y="156"><text content="PAUSED" size="48" color="#fff6e6"/></object>
      <object name="resume" y="216"><text content="P goes on, R starts again" size="24" color="#ffe14d"/></object>
    </group>
    <input button="p escape"><pop/></input>
    <input button="r"><restart/></input>
  </state>

  <state name="won" music="lullaby" shows="scenery level hero gaze specks">
    <camera object="gaze" lag="0.5"/>
    <group name="ending" cx="320" fixed="true">
      <draw opacity="4 * night - 3" depth="2"/>
      <object name="footer" y="306"><rectangle width="640" height="78" color="#2a1a35"/></object>
      <object name="farewell" y="315"><text content="Good night, Russet" size="36" color="#fff6e6"/></object>
      <object name="result" y="354">
        <text content="Stars {score}/48  Tumbles {tumbles}  Space plays again" size="24" color="#ffe14d"/>
      </object>
    </group>
    <sequence>
      <set hero.vx="0"/>
      <play sound="chime"/>
      <call routine="leap" object="hero" pace="8"/>
      <call routine="burst" object="hero" n="20" pace="8"/>
      <tween ease="smooth" seconds="2.5" night="1"/>
    </sequence>
    <input button="space enter" if="night == 1"><restart/></input>
  </state>
</tagcade>
