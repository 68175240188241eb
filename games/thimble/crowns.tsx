<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="crowns" tilewidth="48" tileheight="48" tilecount="7" columns="7">
 <tileoffset x="-16" y="21"/>
 <image source="crowns.png" width="336" height="48"/>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="170"/>
   <frame tileid="6" duration="130"/>
  </animation>
 </tile>
</tileset>
