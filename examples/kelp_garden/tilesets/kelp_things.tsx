<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="kelp_things" tilewidth="88" tileheight="81" tilecount="4" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="kelp_stalk">
  <image width="28" height="50" source="things/kelp_stalk.png" />
 </tile>
 <tile id="1" type="sea_grapes">
  <image width="16" height="22" source="things/sea_grapes.png" />
 </tile>
 <tile id="2" type="urchin">
  <image width="24" height="26" source="things/urchin.png" />
 </tile>
 <tile id="3" type="kelp_king">
  <image width="88" height="81" source="things/kelp_king.png" />
 </tile>
</tileset>
