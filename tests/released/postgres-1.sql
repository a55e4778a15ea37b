CREATE SCHEMA sixes;
CREATE TABLE sixes.commits (
    table_id text NOT NULL,
    seq bigint NOT NULL,
    seat text NOT NULL,
    key text NOT NULL,
    at bigint NOT NULL,
    format integer NOT NULL,
    body text NOT NULL
);
CREATE TABLE sixes.host_keys (
    id bigint NOT NULL,
    digest text NOT NULL
);
ALTER TABLE sixes.host_keys ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME sixes.host_keys_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE UNLOGGED TABLE sixes.presence (
    table_id text NOT NULL,
    process text NOT NULL,
    seats text NOT NULL,
    until timestamp with time zone NOT NULL
);
CREATE TABLE sixes.records (
    key text NOT NULL COLLATE pg_catalog."C",
    table_id text NOT NULL,
    value text NOT NULL
);
CREATE TABLE sixes.tables (
    id text NOT NULL,
    title text NOT NULL,
    game text NOT NULL
);
CREATE TABLE sixes.versions (
    version integer NOT NULL
);
INSERT INTO sixes.commits VALUES ('krdu5cmww9', 1, 'gm', '#295b15e27f3da778', 1798725928902, 1, '{"events":[{"type":"opened","pack":{"engine":"shoes","id":"shoes","name":"Roll for Shoes","about":"Start able to do anything, badly. Fail, learn, and grow a tree of ever odder skills.","credits":["Roll for Shoes by Ben Wray; extras and tables as collected at rollforshoes.com."],"tables":[{"name":"Body Parts","results":["Head","Left arm","Right arm","Torso","Left leg","Right leg"]},{"name":"Specific Body Parts","results":["Left ear","Left shoulder","Right shoulder","Left upper torso","Left hip","Right hip","Right ear","Left upper arm","Right upper arm","Right upper torso","Left thigh","Right thigh","Left eye","Left elbow","Right elbow","Left middle torso","Left knee","Right knee","Right eye","Left forearm","Right forearm","Right middle torso","Left shin/calf","Right shin/calf","Nose","Left wrist","Right wrist","Left lower torso","Left ankle","Right ankle","Mouth","Left hand","Right hand","Right lower torso","Left foot","Right foot"],"d66":true},{"name":"Description","results":["Adorable","Attractive","Bald","Bearded","Beefy","Bony","Bulky","Chiseled","Chubby","Clean","Creepy","Elderly","Filthy","Furry","Glamorous","Huge","Lanky","Muscular","Obese","Pasty","Petite","Scary","Shifty","Short","Slender","Slimy","Spiky","Stinky","Stylish","Sunburned","Tall","Tattooed","Tentacled","Tiny","Ugly","Voluptuous"],"d66":true},{"name":"Personality","results":["Annoying","Arrogant","Awkward","Bossy","Clumsy","Confident","Courageous","Demanding","Embarrassed","Enthusiastic","Evil","Excited","Fearless","Fidgety","Friendly","Grumpy","Judgmental","Kind","Lazy","Maniacal","Mean","Messy","Murderous","Nervous","Noisy","Optimistic","Quiet","Rowdy","Rude","Sad","Sarcastic","Selfish","Shy","Silly","Simple-Minded","Stubborn"],"d66":true}],"first_skill":"Do Anything"},"title":"La Cave à Fromage"}]}');
INSERT INTO sixes.commits VALUES ('krdu5cmww9', 2, 'gm', '#c75ac9e3985a2f48', 1798725928903, 1, '{"events":[{"type":"key-issued","seat":"gm","digest":"4ee167fc4075cdd74bc3394561908b0d","only":"host"},{"type":"invite-issued","invite":"0k3B_Sxv0Fn0WkHR","only":"host"}]}');
INSERT INTO sixes.commits VALUES ('krdu5cmww9', 3, 's2', '#a33b268e980b990f', 1798725929012, 1, '{"events":[{"type":"seat-taken","seat":"s2","name":"Zoë"},{"type":"key-issued","seat":"s2","digest":"5afcaccfda2a339bf75261c12b507a7b","only":"host"}]}');
INSERT INTO sixes.commits VALUES ('krdu5cmww9', 4, 's2', '19946242a9374ed3b581cc3033450000', 1798725929024, 1, '{"events":[{"type":"shoes.joined","sheet":{"id":"3","name":"Zoë","seat":"s2","skills":[{"name":"Do Anything","level":1}]}}],"digest":"5399892bc7bbd0758da0cb5c2aefa41d"}');
INSERT INTO sixes.commits VALUES ('krdu5cmww9', 5, 'gm', '7fd641037d3249fb9b38314724dcda79', 1798725929050, 1, '{"events":[{"type":"rule","option":"own-dice","value":"on"}],"digest":"b648345ca8163234e4dbf4c24a14d0b0"}');
INSERT INTO sixes.commits VALUES ('krdu5cmww9', 6, 'gm', '547695aa8827490c835499e5bef492af', 1798725929067, 1, '{"events":[{"type":"jotted","text":"The cheese is a fake","only":"gm"}],"digest":"8246ce4651acb5eeccb90e1568803a8a"}');
INSERT INTO sixes.commits VALUES ('krdu5cmww9', 7, 's2', '19075c33f414429d9e554a12a9fc598a', 1798725929113, 1, '{"events":[{"type":"shoes.rolled","id":"5","actor":{"who":"3","skill":"Do Anything","level":1,"faces":[6],"total":6,"earned":2},"outcome":"win","against":3,"action":"kick the door","opposition":{"number":3}}],"dice":"own","digest":"e46f01d5d829a9f03dd93e85f73ac277"}');
INSERT INTO sixes.commits VALUES ('krdu5cmww9', 8, 's2', 'ed4b86e14d0c419586fac41853a17a5e', 1798725929127, 1, '{"events":[{"type":"shoes.learned","who":"3","advance":"5","skill":{"name":"Kicking","level":2,"parent":"Do Anything","origin":"kick the door"}}],"digest":"d73851cab55eb1711a8b7c42e933502a"}');
INSERT INTO sixes.commits VALUES ('krdu5cmww9', 9, 's2', 'b82db0f4bd594937a739e9f7dfc4c4cd', 1798725929155, 1, '{"events":[{"type":"chat","by":"Zoë","text":"🧀"}],"digest":"6305c89c2409a7d1707b3adf2d78bcf3"}');
INSERT INTO sixes.commits VALUES ('krdu5cmww9', 10, 'gm', '389a7190927340afa60019912576fce8', 1798725929188, 1, '{"events":[{"type":"shoes.status","who":"3","status":{"name":"Soaked","modifier":-1}}],"digest":"16f0f5d29ea7a0507012bda8cbaea9aa"}');
INSERT INTO sixes.commits VALUES ('krdu5cmww9', 11, 'gm', '59d5f262c2fe4c298fe996d9a9f91eec', 1798725929205, 1, '{"events":[{"type":"undone","by":"GM","change":8,"text":"Zoë now has -1 Soaked."}],"digest":"f015346ae3563d83d3a9cad3223586a5"}');
INSERT INTO sixes.commits VALUES ('an9qxsm3jw', 1, 'gm', '#bda113f321202504', 1798725929229, 1, '{"events":[{"type":"opened","pack":{"engine":"minimald6","id":"d6ringer","name":"minimal d6ringer","about":"A western of staredowns, crooked poker and six-shooters, on three dice or fewer.","credits":["minimal d6ringer © 2018 Bruno Bord, CC BY-SA; its duel owes its shape to the article “Western: Showdowns”.","minimald6 by Norbert G. Matausch, CC BY-SA 4.0."],"stats":["strong","nimble","lucky","intense"],"aliases":{"deft":"nimble"},"classes":[{"name":"Bounty Hunter","specials":["a rolled-up \"wanted\" poster","a dark past","keen eyes"]},{"name":"Outlaw","specials":["a hidden stash","outta jail in no time","dynamite"]},{"name":"Con Artist","specials":["trick deck of cards","concealed sleeve-gun","wigs and fake mustaches"]},{"name":"Gambler","specials":["trick deck of cards","cane swords","a rich family"]},{"name":"Gold-digger","specials":["the map to an [abandoned] mine","pickaxe/shovel","small gold nuggets"]},{"name":"Warrior/Hunter","specials":["a tomahawk","a fine bow and arrows","a fast horse","a sharp knife","a scalp"],"option":"native-classes"},{"name":"Shaman","specials":["[animal] is my totem","a protection amulet against [situation]","a good medicine"],"option":"native-classes"}],"class_options":[{"name":"native-classes","label":"Native classes","about":"Adds Warrior/Hunter and Shaman, which the author marks as optional and unfinished."}],"common":["a fast horse","a flask of whisky","a revenge to take","once was a slave","acrobatic riding","I know this guy"],"once":["[animal] is my totem"],"equipment":["regular clothes","a six-shot revolver and/or a rifle","a fistful of dollars"],"duel":{"staredown":"intense","draw":"nimble"},"poker":{"hand":["lucky","intense"],"cheat":"nimble"},"gunfight":{"shot":"nimble"}},"title":"minimal d6ringer"}]}');
INSERT INTO sixes.commits VALUES ('an9qxsm3jw', 2, 'gm', '#e5b4c817d8472535', 1798725929229, 1, '{"events":[{"type":"key-issued","seat":"gm","digest":"85851fbc24ac48650e5138f30cb7bbc9","only":"host"},{"type":"invite-issued","invite":"7_NBjb7fb4HTzP5q","only":"host"}]}');
INSERT INTO sixes.commits VALUES ('an9qxsm3jw', 3, 's2', '#5933d1920edc9109', 1798725929281, 1, '{"events":[{"type":"seat-taken","seat":"s2","name":"Doc"},{"type":"key-issued","seat":"s2","digest":"c506af3a8705b08e9a689ce45cd64644","only":"host"}]}');
INSERT INTO sixes.commits VALUES ('an9qxsm3jw', 4, 's3', '#f22b0b9aa06cdcfe', 1798725929303, 1, '{"events":[{"type":"seat-taken","seat":"s3","name":"Kate"},{"type":"key-issued","seat":"s3","digest":"d2514814061c2c4141faa2afe9280d92","only":"host"}]}');
INSERT INTO sixes.commits VALUES ('an9qxsm3jw', 5, 's2', '5970025304af40a786d9df5d733bd737', 1798725929319, 1, '{"events":[{"type":"d6.arrived","sheet":{"id":"4","name":"Doc","seat":"s2","stats":{"strong":4,"nimble":3,"lucky":5,"intense":1},"health":3,"max_health":3}}],"dice":"rolled","digest":"0055a817c39929aab8cd0823e11a0ba9"}');
INSERT INTO sixes.commits VALUES ('an9qxsm3jw', 6, 's2', '8330d6a0e1e24a19804dbf5db7bc2d5e', 1798725929336, 1, '{"events":[{"type":"d6.became","who":"4","calling":"Gambler","specials":["cane swords","a rich family"]}],"digest":"6edadb13619d05af8506e91ea182f111"}');
INSERT INTO sixes.commits VALUES ('an9qxsm3jw', 7, 's3', '710ae82e5273488cb71068ec9a7c3142', 1798725929353, 1, '{"events":[{"type":"d6.arrived","sheet":{"id":"6","name":"Kate","seat":"s3","stats":{"strong":3,"nimble":5,"lucky":6,"intense":6},"health":3,"max_health":3}}],"dice":"rolled","digest":"e183165cea944b6bc19e7e105ddce023"}');
INSERT INTO sixes.commits VALUES ('an9qxsm3jw', 8, 's3', '2cae4531715a422c8547d83550429f7b', 1798725929374, 1, '{"events":[{"type":"d6.became","who":"6","calling":"Gambler","specials":["cane swords","a rich family"]}],"digest":"6edadb13619d05af8506e91ea182f111"}');
INSERT INTO sixes.commits VALUES ('an9qxsm3jw', 9, 'gm', '4fa6b65b681b461a99b84b78c17856da', 1798725929396, 1, '{"events":[{"type":"poker.began","id":"8","members":["4","6"],"stake":2}],"digest":"a716bbfc80e3117a8c27bd263daafa66"}');
INSERT INTO sixes.commits VALUES ('an9qxsm3jw', 10, 's2', '56d3b1535b3d43fda4ce1b91fb5f81f1', 1798725929414, 1, '{"events":[{"type":"poker.played","who":"4","state":"dealt"},{"type":"poker.hand","who":"4","faces":[5,5,4],"only":"s2"}],"dice":"rolled","digest":"f96c94f287038f69433b5a9a75965408"}');
INSERT INTO sixes.commits VALUES ('an9qxsm3jw', 11, 's3', '0c961d48093c420280a2d316cb42e27c', 1798725929430, 1, '{"events":[{"type":"poker.played","who":"6","state":"dealt"},{"type":"poker.hand","who":"6","faces":[5,2,4],"only":"s3"}],"dice":"rolled","digest":"f96c94f287038f69433b5a9a75965408"}');
INSERT INTO sixes.host_keys OVERRIDING SYSTEM VALUE VALUES (1, 'cafa731426bf53f8b8fe07ccc6f7b60b');
INSERT INTO sixes.tables VALUES ('krdu5cmww9', 'La Cave à Fromage', 'shoes');
INSERT INTO sixes.tables VALUES ('an9qxsm3jw', 'minimal d6ringer', 'd6ringer');
INSERT INTO sixes.versions VALUES (1);
SELECT pg_catalog.setval('sixes.host_keys_id_seq', 1, true);
ALTER TABLE ONLY sixes.commits
    ADD CONSTRAINT commits_pkey PRIMARY KEY (table_id, seq);
ALTER TABLE ONLY sixes.commits
    ADD CONSTRAINT commits_table_id_seat_key_key UNIQUE (table_id, seat, key);
ALTER TABLE ONLY sixes.host_keys
    ADD CONSTRAINT host_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY sixes.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (table_id, process);
ALTER TABLE ONLY sixes.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (key);
ALTER TABLE ONLY sixes.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (id);
ALTER TABLE ONLY sixes.versions
    ADD CONSTRAINT versions_pkey PRIMARY KEY (version);
ALTER TABLE ONLY sixes.commits
    ADD CONSTRAINT commits_table_id_fkey FOREIGN KEY (table_id) REFERENCES sixes.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY sixes.presence
    ADD CONSTRAINT presence_table_id_fkey FOREIGN KEY (table_id) REFERENCES sixes.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY sixes.records
    ADD CONSTRAINT records_table_id_fkey FOREIGN KEY (table_id) REFERENCES sixes.tables(id) ON DELETE CASCADE;
