<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="woods" tilewidth="16" tileheight="16" tilecount="14" columns="0">
 <tile id="0" type="earth"/>
 <tile id="1" type="block"/>
 <tile id="2" type="branch"/>
 <tile id="3" type="spikes"/>
 <tile id="4" type="falseFloor"/>
 <tile id="5" type="bramble"/>
 <tile id="6" type="mushroom"/>
 <tile id="7" type="thorns"/>
 <tile id="8" type="hangingThorns"/>
 <tile id="9" type="star"/>
 <tile id="10" type="firefly"/>
 <tile id="11" type="checkpoint"/>
 <tile id="12" type="door"/>
 <tile id="13" type="start"/>
</tileset>
