<tagcade>
  <!-- Keeps a little of everything that the words of logic can keep. -->
  <window name="Logic" width="200" height="160"/>
  <variables n="0" glow="0" laps="0"/>
  <list name="trail" size="8"/>
  <state name="playing">
    <camera object="ball"/>
    <group name="room" symbol="#">
      <rectangle width="10" height="10"/>
      <map gap="50, 50">#....# .#....</map>
      <map>.# .. #. .. .#</map>
      <map>#</map>
      <sequence>
        <repeat as="lap">
          <let way="random(-20, 20)"/>
          <tween self.cy="self.cy + way" seconds="random(0.05, 0.3)" ease="smooth"/>
          <wait seconds="random(0, 0.3)"/>
          <set variable="trail[mod(lap, 8)]">way + self.age</set>
        </repeat>
      </sequence>
    </group>
    <object name="ball" position="60, 20" velocity="7, 5">
      <circle radius="4"/>
      <collision edge="all"><bounce/></collision>
      <collision object="room"><load object="room">mod(room.map, room.maps) + 1</load></collision>
      <when test="self.x > area.width / 2"><inc laps="1"/><tween glow="time" seconds="0.4" ease="out"/></when>
    </object>
    <sequence>
      <repeat>
        <repeat times="random(1, 4)" as="i">
          <let k="trail[i] + glow"/>
          <if test="k > 0"><wait seconds="0.1"/><else><wait until="down(z) or mod(laps, 2) == 1"/></else></if>
          <inc n="k"/>
        </repeat>
        <wait seconds="0"/>
      </repeat>
    </sequence>
    <input button="x"><load object="room">mod(room.map, room.maps) + 1</load></input>
    <input button="p"><go state="paused"/></input>
  </state>
  <state name="paused" over="playing">
    <sequence><wait seconds="0.1"/><go state="playing"/></sequence>
    <input button="r"><restart/></input>
  </state>
</tagcade>
