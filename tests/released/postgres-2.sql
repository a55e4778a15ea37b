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
CREATE TABLE sixes.pictures (
    table_id text NOT NULL,
    id text NOT NULL,
    kind text NOT NULL,
    data bytea NOT NULL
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
INSERT INTO sixes.commits VALUES ('2mvbcuwq2s', 1, 'gm', '#c16d5fc59779b7a0', 1798725933971, 2, '{"events":[{"type":"opened","pack":{"engine":"shoes","id":"shoes","name":"Roll for Shoes","about":"Start able to do anything, badly. Fail, learn, and grow a tree of ever odder skills.","credits":["Roll for Shoes by Ben Wray; extras and tables as collected at rollforshoes.com."],"tables":[{"name":"Body Parts","results":["Head","Left arm","Right arm","Torso","Left leg","Right leg"]},{"name":"Specific Body Parts","results":["Left ear","Left shoulder","Right shoulder","Left upper torso","Left hip","Right hip","Right ear","Left upper arm","Right upper arm","Right upper torso","Left thigh","Right thigh","Left eye","Left elbow","Right elbow","Left middle torso","Left knee","Right knee","Right eye","Left forearm","Right forearm","Right middle torso","Left shin/calf","Right shin/calf","Nose","Left wrist","Right wrist","Left lower torso","Left ankle","Right ankle","Mouth","Left hand","Right hand","Right lower torso","Left foot","Right foot"],"d66":true},{"name":"Description","results":["Adorable","Attractive","Bald","Bearded","Beefy","Bony","Bulky","Chiseled","Chubby","Clean","Creepy","Elderly","Filthy","Furry","Glamorous","Huge","Lanky","Muscular","Obese","Pasty","Petite","Scary","Shifty","Short","Slender","Slimy","Spiky","Stinky","Stylish","Sunburned","Tall","Tattooed","Tentacled","Tiny","Ugly","Voluptuous"],"d66":true},{"name":"Personality","results":["Annoying","Arrogant","Awkward","Bossy","Clumsy","Confident","Courageous","Demanding","Embarrassed","Enthusiastic","Evil","Excited","Fearless","Fidgety","Friendly","Grumpy","Judgmental","Kind","Lazy","Maniacal","Mean","Messy","Murderous","Nervous","Noisy","Optimistic","Quiet","Rowdy","Rude","Sad","Sarcastic","Selfish","Shy","Silly","Simple-Minded","Stubborn"],"d66":true}],"first_skill":"Do Anything"},"title":"La Cave à Fromage"}]}');
INSERT INTO sixes.commits VALUES ('2mvbcuwq2s', 2, 'gm', '#0b61ba326e4bbc93', 1798725933971, 2, '{"events":[{"type":"key-issued","seat":"gm","digest":"ba4a92e3f18859f9b0f597880dec9360","only":[]},{"type":"invite-issued","invite":"ZWV0RC1mOTq28Kb1","only":[]}]}');
INSERT INTO sixes.commits VALUES ('2mvbcuwq2s', 3, 's2', '#2196efc863bbdf55', 1798725934092, 2, '{"events":[{"type":"seat-taken","seat":"s2","name":"Zoë"},{"type":"key-issued","seat":"s2","digest":"747504a97d735efcd8784fc5f2491770","only":[]}]}');
INSERT INTO sixes.commits VALUES ('2mvbcuwq2s', 4, 's2', 'd419fcc9c2244c9091eae2cc836fa2a6', 1798725934109, 2, '{"events":[{"type":"shoes.joined","sheet":{"id":"3","name":"Zoë","seat":"s2","skills":[{"name":"Do Anything","level":1}]}}],"digest":"5399892bc7bbd0758da0cb5c2aefa41d"}');
INSERT INTO sixes.commits VALUES ('2mvbcuwq2s', 5, 'gm', '42ed39a9ce9c40ec8b04167959c2cb9b', 1798725934138, 2, '{"events":[{"type":"rule","option":"own-dice","value":"on"}],"digest":"b648345ca8163234e4dbf4c24a14d0b0"}');
INSERT INTO sixes.commits VALUES ('2mvbcuwq2s', 6, 'gm', '46e479d8f51540bdac29ad1ecd836fe1', 1798725934178, 2, '{"events":[{"type":"jotted","text":"The cheese is a fake","only":["gm"]}],"digest":"8246ce4651acb5eeccb90e1568803a8a"}');
INSERT INTO sixes.commits VALUES ('2mvbcuwq2s', 7, 's2', '2ee9bfab842145fb824bcad0a2ed86da', 1798725934202, 2, '{"events":[{"type":"shoes.rolled","id":"5","actor":{"who":"3","skill":"Do Anything","level":1,"faces":[6],"total":6,"earned":2},"outcome":"win","against":3,"action":"kick the door","opposition":{"number":3}}],"dice":"own","digest":"e46f01d5d829a9f03dd93e85f73ac277"}');
INSERT INTO sixes.commits VALUES ('2mvbcuwq2s', 8, 's2', '0491057216bd49048c55b6b2519a19ee', 1798725934231, 2, '{"events":[{"type":"shoes.learned","who":"3","advance":"5","skill":{"name":"Kicking","level":2,"parent":"Do Anything","origin":"kick the door"}}],"digest":"d73851cab55eb1711a8b7c42e933502a"}');
INSERT INTO sixes.commits VALUES ('2mvbcuwq2s', 9, 's2', '44bccef58cdd45b78a2d6632d7d1afe5', 1798725934250, 2, '{"events":[{"type":"chat","by":"Zoë","text":"🧀"}],"digest":"6305c89c2409a7d1707b3adf2d78bcf3"}');
INSERT INTO sixes.commits VALUES ('2mvbcuwq2s', 10, 'gm', '3b78ec9ecee949f589c289d4023da201', 1798725934262, 2, '{"events":[{"type":"shoes.status","who":"3","status":{"name":"Soaked","modifier":-1}}],"digest":"16f0f5d29ea7a0507012bda8cbaea9aa"}');
INSERT INTO sixes.commits VALUES ('2mvbcuwq2s', 11, 'gm', 'd554996a188d4635b393c71c72a5613d', 1798725934281, 2, '{"events":[{"type":"undone","by":"GM","change":8}],"digest":"f015346ae3563d83d3a9cad3223586a5"}');
INSERT INTO sixes.commits VALUES ('2mvbcuwq2s', 12, 'gm', 'b7626868c338414eabafade6b8cba2a1', 1798725934310, 2, '{"events":[{"type":"handout-written","handout":{"id":"gm~2","title":"Map","text":"A way in"},"only":["gm"]}],"digest":"e495193e1c541d8a523e92a8db574fea"}');
INSERT INTO sixes.commits VALUES ('2mvbcuwq2s', 13, 'gm', 'p', 1798725935017, 2, '{"events":[{"type":"handout-written","handout":{"id":"gm~2","title":"Map","text":"A way in","picture":"be21aef17f0baf04b1bf148f8a23bda4"},"only":["gm"]}],"digest":"f61097dbe61d3d8ba941d2621d5af456"}');
INSERT INTO sixes.host_keys OVERRIDING SYSTEM VALUE VALUES (1, '3eaaa0431253848fc8da1411ec97bfc0');
INSERT INTO sixes.pictures VALUES ('2mvbcuwq2s', 'be21aef17f0baf04b1bf148f8a23bda4', 'image/png', '\x89504e470d0a1a0a0000000d4948445200000002000000020802000000fdd49a730000001649444154789c63fccfc0c0c0c0c0c4c0c0c0c0c000000d1d01036ac29be90000000049454e44ae426082');
INSERT INTO sixes.tables VALUES ('2mvbcuwq2s', 'La Cave à Fromage', 'shoes');
INSERT INTO sixes.versions VALUES (1);
INSERT INTO sixes.versions VALUES (2);
SELECT pg_catalog.setval('sixes.host_keys_id_seq', 1, true);
ALTER TABLE ONLY sixes.commits
    ADD CONSTRAINT commits_pkey PRIMARY KEY (table_id, seq);
ALTER TABLE ONLY sixes.commits
    ADD CONSTRAINT commits_table_id_seat_key_key UNIQUE (table_id, seat, key);
ALTER TABLE ONLY sixes.host_keys
    ADD CONSTRAINT host_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY sixes.pictures
    ADD CONSTRAINT pictures_pkey PRIMARY KEY (table_id, id);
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
ALTER TABLE ONLY sixes.pictures
    ADD CONSTRAINT pictures_table_id_fkey FOREIGN KEY (table_id) REFERENCES sixes.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY sixes.presence
    ADD CONSTRAINT presence_table_id_fkey FOREIGN KEY (table_id) REFERENCES sixes.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY sixes.records
    ADD CONSTRAINT records_table_id_fkey FOREIGN KEY (table_id) REFERENCES sixes.tables(id) ON DELETE CASCADE;
