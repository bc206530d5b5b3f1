<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="towers" tilewidth="16" tileheight="16" tilecount="9" columns="0">
 <tile id="0" type="free"/>
 <tile id="1" type="road"/>
 <tile id="2" type="entrance"/>
 <tile id="3" type="end"/>
 <tile id="4" type="water"/>
 <tile id="5" type="crossing"/>
 <tile id="6" type="obstacle"/>
 <tile id="7" type="first-barrier"/>
 <tile id="8" type="second-barrier"/>
</tileset>
