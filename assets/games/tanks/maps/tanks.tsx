<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tanks" tilewidth="16" tileheight="16" tilecount="24" columns="8">
 <image source="../../../../generated/tiled/tanks.png" width="128" height="48"/>
 <tile id="0" type="ground"/>
 <tile id="1" type="water"/>
 <tile id="2" type="brick-without-top-right"/>
 <tile id="3" type="brick-without-bottom-right"/>
 <tile id="4" type="brick-without-top-left"/>
 <tile id="5" type="brick-without-bottom-left"/>
 <tile id="6" type="brick-bottom-half"/>
 <tile id="7" type="brick-left-half"/>
 <tile id="8" type="brick-right-half"/>
 <tile id="9" type="brick-top-half"/>
 <tile id="10" type="brick"/>
 <tile id="11" type="trees"/>
 <tile id="12" type="steel"/>
 <tile id="13" type="eagle"/>
 <tile id="14" type="crate"/>
 <tile id="15" type="player-spawn"/>
 <tile id="16" type="enemy-spawn"/>
 <tile id="17" type="brick-bottom-left"/>
 <tile id="18" type="brick-top-right"/>
 <tile id="19" type="brick-bottom-right"/>
 <tile id="20" type="brick-top-left"/>
 <tile id="21" type="brick-top-right-and-bottom-left"/>
 <tile id="22" type="brick-top-left-and-bottom-right"/>
 <tile id="23" type="ice"/>
</tileset>
