<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="9" columns="0">
 <tile id="0" type="wall"/>
 <tile id="1" type="earth"/>
 <tile id="2" type="Tall Grass"/>
 <tile id="3"><properties><property name="tile" value="~"/></properties></tile>
 <tile id="4" type="door"/>
 <tile id="5" type="archer"/>
 <tile id="6" type="brazier"><properties><property name="radius" type="float" value="2.5"/></properties></tile>
 <tile id="7" type="lava"/>
 <tile id="8" type="knight"/>
</tileset>
