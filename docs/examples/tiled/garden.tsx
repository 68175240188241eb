<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="garden" tilewidth="32" tileheight="32" tilecount="5" columns="5">
 <image source="garden.png" width="160" height="32"/>
 <tile id="2" type="coin">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="2" duration="400"/>
   <frame tileid="3" duration="200"/>
  </animation>
 </tile>
 <tile id="4" type="player">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="12" width="16" height="18"/>
  </objectgroup>
 </tile>
</tileset>
