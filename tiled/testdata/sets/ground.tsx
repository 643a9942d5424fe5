<?xml version="1.0" encoding="UTF-8"?>
<tileset name="ground" tilewidth="16" tileheight="16" margin="1" spacing="2" tilecount="4">
 <tileoffset x="1" y="2"/>
 <image source="ground.png" width="36" height="36"/>
 <tile id="1" type="Chest">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="gold" type="int" value="1"/>
   <property name="locked" type="bool" value="false"/>
  </properties>
  <objectgroup><object id="1" x="2" y="3"><polygon points="0,0 4,0 0,4"/></object></objectgroup>
  <animation><frame tileid="2" duration="100"/><frame tileid="3" duration="50"/></animation>
 </tile>
</tileset>
