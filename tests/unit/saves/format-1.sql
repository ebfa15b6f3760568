-- A state folder's database, as the first release writes it. Never change this file.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE server (seed TEXT NOT NULL);
INSERT INTO server VALUES('0700000000000000000000000000000000000000000000000000000000000000');
CREATE TABLE players (key TEXT PRIMARY KEY, name TEXT NOT NULL, first_seen INTEGER NOT NULL, last_seen INTEGER NOT NULL);
INSERT INTO players VALUES('0100000000000000000000000000000000000000000000000000000000000000','Ada',1798779305,1798779305);
CREATE TABLE bans (key TEXT PRIMARY KEY, since INTEGER NOT NULL);
INSERT INTO bans VALUES('0200000000000000000000000000000000000000000000000000000000000000',1798779305);
CREATE TABLE runs (id TEXT PRIMARY KEY, game TEXT NOT NULL, format INTEGER NOT NULL, card TEXT NOT NULL,
                       body TEXT NOT NULL, checksum TEXT NOT NULL);
INSERT INTO runs VALUES('00000000000000a1','campaign',1,'{"code":9,"companions":0,"floor":0,"floor_title":"","members":[{"colour":3,"key":"0100000000000000000000000000000000000000000000000000000000000000","name":"\"Zoë\"\\"}],"mode":"campaign","name":"''); DROP TABLE runs; {} %s","open":true,"saved_at":0,"score":0,"seed":0,"seed_repeats":false}','{"carried_in":{"keys":[],"score":0},"difficulty":"normal","floor":{"checkpoint":[425984,32768],"fixtures":[[false,false,0,0],[true,true,0,0],[true,false,0,0]],"footprints":[[2,0]],"looted":[1,0],"monsters":[{"placed":1,"position":[1081344,32768],"wounds":458752}],"pickups":[{"item":"health_potion","owner":null,"position":[557056,32768]},{"item":"coin","owner":null,"position":[753664,32768]},{"item":"coin","owner":0,"position":[955428,28723]},{"item":"coin","owner":0,"position":[914203,28854]},{"item":"health_potion","owner":0,"position":[963400,28864]}],"slain":[1,0],"tiles":[]},"floor_began":0,"floor_file":"","floor_hash":3190432385936160412,"goods":{"keys":[],"score":15},"last_floor_took":0,"players":[{"carried_in":{"coins":0,"feats":{"dealt":0,"revivals":0,"score":0,"slain":0,"taken":0},"pack":[{"count":1,"item":"health_potion"}],"relics":[],"relics_picked":0},"for_sale":"","health":6553600,"kit":{"coins":1,"feats":{"dealt":3007,"revivals":0,"score":15,"slain":1,"taken":0},"pack":[{"count":1,"item":"health_potion"}],"relics":[],"relics_picked":0},"last_floor":{"dealt":0,"revivals":0,"score":0,"slain":0,"taken":0},"mana":6553600,"offer":[],"position":[367505,32768],"respawn_in":0,"shell":"lobster","shop_stocked":false}],"random":17418742259747381417,"run_began":0,"shelf":[],"tick":71,"wipes":0}','8c0052ea366b1c41749b9798c4cd10cd4a765bb7a850f41804c17362ed768cd8');
CREATE TABLE scores (game TEXT NOT NULL, names TEXT NOT NULL, difficulty TEXT NOT NULL, floor INTEGER NOT NULL,
                         score INTEGER NOT NULL, ticks INTEGER NOT NULL, at INTEGER NOT NULL, mode TEXT NOT NULL,
                         seed TEXT NOT NULL);
INSERT INTO scores VALUES('campaign','Ada','normal',5,1234,60000,1798779305,'campaign','0');
COMMIT;
PRAGMA application_id = 1114795627;
PRAGMA user_version = 1;
