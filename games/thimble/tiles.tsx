<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="16" tileheight="16" tilecount="224" columns="16">
 <image source="tiles.png" width="256" height="224"/>
 <tile id="16" type="water">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="16" duration="260"/>
   <frame tileid="17" duration="260"/>
   <frame tileid="18" duration="260"/>
   <frame tileid="19" duration="260"/>
  </animation>
 </tile>
 <tile id="20" type="water">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="20" duration="260"/>
   <frame tileid="21" duration="260"/>
   <frame tileid="22" duration="260"/>
   <frame tileid="23" duration="260"/>
  </animation>
 </tile>
 <tile id="24" type="water">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="24" duration="260"/>
   <frame tileid="25" duration="260"/>
   <frame tileid="26" duration="260"/>
   <frame tileid="27" duration="260"/>
  </animation>
 </tile>
 <tile id="28" type="water">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="28" duration="260"/>
   <frame tileid="29" duration="260"/>
   <frame tileid="30" duration="260"/>
   <frame tileid="31" duration="260"/>
  </animation>
 </tile>
 <tile id="32" type="water">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="32" duration="260"/>
   <frame tileid="33" duration="260"/>
   <frame tileid="34" duration="260"/>
   <frame tileid="35" duration="260"/>
  </animation>
 </tile>
 <tile id="36" type="water">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="36" duration="260"/>
   <frame tileid="37" duration="260"/>
   <frame tileid="38" duration="260"/>
   <frame tileid="39" duration="260"/>
  </animation>
 </tile>
 <tile id="40" type="water">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="40" duration="260"/>
   <frame tileid="41" duration="260"/>
   <frame tileid="42" duration="260"/>
   <frame tileid="43" duration="260"/>
  </animation>
 </tile>
 <tile id="44" type="water">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="44" duration="260"/>
   <frame tileid="45" duration="260"/>
   <frame tileid="46" duration="260"/>
   <frame tileid="47" duration="260"/>
  </animation>
 </tile>
 <tile id="48" type="water">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="48" duration="260"/>
   <frame tileid="49" duration="260"/>
   <frame tileid="50" duration="260"/>
   <frame tileid="51" duration="260"/>
  </animation>
 </tile>
 <tile id="52" type="water">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="52" duration="260"/>
   <frame tileid="53" duration="260"/>
   <frame tileid="54" duration="260"/>
   <frame tileid="55" duration="260"/>
  </animation>
 </tile>
 <tile id="56" type="water">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="56" duration="260"/>
   <frame tileid="57" duration="260"/>
   <frame tileid="58" duration="260"/>
   <frame tileid="59" duration="260"/>
  </animation>
 </tile>
 <tile id="60" type="water">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="60" duration="260"/>
   <frame tileid="61" duration="260"/>
   <frame tileid="62" duration="260"/>
   <frame tileid="63" duration="260"/>
  </animation>
 </tile>
 <tile id="64" type="water">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="64" duration="260"/>
   <frame tileid="65" duration="260"/>
   <frame tileid="66" duration="260"/>
   <frame tileid="67" duration="260"/>
  </animation>
 </tile>
 <tile id="68" type="water">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="68" duration="260"/>
   <frame tileid="69" duration="260"/>
   <frame tileid="70" duration="260"/>
   <frame tileid="71" duration="260"/>
  </animation>
 </tile>
 <tile id="72" type="water">
  <animation>
   <frame tileid="72" duration="260"/>
   <frame tileid="73" duration="260"/>
   <frame tileid="74" duration="260"/>
   <frame tileid="75" duration="260"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="600"/>
   <frame tileid="81" duration="600"/>
  </animation>
 </tile>
 <tile id="82">
  <animation>
   <frame tileid="82" duration="600"/>
   <frame tileid="83" duration="600"/>
  </animation>
 </tile>
 <tile id="84">
  <animation>
   <frame tileid="84" duration="600"/>
   <frame tileid="85" duration="600"/>
  </animation>
 </tile>
 <tile id="88" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="2" width="12" height="12"/>
  </objectgroup>
 </tile>
 <tile id="89" type="wall"/>
 <tile id="90" type="wall"/>
 <tile id="91" type="wall"/>
 <tile id="93" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="4" width="14" height="10"/>
  </objectgroup>
 </tile>
 <tile id="94" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="6" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="98" type="bush">
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="2" width="14" height="13"/>
  </objectgroup>
 </tile>
 <tile id="99" type="sign">
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="6" width="14" height="9"/>
  </objectgroup>
 </tile>
 <tile id="106" type="wall"/>
 <tile id="107" type="wall"/>
 <tile id="108" type="wall">
  <animation>
   <frame tileid="108" duration="130"/>
   <frame tileid="109" duration="130"/>
   <frame tileid="110" duration="130"/>
  </animation>
 </tile>
 <tile id="111" type="wall"/>
 <tile id="113" type="wall"/>
 <tile id="114" type="wall"/>
 <tile id="115" type="wall"/>
 <tile id="116" type="wall"/>
 <tile id="117" type="wall"/>
 <tile id="118" type="wall"/>
 <tile id="119" type="wall"/>
 <tile id="120" type="wall"/>
 <tile id="121" type="wall"/>
 <tile id="122" type="wall"/>
 <tile id="123" type="wall"/>
 <tile id="124" type="wall"/>
 <tile id="125" type="wall"/>
 <tile id="126" type="wall"/>
 <tile id="127" type="wall"/>
 <tile id="128" type="water">
  <animation>
   <frame tileid="128" duration="260"/>
   <frame tileid="129" duration="260"/>
   <frame tileid="130" duration="260"/>
   <frame tileid="131" duration="260"/>
  </animation>
 </tile>
 <tile id="132" type="water">
  <animation>
   <frame tileid="132" duration="260"/>
   <frame tileid="133" duration="260"/>
   <frame tileid="134" duration="260"/>
   <frame tileid="135" duration="260"/>
  </animation>
 </tile>
 <tile id="136" type="bush">
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="2" width="14" height="13"/>
  </objectgroup>
 </tile>
 <tile id="139" type="bars"/>
 <tile id="140" type="lock"/>
 <tile id="142" type="key"/>
 <tile id="143" type="locket"/>
 <tile id="144" type="bell"/>
 <tile id="145" type="blob">
  <properties>
   <property name="pace" type="float" value="2.5"/>
  </properties>
 </tile>
 <tile id="146" type="bat">
  <properties>
   <property name="pace" type="float" value="2.5"/>
  </properties>
 </tile>
 <tile id="147" type="snap">
  <properties>
   <property name="pace" type="float" value="1.3"/>
  </properties>
 </tile>
 <tile id="184" type="wall"/>
 <tile id="185" type="wall"/>
 <tile id="186" type="wall"/>
 <tile id="187" type="wall"/>
 <tile id="192" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="193" type="wall"/>
 <tile id="194" type="wall"/>
 <tile id="195" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="196" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="197" type="wall"/>
 <tile id="198" type="wall"/>
 <tile id="199" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="200" type="wall"/>
 <tile id="201" type="wall"/>
 <tile id="202" type="wall"/>
 <tile id="203" type="wall"/>
 <tile id="208" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="209" type="wall"/>
 <tile id="210" type="wall"/>
 <tile id="211" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="212" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="213" type="wall"/>
 <tile id="214" type="wall"/>
 <tile id="215" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="216" type="wall"/>
 <tile id="218" type="wall"/>
 <tile id="219" type="wall"/>
 <tile id="221" type="wall"/>
 <tile id="222" type="wall"/>
 <wangsets>
  <wangset name="Outdoors" type="corner" tile="-1">
   <wangcolor name="Grass" color="#6fbf4f" tile="-1" probability="1"/>
   <wangcolor name="Path" color="#e6c07e" tile="-1" probability="1"/>
   <wangcolor name="Water" color="#3fa9d6" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="2" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="5" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="6" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="7" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="8" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="9" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="10" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="11" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="12" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="13" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="14" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="15" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="16" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="20" wangid="0,3,0,1,0,1,0,1"/>
   <wangtile tileid="24" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="28" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="32" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="36" wangid="0,3,0,1,0,3,0,1"/>
   <wangtile tileid="40" wangid="0,3,0,1,0,3,0,3"/>
   <wangtile tileid="44" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="48" wangid="0,1,0,3,0,1,0,3"/>
   <wangtile tileid="52" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="56" wangid="0,3,0,3,0,1,0,3"/>
   <wangtile tileid="60" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="64" wangid="0,1,0,3,0,3,0,3"/>
   <wangtile tileid="68" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="72" wangid="0,3,0,3,0,3,0,3"/>
  </wangset>
 </wangsets>
</tileset>
