<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="things" tilewidth="84" tileheight="78" tilecount="267" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="door">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="46" height="34" source="things/door.png" />
 </tile>
 <tile id="1" type="door_side">
  <properties>
   <property name="foot" type="int" value="24" />
  </properties>
  <image width="16" height="56" source="things/door_side.png" />
 </tile>
 <tile id="2" type="locked_door">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="46" height="34" source="things/locked_door.png" />
 </tile>
 <tile id="3" type="locked_door_side">
  <properties>
   <property name="foot" type="int" value="24" />
  </properties>
  <image width="16" height="56" source="things/locked_door_side.png" />
 </tile>
 <tile id="4" type="stair_gate">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="50" height="41" source="things/stair_gate.png" />
 </tile>
 <tile id="5" type="chest">
  <image width="18" height="20" source="things/chest.png" />
 </tile>
 <tile id="6" type="stairs">
  <properties>
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="38" height="36" source="things/stairs.png" />
 </tile>
 <tile id="7" type="checkpoint">
  <image width="20" height="35" source="things/checkpoint.png" />
 </tile>
 <tile id="8" type="brazier">
  <image width="16" height="35" source="things/brazier.png" />
 </tile>
 <tile id="9" type="wall_torch">
  <image width="16" height="29" source="things/wall_torch.png" />
 </tile>
 <tile id="10" type="candles">
  <image width="16" height="19" source="things/candles.png" />
 </tile>
 <tile id="11" type="candelabrum">
  <image width="16" height="29" source="things/candelabrum.png" />
 </tile>
 <tile id="12" type="coral">
  <image width="16" height="18" source="things/coral.png" />
 </tile>
 <tile id="13" type="coral_small">
  <image width="16" height="16" source="things/coral_small.png" />
 </tile>
 <tile id="14" type="tube_coral">
  <image width="16" height="18" source="things/tube_coral.png" />
 </tile>
 <tile id="15" type="cell_window">
  <image width="18" height="24" source="things/cell_window.png" />
 </tile>
 <tile id="16" type="barrel">
  <image width="16" height="23" source="things/barrel.png" />
 </tile>
 <tile id="17" type="crate">
  <image width="16" height="20" source="things/crate.png" />
 </tile>
 <tile id="18" type="crate_stack">
  <image width="16" height="28" source="things/crate_stack.png" />
 </tile>
 <tile id="19" type="sacks">
  <image width="18" height="20" source="things/sacks.png" />
 </tile>
 <tile id="20" type="pots">
  <image width="18" height="21" source="things/pots.png" />
 </tile>
 <tile id="21" type="table">
  <image width="32" height="23" source="things/table.png" />
 </tile>
 <tile id="22" type="weapon_rack">
  <image width="30" height="31" source="things/weapon_rack.png" />
 </tile>
 <tile id="23" type="cage">
  <image width="16" height="30" source="things/cage.png" />
 </tile>
 <tile id="24" type="statue">
  <image width="18" height="37" source="things/statue.png" />
 </tile>
 <tile id="25" type="stool">
  <image width="16" height="16" source="things/stool.png" />
 </tile>
 <tile id="26" type="banner">
  <image width="16" height="23" source="things/banner.png" />
 </tile>
 <tile id="27" type="torn_banner">
  <image width="16" height="23" source="things/torn_banner.png" />
 </tile>
 <tile id="28" type="barred_arch">
  <image width="28" height="22" source="things/barred_arch.png" />
 </tile>
 <tile id="29" type="prisoner">
  <image width="18" height="22" source="things/prisoner.png" />
 </tile>
 <tile id="30" type="wall_shield">
  <image width="18" height="20" source="things/wall_shield.png" />
 </tile>
 <tile id="31" type="shackles">
  <image width="16" height="20" source="things/shackles.png" />
 </tile>
 <tile id="32" type="chains">
  <image width="16" height="24" source="things/chains.png" />
 </tile>
 <tile id="33" type="hanging_weed">
  <image width="22" height="24" source="things/hanging_weed.png" />
 </tile>
 <tile id="34" type="barnacles">
  <image width="20" height="16" source="things/barnacles.png" />
 </tile>
 <tile id="35" type="cobweb">
  <image width="16" height="24" source="things/cobweb.png" />
 </tile>
 <tile id="36" type="bones">
  <image width="18" height="16" source="things/bones.png" />
 </tile>
 <tile id="37" type="skull">
  <image width="16" height="16" source="things/skull.png" />
 </tile>
 <tile id="38" type="skull_pile">
  <image width="22" height="16" source="things/skull_pile.png" />
 </tile>
 <tile id="39" type="remains">
  <image width="26" height="16" source="things/remains.png" />
 </tile>
 <tile id="40" type="rubble">
  <image width="22" height="16" source="things/rubble.png" />
 </tile>
 <tile id="41" type="pebbles">
  <image width="16" height="16" source="things/pebbles.png" />
 </tile>
 <tile id="42" type="seashells">
  <image width="16" height="16" source="things/seashells.png" />
 </tile>
 <tile id="43" type="glow_specks">
  <image width="16" height="16" source="things/glow_specks.png" />
 </tile>
 <tile id="44" type="drain">
  <image width="18" height="16" source="things/drain.png" />
 </tile>
 <tile id="45" type="cracks">
  <image width="22" height="16" source="things/cracks.png" />
 </tile>
 <tile id="46" type="moss">
  <image width="18" height="16" source="things/moss.png" />
 </tile>
 <tile id="47" type="moss_patch">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="36" height="20" source="things/moss_patch.png" />
 </tile>
 <tile id="48" type="straw">
  <image width="24" height="16" source="things/straw.png" />
 </tile>
 <tile id="49" type="bedding">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="26" height="19" source="things/bedding.png" />
 </tile>
 <tile id="50" type="carpet">
  <properties>
   <property name="foot" type="int" value="32" />
  </properties>
  <image width="32" height="64" source="things/carpet.png" />
 </tile>
 <tile id="51" type="puddle_small">
  <image width="22" height="16" source="things/puddle_small.png" />
 </tile>
 <tile id="52" type="puddle">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="46" height="21" source="things/puddle.png" />
 </tile>
 <tile id="53" type="pool">
  <properties>
   <property name="foot" type="int" value="24" />
  </properties>
  <image width="82" height="50" source="things/pool.png" />
 </tile>
 <tile id="54" type="coin">
  <image width="16" height="16" source="things/coin.png" />
 </tile>
 <tile id="55" type="gem">
  <image width="16" height="18" source="things/gem.png" />
 </tile>
 <tile id="56" type="goblet">
  <image width="16" height="22" source="things/goblet.png" />
 </tile>
 <tile id="57" type="health_potion">
  <image width="16" height="21" source="things/health_potion.png" />
 </tile>
 <tile id="58" type="mana_potion">
  <image width="16" height="22" source="things/mana_potion.png" />
 </tile>
 <tile id="59" type="speed_potion">
  <image width="16" height="22" source="things/speed_potion.png" />
 </tile>
 <tile id="60" type="strength_potion">
  <image width="16" height="21" source="things/strength_potion.png" />
 </tile>
 <tile id="61" type="iron_key">
  <image width="16" height="16" source="things/iron_key.png" />
 </tile>
 <tile id="62" type="warden_key">
  <image width="16" height="18" source="things/warden_key.png" />
 </tile>
 <tile id="63" type="skeleton">
  <image width="46" height="34" source="things/skeleton.png" />
 </tile>
 <tile id="64" type="drowned">
  <image width="36" height="36" source="things/drowned.png" />
 </tile>
 <tile id="65" type="warden">
  <image width="84" height="60" source="things/warden.png" />
 </tile>
 <tile id="66" type="great_brazier">
  <image width="16" height="35" source="things/great_brazier.png" />
 </tile>
 <tile id="67" type="broken_paving">
  <image width="22" height="16" source="things/broken_paving.png" />
 </tile>
 <tile id="68" type="mosaic">
  <properties>
   <property name="foot" type="int" value="39" />
  </properties>
  <image width="78" height="78" source="things/mosaic.png" />
 </tile>
 <tile id="69" type="pillar">
  <image width="32" height="48" source="things/pillar.png" />
 </tile>
 <tile id="70" type="outfall">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="18" height="27" source="things/outfall.png" />
 </tile>
 <tile id="71" type="standpipe">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="26" height="25" source="things/standpipe.png" />
 </tile>
 <tile id="72" type="valve_wheel">
  <image width="20" height="29" source="things/valve_wheel.png" />
 </tile>
 <tile id="73" type="glowcaps">
  <image width="18" height="22" source="things/glowcaps.png" />
 </tile>
 <tile id="74" type="giant_glowcap">
  <image width="24" height="33" source="things/giant_glowcap.png" />
 </tile>
 <tile id="75" type="reeds">
  <image width="16" height="24" source="things/reeds.png" />
 </tile>
 <tile id="76" type="wrecked_boat">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="46" height="24" source="things/wrecked_boat.png" />
 </tile>
 <tile id="77" type="lily_pads">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="24" height="17" source="things/lily_pads.png" />
 </tile>
 <tile id="78" type="sarcophagus">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="18" height="32" source="things/sarcophagus.png" />
 </tile>
 <tile id="79" type="open_sarcophagus">
  <properties>
   <property name="foot" type="int" value="13" />
  </properties>
  <image width="18" height="31" source="things/open_sarcophagus.png" />
 </tile>
 <tile id="80" type="urns">
  <image width="20" height="24" source="things/urns.png" />
 </tile>
 <tile id="81" type="gravestone">
  <image width="16" height="23" source="things/gravestone.png" />
 </tile>
 <tile id="82" type="grave_cross">
  <image width="16" height="27" source="things/grave_cross.png" />
 </tile>
 <tile id="83" type="grave_candles">
  <image width="18" height="20" source="things/grave_candles.png" />
 </tile>
 <tile id="84" type="bone_heap">
  <image width="30" height="23" source="things/bone_heap.png" />
 </tile>
 <tile id="85" type="ghost_lamp">
  <image width="16" height="35" source="things/ghost_lamp.png" />
 </tile>
 <tile id="86" type="mourner">
  <image width="22" height="37" source="things/mourner.png" />
 </tile>
 <tile id="87" type="desk">
  <image width="32" height="23" source="things/desk.png" />
 </tile>
 <tile id="88" type="lectern">
  <image width="16" height="32" source="things/lectern.png" />
 </tile>
 <tile id="89" type="globe">
  <image width="18" height="29" source="things/globe.png" />
 </tile>
 <tile id="90" type="book_pile">
  <image width="22" height="23" source="things/book_pile.png" />
 </tile>
 <tile id="91" type="pages">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="26" height="19" source="things/pages.png" />
 </tile>
 <tile id="92" type="icicles">
  <image width="24" height="24" source="things/icicles.png" />
 </tile>
 <tile id="93" type="ice_shards">
  <image width="18" height="23" source="things/ice_shards.png" />
 </tile>
 <tile id="94" type="reading_lamp">
  <image width="16" height="30" source="things/reading_lamp.png" />
 </tile>
 <tile id="95" type="ladder">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="16" height="26" source="things/ladder.png" />
 </tile>
 <tile id="96" type="throne">
  <image width="32" height="39" source="things/throne.png" />
 </tile>
 <tile id="97" type="armour_stand">
  <image width="24" height="36" source="things/armour_stand.png" />
 </tile>
 <tile id="98" type="royal_banner">
  <image width="20" height="24" source="things/royal_banner.png" />
 </tile>
 <tile id="99" type="gold_heap">
  <image width="32" height="22" source="things/gold_heap.png" />
 </tile>
 <tile id="100" type="marble_statue">
  <image width="18" height="37" source="things/marble_statue.png" />
 </tile>
 <tile id="101" type="marble_column">
  <image width="18" height="40" source="things/marble_column.png" />
 </tile>
 <tile id="102" type="cresset">
  <image width="18" height="39" source="things/cresset.png" />
 </tile>
 <tile id="103" type="petals">
  <image width="26" height="17" source="things/petals.png" />
 </tile>
 <tile id="104" type="portcullis">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="46" height="34" source="things/portcullis.png" />
 </tile>
 <tile id="105" type="portcullis_side">
  <properties>
   <property name="foot" type="int" value="24" />
  </properties>
  <image width="16" height="56" source="things/portcullis_side.png" />
 </tile>
 <tile id="106" type="boss_door">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="50" height="42" source="things/boss_door.png" />
 </tile>
 <tile id="107" type="lever">
  <image width="20" height="22" source="things/lever.png" />
 </tile>
 <tile id="108" type="plate">
  <image width="16" height="16" source="things/plate.png" />
 </tile>
 <tile id="109" type="push_crate">
  <image width="16" height="22" source="things/push_crate.png" />
 </tile>
 <tile id="110" type="cold_brazier">
  <image width="20" height="26" source="things/cold_brazier.png" />
 </tile>
 <tile id="111" type="lit_brazier">
  <image width="20" height="39" source="things/lit_brazier.png" />
 </tile>
 <tile id="112" type="portal">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="32" height="31" source="things/portal.png" />
 </tile>
 <tile id="113" type="exit_portal">
  <properties>
   <property name="foot" type="int" value="15" />
  </properties>
  <image width="32" height="31" source="things/exit_portal.png" />
 </tile>
 <tile id="114" type="fountain">
  <image width="28" height="33" source="things/fountain.png" />
 </tile>
 <tile id="115" type="spikes">
  <image width="16" height="16" source="things/spikes.png" />
 </tile>
 <tile id="116" type="pearl">
  <image width="16" height="20" source="things/pearl.png" />
 </tile>
 <tile id="117" type="crown">
  <image width="16" height="20" source="things/crown.png" />
 </tile>
 <tile id="118" type="elixir">
  <image width="16" height="22" source="things/elixir.png" />
 </tile>
 <tile id="119" type="coral_key">
  <image width="16" height="18" source="things/coral_key.png" />
 </tile>
 <tile id="120" type="bone_key">
  <image width="16" height="16" source="things/bone_key.png" />
 </tile>
 <tile id="121" type="ink_key">
  <image width="16" height="22" source="things/ink_key.png" />
 </tile>
 <tile id="122" type="crown_key">
  <image width="16" height="21" source="things/crown_key.png" />
 </tile>
 <tile id="123" type="forked_wick">
  <image width="16" height="22" source="things/forked_wick.png" />
 </tile>
 <tile id="124" type="powder_keg">
  <image width="16" height="22" source="things/powder_keg.png" />
 </tile>
 <tile id="125" type="harpoon_tip">
  <image width="16" height="22" source="things/harpoon_tip.png" />
 </tile>
 <tile id="126" type="whale_oil">
  <image width="16" height="21" source="things/whale_oil.png" />
 </tile>
 <tile id="127" type="heavy_claw">
  <image width="16" height="22" source="things/heavy_claw.png" />
 </tile>
 <tile id="128" type="long_pincer">
  <image width="16" height="22" source="things/long_pincer.png" />
 </tile>
 <tile id="129" type="leech_tooth">
  <image width="16" height="21" source="things/leech_tooth.png" />
 </tile>
 <tile id="130" type="riptide_pearl">
  <image width="16" height="21" source="things/riptide_pearl.png" />
 </tile>
 <tile id="131" type="echo_shell">
  <image width="16" height="18" source="things/echo_shell.png" />
 </tile>
 <tile id="132" type="maelstrom_conch">
  <image width="16" height="22" source="things/maelstrom_conch.png" />
 </tile>
 <tile id="133" type="storm_bell">
  <image width="16" height="22" source="things/storm_bell.png" />
 </tile>
 <tile id="134" type="ember_trail">
  <image width="16" height="21" source="things/ember_trail.png" />
 </tile>
 <tile id="135" type="eel_skin">
  <image width="16" height="21" source="things/eel_skin.png" />
 </tile>
 <tile id="136" type="ink_sac">
  <image width="16" height="22" source="things/ink_sac.png" />
 </tile>
 <tile id="137" type="mirror_shell">
  <image width="16" height="20" source="things/mirror_shell.png" />
 </tile>
 <tile id="138" type="barnacle_crust">
  <image width="16" height="21" source="things/barnacle_crust.png" />
 </tile>
 <tile id="139" type="second_wind">
  <image width="16" height="21" source="things/second_wind.png" />
 </tile>
 <tile id="140" type="tide_clock">
  <image width="16" height="22" source="things/tide_clock.png" />
 </tile>
 <tile id="141" type="spellbook_tide">
  <image width="16" height="22" source="things/spellbook_tide.png" />
 </tile>
 <tile id="142" type="spellbook_ember">
  <image width="16" height="22" source="things/spellbook_ember.png" />
 </tile>
 <tile id="143" type="archivist">
  <image width="60" height="65" source="things/archivist.png" />
 </tile>
 <tile id="144" type="ram_crab">
  <image width="38" height="30" source="things/ram_crab.png" />
 </tile>
 <tile id="145" type="sea_louse">
  <image width="20" height="18" source="things/sea_louse.png" />
 </tile>
 <tile id="146" type="puffer">
  <image width="22" height="29" source="things/puffer.png" />
 </tile>
 <tile id="147" type="nest">
  <image width="28" height="26" source="things/nest.png" />
 </tile>
 <tile id="148" type="snuffer">
  <image width="52" height="34" source="things/snuffer.png" />
 </tile>
 <tile id="149" type="archer">
  <image width="32" height="37" source="things/archer.png" />
 </tile>
 <tile id="150" type="shield_knight">
  <image width="30" height="41" source="things/shield_knight.png" />
 </tile>
 <tile id="151" type="bone_priest">
  <image width="36" height="42" source="things/bone_priest.png" />
 </tile>
 <tile id="152" type="lurker">
  <image width="34" height="36" source="things/lurker.png" />
 </tile>
 <tile id="153" type="mimic">
  <image width="18" height="20" source="things/mimic.png" />
 </tile>
 <tile id="154" type="shade">
  <image width="28" height="39" source="things/shade.png" />
 </tile>
 <tile id="155" type="breakwater">
  <image width="66" height="64" source="things/breakwater.png" />
 </tile>
 <tile id="156" type="undertow">
  <image width="48" height="67" source="things/undertow.png" />
 </tile>
 <tile id="157" type="hoard">
  <image width="42" height="38" source="things/hoard.png" />
 </tile>
 <tile id="158" type="gullet">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="78" height="56" source="things/gullet.png" />
 </tile>
 <tile id="159" type="cistern_window">
  <image width="18" height="24" source="things/cistern_window.png" />
 </tile>
 <tile id="160" type="crypt_window">
  <image width="16" height="24" source="things/crypt_window.png" />
 </tile>
 <tile id="161" type="library_window">
  <image width="16" height="24" source="things/library_window.png" />
 </tile>
 <tile id="162" type="throne_window">
  <image width="16" height="24" source="things/throne_window.png" />
 </tile>
 <tile id="163" type="oil_jar">
  <image width="16" height="24" source="things/oil_jar.png" />
 </tile>
 <tile id="164" type="whetstone">
  <image width="16" height="22" source="things/whetstone.png" />
 </tile>
 <tile id="165" type="sea_biscuit">
  <image width="16" height="21" source="things/sea_biscuit.png" />
 </tile>
 <tile id="166" type="sand_glass">
  <image width="16" height="22" source="things/sand_glass.png" />
 </tile>
 <tile id="167" type="lucky_doubloon">
  <image width="16" height="20" source="things/lucky_doubloon.png" />
 </tile>
 <tile id="168" type="pickling_jar">
  <image width="16" height="22" source="things/pickling_jar.png" />
 </tile>
 <tile id="169" type="brass_spyglass">
  <image width="16" height="22" source="things/brass_spyglass.png" />
 </tile>
 <tile id="170" type="merchants_scale">
  <image width="16" height="21" source="things/merchants_scale.png" />
 </tile>
 <tile id="171" type="ballast_stone">
  <image width="16" height="20" source="things/ballast_stone.png" />
 </tile>
 <tile id="172" type="blue_coral">
  <image width="16" height="21" source="things/blue_coral.png" />
 </tile>
 <tile id="173" type="kelp_wrap">
  <image width="16" height="21" source="things/kelp_wrap.png" />
 </tile>
 <tile id="174" type="tithe_box">
  <image width="16" height="21" source="things/tithe_box.png" />
 </tile>
 <tile id="175" type="flying_fish_fin">
  <image width="16" height="22" source="things/flying_fish_fin.png" />
 </tile>
 <tile id="176" type="limpet_plate">
  <image width="16" height="18" source="things/limpet_plate.png" />
 </tile>
 <tile id="177" type="sea_sponge">
  <image width="16" height="22" source="things/sea_sponge.png" />
 </tile>
 <tile id="178" type="remora">
  <image width="16" height="22" source="things/remora.png" />
 </tile>
 <tile id="179" type="nautilus_chamber">
  <image width="16" height="20" source="things/nautilus_chamber.png" />
 </tile>
 <tile id="180" type="sailfish_crest">
  <image width="16" height="19" source="things/sailfish_crest.png" />
 </tile>
 <tile id="181" type="urchin_coat">
  <image width="16" height="20" source="things/urchin_coat.png" />
 </tile>
 <tile id="182" type="shark_tooth">
  <image width="16" height="21" source="things/shark_tooth.png" />
 </tile>
 <tile id="183" type="razor_clam">
  <image width="16" height="21" source="things/razor_clam.png" />
 </tile>
 <tile id="184" type="hermit_shell">
  <image width="16" height="21" source="things/hermit_shell.png" />
 </tile>
 <tile id="185" type="cuttlebone">
  <image width="16" height="22" source="things/cuttlebone.png" />
 </tile>
 <tile id="186" type="chalk_stub">
  <image width="16" height="21" source="things/chalk_stub.png" />
 </tile>
 <tile id="187" type="flint_striker">
  <image width="16" height="20" source="things/flint_striker.png" />
 </tile>
 <tile id="188" type="wet_rag">
  <image width="16" height="22" source="things/wet_rag.png" />
 </tile>
 <tile id="189" type="ice_chip">
  <image width="16" height="20" source="things/ice_chip.png" />
 </tile>
 <tile id="190" type="amber_bead">
  <image width="16" height="21" source="things/amber_bead.png" />
 </tile>
 <tile id="191" type="puffer_spine">
  <image width="16" height="22" source="things/puffer_spine.png" />
 </tile>
 <tile id="192" type="leaky_flask">
  <image width="16" height="22" source="things/leaky_flask.png" />
 </tile>
 <tile id="193" type="fire_coral">
  <image width="16" height="22" source="things/fire_coral.png" />
 </tile>
 <tile id="194" type="bellows">
  <image width="16" height="22" source="things/bellows.png" />
 </tile>
 <tile id="195" type="tar_brush">
  <image width="16" height="22" source="things/tar_brush.png" />
 </tile>
 <tile id="196" type="rain_stick">
  <image width="16" height="22" source="things/rain_stick.png" />
 </tile>
 <tile id="197" type="storm_glass">
  <image width="16" height="22" source="things/storm_glass.png" />
 </tile>
 <tile id="198" type="copper_coil">
  <image width="16" height="21" source="things/copper_coil.png" />
 </tile>
 <tile id="199" type="iceberg_tip">
  <image width="16" height="21" source="things/iceberg_tip.png" />
 </tile>
 <tile id="200" type="winter_pearl">
  <image width="16" height="21" source="things/winter_pearl.png" />
 </tile>
 <tile id="201" type="black_ice">
  <image width="16" height="21" source="things/black_ice.png" />
 </tile>
 <tile id="202" type="sea_snake_fang">
  <image width="16" height="21" source="things/sea_snake_fang.png" />
 </tile>
 <tile id="203" type="plague_barnacle">
  <image width="16" height="21" source="things/plague_barnacle.png" />
 </tile>
 <tile id="204" type="copper_kettle">
  <image width="16" height="21" source="things/copper_kettle.png" />
 </tile>
 <tile id="205" type="alchemists_funnel">
  <image width="16" height="22" source="things/alchemists_funnel.png" />
 </tile>
 <tile id="206" type="bounty_poster">
  <image width="16" height="22" source="things/bounty_poster.png" />
 </tile>
 <tile id="207" type="ships_bell">
  <image width="16" height="22" source="things/ships_bell.png" />
 </tile>
 <tile id="208" type="cannonball">
  <image width="16" height="21" source="things/cannonball.png" />
 </tile>
 <tile id="209" type="swordfish_bill">
  <image width="16" height="22" source="things/swordfish_bill.png" />
 </tile>
 <tile id="210" type="tuning_fork">
  <image width="16" height="22" source="things/tuning_fork.png" />
 </tile>
 <tile id="211" type="salamander_scale">
  <image width="16" height="22" source="things/salamander_scale.png" />
 </tile>
 <tile id="212" type="brine_censer">
  <image width="16" height="22" source="things/brine_censer.png" />
 </tile>
 <tile id="213" type="chest_relic">
  <image width="16" height="21" source="things/chest_relic.png" />
 </tile>
 <tile id="214" type="boss_relic">
  <image width="16" height="20" source="things/boss_relic.png" />
 </tile>
 <tile id="215" type="random_weapon">
  <image width="16" height="22" source="things/random_weapon.png" />
 </tile>
 <tile id="216" type="krakens_eye">
  <image width="16" height="22" source="things/krakens_eye.png" />
 </tile>
 <tile id="217" type="leviathan_scale">
  <image width="16" height="22" source="things/leviathan_scale.png" />
 </tile>
 <tile id="218" type="tide_crown">
  <image width="16" height="20" source="things/tide_crown.png" />
 </tile>
 <tile id="219" type="phoenix_roe">
  <image width="16" height="22" source="things/phoenix_roe.png" />
 </tile>
 <tile id="220" type="hydra_polyp">
  <image width="16" height="22" source="things/hydra_polyp.png" />
 </tile>
 <tile id="221" type="thunder_egg">
  <image width="16" height="22" source="things/thunder_egg.png" />
 </tile>
 <tile id="222" type="glacier_heart">
  <image width="16" height="22" source="things/glacier_heart.png" />
 </tile>
 <tile id="223" type="glass_claw">
  <image width="16" height="22" source="things/glass_claw.png" />
 </tile>
 <tile id="224" type="drowned_boots">
  <image width="16" height="22" source="things/drowned_boots.png" />
 </tile>
 <tile id="225" type="blood_doubloon">
  <image width="16" height="22" source="things/blood_doubloon.png" />
 </tile>
 <tile id="226" type="albatross">
  <image width="16" height="22" source="things/albatross.png" />
 </tile>
 <tile id="227" type="hungry_idol">
  <image width="16" height="22" source="things/hungry_idol.png" />
 </tile>
 <tile id="228" type="cracked_lantern">
  <image width="16" height="21" source="things/cracked_lantern.png" />
 </tile>
 <tile id="229" type="powder_monkey">
  <image width="16" height="21" source="things/powder_monkey.png" />
 </tile>
 <tile id="230" type="sirens_comb">
  <image width="16" height="19" source="things/sirens_comb.png" />
 </tile>
 <tile id="231" type="anglers_lure">
  <image width="16" height="22" source="things/anglers_lure.png" />
 </tile>
 <tile id="232" type="moon_jelly">
  <image width="16" height="22" source="things/moon_jelly.png" />
 </tile>
 <tile id="233" type="black_pearl">
  <image width="16" height="21" source="things/black_pearl.png" />
 </tile>
 <tile id="234" type="smugglers_hood">
  <image width="16" height="22" source="things/smugglers_hood.png" />
 </tile>
 <tile id="235" type="eclipse_medal">
  <image width="16" height="21" source="things/eclipse_medal.png" />
 </tile>
 <tile id="236" type="fresnel_shard">
  <image width="16" height="21" source="things/fresnel_shard.png" />
 </tile>
 <tile id="237" type="glow_worm_jar">
  <image width="16" height="21" source="things/glow_worm_jar.png" />
 </tile>
 <tile id="238" type="sun_dial">
  <image width="16" height="22" source="things/sun_dial.png" />
 </tile>
 <tile id="239" type="wreckers_lamp">
  <image width="16" height="21" source="things/wreckers_lamp.png" />
 </tile>
 <tile id="240" type="noon_star">
  <image width="16" height="21" source="things/noon_star.png" />
 </tile>
 <tile id="241" type="signal_flag">
  <image width="16" height="22" source="things/signal_flag.png" />
 </tile>
 <tile id="242" type="shared_ration">
  <image width="16" height="20" source="things/shared_ration.png" />
 </tile>
 <tile id="243" type="lifebuoy">
  <image width="16" height="22" source="things/lifebuoy.png" />
 </tile>
 <tile id="244" type="bosuns_pipe">
  <image width="16" height="21" source="things/bosuns_pipe.png" />
 </tile>
 <tile id="245" type="tow_rope">
  <image width="16" height="22" source="things/tow_rope.png" />
 </tile>
 <tile id="246" type="twin_compass">
  <image width="16" height="22" source="things/twin_compass.png" />
 </tile>
 <tile id="247" type="figurehead">
  <image width="16" height="22" source="things/figurehead.png" />
 </tile>
 <tile id="248" type="mourning_veil">
  <image width="16" height="21" source="things/mourning_veil.png" />
 </tile>
 <tile id="249" type="grog_barrel">
  <image width="16" height="21" source="things/grog_barrel.png" />
 </tile>
 <tile id="250" type="sea_shanty">
  <image width="16" height="21" source="things/sea_shanty.png" />
 </tile>
 <tile id="251" type="cutlass">
  <image width="16" height="22" source="things/cutlass.png" />
 </tile>
 <tile id="252" type="trident">
  <image width="16" height="22" source="things/trident.png" />
 </tile>
 <tile id="253" type="anchor">
  <image width="16" height="22" source="things/anchor.png" />
 </tile>
 <tile id="254" type="mooring_maul">
  <image width="16" height="22" source="things/mooring_maul.png" />
 </tile>
 <tile id="255" type="urchin_knuckles">
  <image width="16" height="22" source="things/urchin_knuckles.png" />
 </tile>
 <tile id="256" type="eel_whip">
  <image width="16" height="22" source="things/eel_whip.png" />
 </tile>
 <tile id="257" type="chain_flail">
  <image width="16" height="22" source="things/chain_flail.png" />
 </tile>
 <tile id="258" type="oar">
  <image width="16" height="22" source="things/oar.png" />
 </tile>
 <tile id="259" type="harpoon_gun">
  <image width="16" height="22" source="things/harpoon_gun.png" />
 </tile>
 <tile id="260" type="blunderbuss">
  <image width="16" height="22" source="things/blunderbuss.png" />
 </tile>
 <tile id="261" type="lighthouse_lens">
  <image width="16" height="22" source="things/lighthouse_lens.png" />
 </tile>
 <tile id="262" type="sea_mine">
  <image width="16" height="22" source="things/sea_mine.png" />
 </tile>
 <tile id="263" type="lantern_turret">
  <image width="16" height="22" source="things/lantern_turret.png" />
 </tile>
 <tile id="264" type="oil_flask">
  <image width="16" height="22" source="things/oil_flask.png" />
 </tile>
 <tile id="265" type="frost_conch">
  <image width="16" height="22" source="things/frost_conch.png" />
 </tile>
 <tile id="266" type="bilge_pump">
  <image width="16" height="22" source="things/bilge_pump.png" />
 </tile>
</tileset>
