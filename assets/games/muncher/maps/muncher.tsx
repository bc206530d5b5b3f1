<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="muncher" tilewidth="16" tileheight="16" tilecount="10" columns="0">
 <tile id="0" type="wall"/>
 <tile id="1" type="path"/>
 <tile id="2" type="seed"/>
 <tile id="3" type="chilli"/>
 <tile id="4" type="tunnel"/>
 <tile id="5" type="start"/>
 <tile id="6" type="fruit"/>
 <tile id="7" type="shed"/>
 <tile id="8" type="floor"/>
 <tile id="9" type="door"/>
</tileset>
