<tagcade>
  <window name="Logic" width="320" height="240"/>
  <variables n="0"/>
  <list name="steps" size="3">1, random(2, 3)</list>
  <routine name="hurt" takes="by">
    <dec self.health="by"/>
    <die if="self.health le 0"/>
  </routine>
  <group name="row" class="foe" count="4" gap="20, 0" position="0, 0">
    <rectangle width="10" height="10"/>
    <variables health="5"/>
    <collision class="foe" if="other.health > 1">
      <reverse object="other"/>
    </collision>
  </group>
  <object name="hero" position="5, 5">
    <rectangle width="10" height="10"/>
    <timer every="0" if="not down(z)">
      <let near="overlaps(self, foe) + at(row, 1, 1)"/>
      <each of="foe" where="it.health > 0" by="distance(it, self)" limit="2">
        <call routine="hurt" object="it" by="steps[near]"/>
      </each>
      <repeat times="2" while="i lt 2" as="i">
        <set variable="steps[i]">most(row, it.index)</set>
      </repeat>
      <spawn object="row" speed="2" course="90">
        <inc n="row[n].x + it.look"/>
      </spawn>
    </timer>
  </object>
</tagcade>
