<!-- Thimble's foes. Each stands where the maps have one of its kind, and takes its `pace` from there. -->
<part>
  <group name="foes">
    <draw glow="self.flash" depth="1 + self.cy / 1000"/>
    <variables health="2" pace="1" flash="0"/>

    <!-- These move by a push now and then, which drag wears away. So a knock-back is just one more push. -->
    <group name="vermin" drag="0.08">
      <hitbox size="12, 10" offset="2, 4"/>
      <variables recoil="3"/>
      <collision class="solid"><stick/></collision>
      <collision edge="all"><stick/></collision>
      <collision object="needle" if="not self.flash">
        <call routine="wound"/><set self.speed="self.recoil" self.course="bearing(hero, self)"/>
      </collision>
      <collision object="hero" if="not self.flash and self.health > 0"><call routine="sting"/></collision>
      <when test="self.health le 0 and self.flash lt 0.5"><call routine="perish"/></when>
      <group name="blobs" kind="blob">
        <image name="idle" sheet="blob" tag="idle"/>
        <image name="hop" sheet="blob" tag="hop" if="self.speed > 0.6"/>
        <collision object="water"><stick/></collision>
        <timer every="random(0.9, 1.4)" if="not self.flash and not talking">
          <set self.speed="self.pace"
               self.course="if(distance(self, hero) lt 90, bearing(self, hero), random(0, 360))"/>
        </timer>
      </group>
      <group name="bats" kind="bat" drag="0.04">
        <image sheet="bat" tag="fly"/>
        <timer every="random(1, 1.8)" if="not self.flash and not talking">
          <set self.speed="self.pace" self.course="bearing(self, hero) + random(-35, 35)"/>
        </timer>
      </group>
      <group name="snaps" kind="snap">
        <image name="idle" sheet="snap" tag="idle"/>
        <image name="swell" sheet="snap" tag="swell"/>
        <variables recoil="0"/>
        <sequence>
          <repeat>
            <wait seconds="random(1.2, 2)"/>
            <wait until="distance(self, hero) lt 100 and not talking"/>
            <become sprite="swell"/>
            <wait seconds="0.6"/>
            <spawn object="seeds" cx="self.cx" cy="self.cy" speed="self.pace" course="bearing(self, hero)"/>
            <play sound="spit"/>
            <become sprite="idle"/>
          </repeat>
        </sequence>
      </group>
    </group>

    <!-- He crouches, leaps at where the hero stood, and is dizzy. At half health he reddens, and leaps three times. -->
    <object name="king" kind="king">
      <image name="sit" sheet="king" tag="sit"/>
      <image name="crouch" sheet="king" tag="crouch"/>
      <image name="leap" sheet="king" tag="leap"/>
      <image name="dizzy" sheet="king" tag="dizzy"/>
      <hitbox size="32, 20" offset="8, 25"/>
      <draw offset="0, -48 * sin(pi * self.flight)" tint="#ff1848" glow="max(self.flash, 0.5 * self.angry)"/>
      <variables health="12" flight="0" angry="0"/>
      <collision object="hero" sprite="sit"><call routine="sting"/></collision>
      <collision object="needle" sprite="dizzy" if="not self.flash"><call routine="wound"/></collision>
      <collision object="needle" if="self.look lt 2 and other.age lt 0.03"><play sound="clink"/></collision>
      <when test="self.health le 0">
        <die/><die object="seeds"/><call routine="burst" n="24"/><call routine="jolt" by="8"/><play sound="roar"/>
      </when>
      <sequence>
        <wait seconds="1.5"/>
        <repeat>
          <repeat times="1 + 2 * self.angry">
            <become sprite="crouch"/>
            <wait seconds="0.7 - 0.3 * self.angry"/>
            <become sprite="leap"/>
            <play sound="leap"/>
            <tween ease="out" seconds="0.9" self.cx="clamp(hero.cx, 40, 280)" self.cy="clamp(hero.cy, 54, 162)"/>
            <tween seconds="0.9" self.flight="1"/>
            <wait seconds="0.9"/>
            <set self.flight="0"/>
            <call routine="sting" if="overlaps(self, hero)"/>
            <call routine="burst" n="12"/><call routine="jolt" by="5"/><play sound="thud"/>
          </repeat>
          <repeat times="8 * self.angry" as="i">
            <spawn object="seeds" cx="self.cx" cy="self.cy" speed="1.1" course="45 * i + 22.5"/>
          </repeat>
          <become sprite="dizzy"/>
          <let before="self.health" woken="self.age + 2.2"/>
          <wait until="self.age > woken or self.health le before - 2"/>
          <if test="self.health le 6 and not self.angry">
            <set self.angry="1"/><play sound="roar"/><call routine="jolt" by="8"/>
          </if>
          <become sprite="crouch"/>
          <wait seconds="0.5"/>
        </repeat>
      </sequence>
    </object>
  </group>
  <object name="shadow" kind="king">
    <circle radius="20" color="#22182e90" if="count(king)"/>
    <draw zoom="1, 0.55" offset="king.cx - self.cx, king.cy + 4 - self.cy" depth="0.5"/>
  </object>
</part>
