CREATE SCHEMA sixes;
CREATE TABLE sixes.bin (
    table_id text NOT NULL,
    deleted bigint NOT NULL
);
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
CREATE TABLE sixes.labels (
    table_id text NOT NULL,
    length bigint NOT NULL,
    label text NOT NULL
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
INSERT INTO sixes.bin VALUES ('twtz39kpz2', 1798725941812);
INSERT INTO sixes.commits VALUES ('twtz39kpz2', 1, 'gm', '#5881daa2fe1f5980', 1798725940278, 2, '{"events":[{"type":"opened","pack":{"engine":"shoes","id":"shoes","name":"Roll for Shoes","about":"Start able to do anything, badly. Fail, learn, and grow a tree of ever odder skills.","credits":["Roll for Shoes by Ben Wray; extras and tables as collected at rollforshoes.com."],"tables":[{"name":"Body Parts","results":["Head","Left arm","Right arm","Torso","Left leg","Right leg"]},{"name":"Specific Body Parts","results":["Left ear","Left shoulder","Right shoulder","Left upper torso","Left hip","Right hip","Right ear","Left upper arm","Right upper arm","Right upper torso","Left thigh","Right thigh","Left eye","Left elbow","Right elbow","Left middle torso","Left knee","Right knee","Right eye","Left forearm","Right forearm","Right middle torso","Left shin/calf","Right shin/calf","Nose","Left wrist","Right wrist","Left lower torso","Left ankle","Right ankle","Mouth","Left hand","Right hand","Right lower torso","Left foot","Right foot"],"d66":true},{"name":"Description","results":["Adorable","Attractive","Bald","Bearded","Beefy","Bony","Bulky","Chiseled","Chubby","Clean","Creepy","Elderly","Filthy","Furry","Glamorous","Huge","Lanky","Muscular","Obese","Pasty","Petite","Scary","Shifty","Short","Slender","Slimy","Spiky","Stinky","Stylish","Sunburned","Tall","Tattooed","Tentacled","Tiny","Ugly","Voluptuous"],"d66":true},{"name":"Personality","results":["Annoying","Arrogant","Awkward","Bossy","Clumsy","Confident","Courageous","Demanding","Embarrassed","Enthusiastic","Evil","Excited","Fearless","Fidgety","Friendly","Grumpy","Judgmental","Kind","Lazy","Maniacal","Mean","Messy","Murderous","Nervous","Noisy","Optimistic","Quiet","Rowdy","Rude","Sad","Sarcastic","Selfish","Shy","Silly","Simple-Minded","Stubborn"],"d66":true},{"name":"What Happens Next","results":["Someone comes looking for you, and is not pleased","A stranger mistakes you for somebody important","An old rival is after the same thing","Someone small needs help with something large","An official asks to see your permit","A friend turns up at the worst moment","The way ahead is blocked","The floor is less solid than it looked","The lights go out","A door stands open that was shut before","The weather takes a sudden turn","You are not where you thought you were","Something that you carry breaks","Something of yours has gone missing","You find a thing that somebody badly wants back","A machine starts by itself","A parcel arrives with your name on it","The obvious tool is just out of reach","An animal takes an interest in you","Something has been following you","A crowd gathers, and expects a show","Somebody is running this way, and so is what they run from","Something asleep is about to wake","There are far more of them than you thought","There is much less time than you were told","Your last success has a side effect","Your last failure turns out to be useful","Someone calls in a favour","You are blamed for something, only partly unfairly","Two things need you at once","You overhear what you were not meant to","Someone has been lying to you","An enemy offers a deal","There is a short cut, with a catch","Help arrives, of the wrong kind","What you came for is right here, and guarded"],"d66":true}],"first_skill":"Do Anything"},"title":"La Cave à Fromage"}]}');
INSERT INTO sixes.commits VALUES ('twtz39kpz2', 2, 'gm', '#3d58ba8ca145c25e', 1798725940278, 2, '{"events":[{"type":"key-issued","seat":"gm","digest":"edf0a4be09612eb793d70669ad0e32d1","only":[]},{"type":"invite-issued","invite":"WcRyrxHzSxm0d_AE","only":[]}]}');
INSERT INTO sixes.commits VALUES ('twtz39kpz2', 3, 's2', '#c68fff987a999cb3', 1798725940397, 2, '{"events":[{"type":"seat-taken","seat":"s2","name":"Zoë"},{"type":"key-issued","seat":"s2","digest":"c8f092a801002c71a0974bc47c86c43a","only":[]}]}');
INSERT INTO sixes.commits VALUES ('twtz39kpz2', 4, 's2', '1c372cc89bb14f82ba776fd4838370c2', 1798725940427, 2, '{"events":[{"type":"shoes.joined","sheet":{"id":"3","name":"Zoë","seat":"s2","skills":[{"name":"Do Anything","level":1}]}}],"digest":"5399892bc7bbd0758da0cb5c2aefa41d"}');
INSERT INTO sixes.commits VALUES ('twtz39kpz2', 5, 'gm', '0dcac8dcd5364d6d9be9c55f4c86f944', 1798725940456, 2, '{"events":[{"type":"rule","option":"own-dice","value":"on"}],"digest":"b648345ca8163234e4dbf4c24a14d0b0"}');
INSERT INTO sixes.commits VALUES ('twtz39kpz2', 6, 'gm', 'cc52491f4ecd42439a495601f9dc952e', 1798725940483, 2, '{"events":[{"type":"jotted","text":"The cheese is a fake","only":["gm"]}],"digest":"8246ce4651acb5eeccb90e1568803a8a"}');
INSERT INTO sixes.commits VALUES ('twtz39kpz2', 7, 's2', 'c913d9962b7e456b8f2e021945b61f31', 1798725940517, 2, '{"events":[{"type":"shoes.rolled","id":"5","actor":{"who":"3","skill":"Do Anything","level":1,"faces":[6],"total":6,"earned":2},"outcome":"win","against":3,"action":"kick the door","opposition":{"number":3}}],"dice":"own","digest":"e46f01d5d829a9f03dd93e85f73ac277"}');
INSERT INTO sixes.commits VALUES ('twtz39kpz2', 8, 's2', 'b41b0ca3c12140d2ba5ebfbf268e5e94', 1798725940542, 2, '{"events":[{"type":"shoes.learned","who":"3","advance":"5","skill":{"name":"Kicking","level":2,"parent":"Do Anything","origin":"kick the door"}}],"digest":"d73851cab55eb1711a8b7c42e933502a"}');
INSERT INTO sixes.commits VALUES ('twtz39kpz2', 9, 's2', 'a72cf151700f4b0dbd290f095aeefcc2', 1798725940570, 2, '{"events":[{"type":"chat","by":"Zoë","text":"🧀"}],"digest":"6305c89c2409a7d1707b3adf2d78bcf3"}');
INSERT INTO sixes.commits VALUES ('twtz39kpz2', 10, 'gm', '7ab8935f7e0c47a49f9daef5188d4b46', 1798725940598, 2, '{"events":[{"type":"shoes.status","who":"3","status":{"name":"Soaked","modifier":-1}}],"digest":"16f0f5d29ea7a0507012bda8cbaea9aa"}');
INSERT INTO sixes.commits VALUES ('twtz39kpz2', 11, 'gm', 'fb9add20dc724af6b68aac7a31ed07d5', 1798725940614, 2, '{"events":[{"type":"undone","by":"GM","change":8}],"digest":"f015346ae3563d83d3a9cad3223586a5"}');
INSERT INTO sixes.commits VALUES ('twtz39kpz2', 12, 'gm', 'bcd1386cf6a64181885776253ea978ea', 1798725940632, 2, '{"events":[{"type":"handout-written","handout":{"id":"gm~2","title":"Map","text":"A way in"},"only":["gm"]}],"digest":"e495193e1c541d8a523e92a8db574fea"}');
INSERT INTO sixes.commits VALUES ('twtz39kpz2', 13, 'gm', 'p', 1798725941021, 2, '{"events":[{"type":"handout-written","handout":{"id":"gm~2","title":"Map","text":"A way in","picture":"be21aef17f0baf04b1bf148f8a23bda4"},"only":["gm"]}],"digest":"f61097dbe61d3d8ba941d2621d5af456"}');
INSERT INTO sixes.host_keys OVERRIDING SYSTEM VALUE VALUES (1, '231327008608a6bac4d660c4e23fc8cb');
INSERT INTO sixes.labels VALUES ('twtz39kpz2', 13, '{"length":13,"summary":{"title":"La Cave à Fromage","game_name":"Roll for Shoes","at":1798725940598,"characters":["Zoë"],"evenings":1,"rolls":1,"own_pack":false},"holders":{"edf0a4be09612eb793d70669ad0e32d1":{"id":"gm","name":"GM","role":"gm"},"c8f092a801002c71a0974bc47c86c43a":{"id":"s2","name":"Zoë","role":"player"}}}');
INSERT INTO sixes.pictures VALUES ('twtz39kpz2', 'be21aef17f0baf04b1bf148f8a23bda4', 'image/png', '\x89504e470d0a1a0a0000000d4948445200000002000000020802000000fdd49a730000001649444154789c63fccfc0c0c0c0c0c4c0c0c0c0c000000d1d01036ac29be90000000049454e44ae426082');
INSERT INTO sixes.tables VALUES ('twtz39kpz2', 'La Cave à Fromage', 'shoes');
INSERT INTO sixes.versions VALUES (1);
INSERT INTO sixes.versions VALUES (2);
INSERT INTO sixes.versions VALUES (3);
SELECT pg_catalog.setval('sixes.host_keys_id_seq', 1, true);
ALTER TABLE ONLY sixes.bin
    ADD CONSTRAINT bin_pkey PRIMARY KEY (table_id);
ALTER TABLE ONLY sixes.commits
    ADD CONSTRAINT commits_pkey PRIMARY KEY (table_id, seq);
ALTER TABLE ONLY sixes.commits
    ADD CONSTRAINT commits_table_id_seat_key_key UNIQUE (table_id, seat, key);
ALTER TABLE ONLY sixes.host_keys
    ADD CONSTRAINT host_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY sixes.labels
    ADD CONSTRAINT labels_pkey PRIMARY KEY (table_id);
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
ALTER TABLE ONLY sixes.bin
    ADD CONSTRAINT bin_table_id_fkey FOREIGN KEY (table_id) REFERENCES sixes.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY sixes.commits
    ADD CONSTRAINT commits_table_id_fkey FOREIGN KEY (table_id) REFERENCES sixes.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY sixes.labels
    ADD CONSTRAINT labels_table_id_fkey FOREIGN KEY (table_id) REFERENCES sixes.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY sixes.pictures
    ADD CONSTRAINT pictures_table_id_fkey FOREIGN KEY (table_id) REFERENCES sixes.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY sixes.presence
    ADD CONSTRAINT presence_table_id_fkey FOREIGN KEY (table_id) REFERENCES sixes.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY sixes.records
    ADD CONSTRAINT records_table_id_fkey FOREIGN KEY (table_id) REFERENCES sixes.tables(id) ON DELETE CASCADE;
