<?xml version="1.0" encoding="UTF-8"?>
<!-- <SubTexture name="not this one"/> -->
<TextureAtlas imagePath="page.png" width="32" height="32">
    <SubTexture name="run10.png" x="2" y="3" width="6" height="4" pivotX="3" pivotY="2"/>
    <SubTexture name='run2.png' x="10" y="1" width="5" height="3" frameX="-1" frameY="-2" frameWidth="10" frameHeight="8" pivotX="5" pivotY="8"/>
    <SubTexture name="turned &#233;.png" x="28" y="10" width="4" height="7" rotated="true"
                frameX="-2" frameY="-1" frameWidth="12" frameHeight="6" pivotX="0" pivotY="0"></SubTexture>
    <SubTexture name="R&amp;D > 0000" x="0" y="0" width="4" height="4" frameX="-0" frameY="-0" pivotX="1" pivotY="3.5"/>
    <SubTexture name="R&amp;D > 0001" x="0" y="0" width="8" height="7"/>
</TextureAtlas>
