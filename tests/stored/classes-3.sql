SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.foldlab_activities (
    id integer NOT NULL,
    class_id integer NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    title text NOT NULL,
    link text NOT NULL,
    student_link text NOT NULL,
    due double precision,
    attempt text NOT NULL,
    full_points double precision,
    turns integer NOT NULL,
    edition integer DEFAULT 1 NOT NULL,
    pool json
);
CREATE SEQUENCE public.foldlab_activities_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.foldlab_activities_id_seq OWNED BY public.foldlab_activities.id;
CREATE TABLE public.foldlab_answers (
    id integer NOT NULL,
    student_id integer NOT NULL,
    lesson text NOT NULL,
    key text NOT NULL,
    question integer NOT NULL,
    text text NOT NULL,
    is_draft boolean NOT NULL,
    claims_met boolean,
    is_met boolean,
    made bigint NOT NULL,
    received double precision NOT NULL,
    revision integer NOT NULL
);
CREATE SEQUENCE public.foldlab_answers_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.foldlab_answers_id_seq OWNED BY public.foldlab_answers.id;
CREATE TABLE public.foldlab_classes (
    id integer NOT NULL,
    name text NOT NULL,
    code text NOT NULL,
    secret_hash text NOT NULL,
    is_open boolean NOT NULL,
    created double precision NOT NULL,
    teacher_seen double precision NOT NULL,
    kept_until double precision NOT NULL,
    revision integer NOT NULL,
    activity_id integer,
    pace text NOT NULL,
    step integer NOT NULL,
    is_paused boolean NOT NULL,
    paced double precision NOT NULL,
    projector json NOT NULL
);
CREATE SEQUENCE public.foldlab_classes_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.foldlab_classes_id_seq OWNED BY public.foldlab_classes.id;
CREATE TABLE public.foldlab_progress (
    student_id integer NOT NULL,
    activity_id integer NOT NULL,
    step integer NOT NULL,
    furthest integer NOT NULL,
    turn integer,
    network json
);
CREATE TABLE public.foldlab_student_secrets (
    id integer NOT NULL,
    student_id integer NOT NULL,
    secret_hash text NOT NULL,
    is_admitted boolean NOT NULL
);
CREATE SEQUENCE public.foldlab_student_secrets_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.foldlab_student_secrets_id_seq OWNED BY public.foldlab_student_secrets.id;
CREATE TABLE public.foldlab_students (
    id integer NOT NULL,
    class_id integer NOT NULL,
    name text NOT NULL,
    listed_name text NOT NULL,
    ids json NOT NULL,
    joined double precision,
    active double precision,
    activity_id integer,
    is_hand_raised boolean NOT NULL,
    size integer NOT NULL,
    revision integer NOT NULL,
    network_revision integer NOT NULL
);
CREATE SEQUENCE public.foldlab_students_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.foldlab_students_id_seq OWNED BY public.foldlab_students.id;
CREATE TABLE public.foldlab_submissions (
    student_id integer NOT NULL,
    activity_id integer NOT NULL,
    link text NOT NULL,
    answers json,
    received double precision,
    mark json,
    is_checked boolean NOT NULL,
    points json NOT NULL,
    comment text NOT NULL,
    is_comment_sent boolean NOT NULL,
    later json,
    is_returned boolean NOT NULL
);
CREATE TABLE public.foldlab_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.foldlab_votes (
    id integer NOT NULL,
    class_id integer NOT NULL,
    kind text NOT NULL,
    block json NOT NULL,
    symbols json NOT NULL,
    created double precision NOT NULL,
    round integer NOT NULL,
    shown text NOT NULL,
    is_closed boolean NOT NULL
);
CREATE SEQUENCE public.foldlab_votes_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.foldlab_votes_id_seq OWNED BY public.foldlab_votes.id;
ALTER TABLE ONLY public.foldlab_activities ALTER COLUMN id SET DEFAULT nextval('public.foldlab_activities_id_seq'::regclass);
ALTER TABLE ONLY public.foldlab_answers ALTER COLUMN id SET DEFAULT nextval('public.foldlab_answers_id_seq'::regclass);
ALTER TABLE ONLY public.foldlab_classes ALTER COLUMN id SET DEFAULT nextval('public.foldlab_classes_id_seq'::regclass);
ALTER TABLE ONLY public.foldlab_student_secrets ALTER COLUMN id SET DEFAULT nextval('public.foldlab_student_secrets_id_seq'::regclass);
ALTER TABLE ONLY public.foldlab_students ALTER COLUMN id SET DEFAULT nextval('public.foldlab_students_id_seq'::regclass);
ALTER TABLE ONLY public.foldlab_votes ALTER COLUMN id SET DEFAULT nextval('public.foldlab_votes_id_seq'::regclass);
INSERT INTO public.foldlab_activities VALUES (1, 1, 'lesson', '25fd099b1c8f037c', 'Rings', '/sheet?worksheet=1#text=eJxdkEFrAjEQhe_zKwYrntzFLS2lAfFQpD1bwUMtmmanm2BMbDLLsoj_vVm12vY2vJn33vBlWQZs2JLAmXFVhJI-ZW05Ciwly3HoxIE2ZUluXIDyjoO3aft20oZowztkKQXmoUXDQ2wMa-w3q6KfA6zX66-aIhvvQMaNwIU2Sk9AuthQiAIQM9xH2QqcaxOHGEylWSCHmlKUTvrr9Gk2nR8Qb87jH4_kQ1dybHL19oPCqefFN7iVrv2pEnhX5PfwK_Fia4JhpvN_vYVuJ0uX5KULJK1te7Chq2nnjevo3F7sSqcrchWdAp6JkTUFyiFtkvyPVeWlFbjnBGUllaqDVCl9lD_m-QGit3XHSuAZ-cOAdl7pcTEaHQu_AUmRiwc.end', '/sheet?worksheet=1#text=eJxdj0FrwzAMhe_6FaKUnRbT7jZD6XE7j0IvhUZztNjMlTdbIeTfz0lGB7uJ7_E99JqmAQ0a2eJbkL5Axx80RC0WO1I65Bk--NB1LIc9uCSaUywWGlxhPWKGptbAKU8Y9BHHoB6343W_NQBt234PXDQkASqfFs8-OH8EkjJyXooKTRZPPpS_m3QWF1uG2zvn1X1NI95IpuM9HXNQ5d_qzdlPx4tUfJHMFOO0ga8UZF7zZHZ3yfmasfS8ai-sqJ4zG6hJxf_X9YmiBUStO67k3JDJ1Td35tmYpfQHElRoNQ.end', NULL, 'last', NULL, 0, 1, NULL);
INSERT INTO public.foldlab_activities VALUES (2, 1, 'assignment', '/playground Fold it', 'Fold it', '/playground?data=xor&hidden=1&title=Fold%20it&goal=test_accuracy%3E%3D0.9&lock=data', '/playground?data=xor&hidden=1&title=Fold%20it&goal=test_accuracy%3E%3D0.9&lock=data', NULL, 'last', NULL, 0, 2, NULL);
INSERT INTO public.foldlab_activities VALUES (3, 1, 'together', '/playground Together: Layer widths', 'Together: Layer widths', '/trials?data=xor&epoch=5&seeds=1&vary=hidden&values=2;4', '', NULL, 'last', NULL, 2, 2, NULL);
INSERT INTO public.foldlab_activities VALUES (4, 1, 'lesson', '/neuron', 'One neuron is a tilted plane', '/neuron', '/neuron', NULL, 'last', NULL, 0, 2, NULL);
INSERT INTO public.foldlab_activities VALUES (5, 1, 'lesson', '/teach', 'Your own project', '/teach', '/teach', NULL, 'last', NULL, 0, 2, '{"shared": ["23bc5ad2f9b2", "3b5487d77a5d", "8d6bb3c5fd46", "d090d5339c97", "d32524ce02c5", "d7dfb6d9ed79"], "left_out": ["8d6bb3c5fd46"]}');
INSERT INTO public.foldlab_answers VALUES (1, 1, '25fd099b1c8f037c', 'try-7', 1, '2', false, NULL, NULL, 7, 1798884458.9439683, 3);
INSERT INTO public.foldlab_answers VALUES (2, 1, '25fd099b1c8f037c', 'draft 3', 3, 'Private answer', true, NULL, NULL, 8, 1798884458.9502573, 4);
INSERT INTO public.foldlab_answers VALUES (3, 1, '25fd099b1c8f037c', 'try-9', 4, '?hidden=7&epoch=100', false, true, true, 9, 1798884458.9547849, 5);
INSERT INTO public.foldlab_answers VALUES (4, 2, '25fd099b1c8f037c', 'try-10', 1, '2', false, NULL, NULL, 10, 1798884459.084025, 2);
INSERT INTO public.foldlab_answers VALUES (5, 2, '25fd099b1c8f037c', 'try-11', 1, '1', false, NULL, NULL, 11, 1798884459.0846653, 2);
INSERT INTO public.foldlab_answers VALUES (6, 2, '25fd099b1c8f037c', 'draft 2', 2, '41.5', true, NULL, NULL, 12, 1798884459.0893104, 3);
INSERT INTO public.foldlab_answers VALUES (7, 1, '/neuron', 'try-6', 5, '7', false, NULL, NULL, 6, 1798892609.4967437, 15);
INSERT INTO public.foldlab_answers VALUES (8, 1, '/neuron', 'try-7', 5, '8', false, NULL, NULL, 7, 1798892609.4983885, 15);
INSERT INTO public.foldlab_answers VALUES (9, 1, '/neuron', 'try-8', 5, '3 (set 2)', false, NULL, NULL, 8, 1798892609.499143, 15);
INSERT INTO public.foldlab_answers VALUES (11, 1, '/neuron', 'try-10', 9, '3', false, NULL, NULL, 10, 1798892609.5177732, 17);
INSERT INTO public.foldlab_answers VALUES (10, 1, '/neuron', 'try-9', 4, '?step=1&w1=-2', false, true, true, 9, 1798892609.505693, 16);
INSERT INTO public.foldlab_answers VALUES (12, 1, '/teach', 'draft 0', 0, '{"drawings": "eJxtkDESAyEIRe9CvYUfjuNYJrNpksLZ-y8IqJmExg-IPH-t1K83HVQsUFYIvjVbn8EizGw9VYBLTbSNGLEDwuNBsQl4RZXeRiwCr_d3HRDUjkrn5-qPf3C8BiCT1FbwdiMSDE4Hcnxv6FagTC05rb_c9Ii5e4N7vvqZbBv9wtRdA83MMwRNDMVrYvaFyUaXtOZWWJmgPBxPR730a1gGtXYDxctcyw"}', true, NULL, NULL, 4, 1798905816.479237, 19);
INSERT INTO public.foldlab_answers VALUES (13, 1, '/teach', 'try-5', 7, '2', false, NULL, NULL, 5, 1798905816.4871852, 20);
INSERT INTO public.foldlab_answers VALUES (14, 3, '/teach', 'draft 0', 0, '{"drawings": "eJyVUzGOwzAM-4vnDib1nCBji3a5G4L-_yRKTp0iaHEaHFmWJYp0lqVtz592af3diA7IQydByjV3fOcHAC3CNMDMoENkji-U6ymewIiohldR3JMyT0XZO97bt_WytPvvc7vu4KYcGibXWHUcmG-gaFimRRTVLu9hwI0blgEf4uAzfdMI7AcIAnd7bPcz4s4NSaaoCWRBX4IVSSaCAr5FMwdmwlOTYSzfTdhONYWYTtI0d1XcJXLRGIMzoxmKD1AKxio-CpgTxEFPkGkYNfWAzqAdNJ1S9ucQhIzBKYK0SdqqWfRBweD0jIZQ6Rfl9rpcTery3P2fmqYg-aBNEIM7xn-ws2GodjGPqJLoZnXMSZDP1tb1D7vruTI"}', true, NULL, NULL, 6, 1798905816.5086775, 2);
INSERT INTO public.foldlab_classes VALUES (1, 'Private class', 'MS4YAU', 'd84e9dbe01e92344d2ad26ec0d2961e4c996d37cac16ca0b0ffac336d38d29b5', true, 1798884458.7441688, 1798884458.7441688, 4102444800, 17, 5, 'free', 0, false, 1798905816.457247, '{"view": "answer", "activity": 1, "student": 1, "question": 3}');
INSERT INTO public.foldlab_progress VALUES (2, 3, 0, 0, 1, NULL);
INSERT INTO public.foldlab_progress VALUES (1, 2, 0, 0, NULL, '{"epoch": 3, "parameters": "TXzfz4st079msQ5jW_Xpv-9RN6rKs7Y_8nD9CVpR8D9CcYibBMaNvw==", "diverged": false, "link": "/playground?data=xor&hidden=1&goal=test_accuracy%3E%3D0.9"}');
INSERT INTO public.foldlab_progress VALUES (1, 3, 0, 0, 0, '{"epoch": 5, "parameters": "MFUp0-0p4b-S-8FBHKbwvxdjj2xKXeQ_tUKijqee1T_bj_D_DzjDvzyd5-bZ8sK_yAhNGupK079w8TSAobXnv-loqCof9MC_", "diverged": false, "link": "/playground?data=xor&hidden=2"}');
INSERT INTO public.foldlab_progress VALUES (1, 1, 1, 1, NULL, '{"epoch": 3, "parameters": "F8OdFLn-079QbNhl3p3vv7FxhYO0-Os_-ycS5_0h1j9EapFqUBPNvwFgQlPVCeq_1mxS72Z84z837UKshSGsP7LQHrIJ79m_0kxBYFs5xj-Riqc8nlPcP_fJS0lIX82_QqI9e_u9yz8jEFmOvAzUP6OVnqcDJPA_TSQUTsu1_b9kdOV_SuS2P7a2g6D_bLY_pYaCONt2tb9gf9X4dDe0vxdDbv4m2ak_IKDGFrS5hL_cy6VMbUKZP7JL8dKF9bY_UMj2dqwKhz-jHJA0HXfQP3Glt83sdNA_fiiQ6LnJw7-cpbtkW6jHv2azXUp4KLO_O9ivejnSwT-CgN2rs4PQv1bB1VIhcI0_XqIiPC4Ftz_lPq26NB3RP7LSFgFdVno_SolmXvbc5z-s6S91nC_EP7L-PpOKGqa_dZ14jQO3sD8Az3dlxFPEv3IjjFySbN6_Toqwshx-uj_xAFhF8KXOP_S8Bt2Lrcs_QIVDxF3427-kzVgGn5eJP_VA89S_nNe_dG1dgbe_3D8oI1cfwMLXvy7U6WgU4-A_-L_xNjHD4T9mvCu9eAG8v01oI-fnQuI_RZ8HS6d12L9pU0YVp8njvzHn1x-7Vsg_QaWG6lHX2j8TH3CJ8y61vxKKM8L7Mco_kPhUf6KT6L9y_BaxfdvRP9PRZ5kZlLG_Y4aXXjlc1j8BGR1-w_bhP15xxO9uwcM_XdaIQmbA279ADyEHoV-oPw51q2G9udA_KiVANzFx0r_OTIkASJLbP3BCbvXnQds_GC2QmCI5w7-4lApI0bizv2AeP5fveeQ_LBTepkXf1T9x7QDRF1zXP1dke7Fu-7E_NpPHU1SSuT_mqrkpHILHv8jm34mb3N4_gnoeDuFHwD8cqeZzYADYv7xkGiZVMMg_oCu5K7Hs6r_TiLWPYS7yv7W772Tp2ca_UMMPzjhPxj-OCa2bWgmRPyAYqekRPWM_VovDkCLgtb-E9eHV3nCwP1hWE2X0hLU_k1FhCglQkb9oFWZ93vR1v4B6BfHWcY6_KOduvnebub_gFNyGizTlP0BDtjsPqNS_UAxCxM3toz9HUxA9jCS3P1XZZwpVdNY_Yg7U49Ww0r_-6A6vtA7FP6TCGq92PbS_", "diverged": false, "link": "/playground?data=rings"}');
INSERT INTO public.foldlab_student_secrets VALUES (1, 1, '5922518737c4543fa9be60e0b9bdf1e746c672f34c07eb56940118a3afe7f5eb', true);
INSERT INTO public.foldlab_student_secrets VALUES (2, 2, '8eaef49ae1532b4308c742efbd297a4162aeb7d7835f04aed0115b12b12ef62d', true);
INSERT INTO public.foldlab_student_secrets VALUES (3, 1, '39015ac6f2e75f85a0d11e46d3bda20ac812fbd431c6ae193859c9c464cb91f1', false);
INSERT INTO public.foldlab_student_secrets VALUES (4, 3, 'f64961893d99a396936b71c6a314b430e799373353165ad33c281ad126b428e5', true);
INSERT INTO public.foldlab_students VALUES (2, 1, 'Another Student', '', '{}', 1798884458.9217267, 1798884459.0893087, NULL, false, 306, 3, 0);
INSERT INTO public.foldlab_students VALUES (1, 1, 'Private Name', '', '{}', 1798884458.8899982, 1798905816.4871833, 1, true, 1298, 20, 3);
INSERT INTO public.foldlab_students VALUES (3, 1, 'A Classmate', '', '{}', 1798905816.4954417, 1798905816.5086753, NULL, false, 491, 2, 0);
INSERT INTO public.foldlab_submissions VALUES (1, 2, '/playground?result=1&data=xor&hidden=1&epoch=3&title=Fold%20it&goal=test_accuracy%3E%3D0.9&lock=data#weights=3.eJwBKADX_01838-LLdO_ZrEOY1v16b_vUTeqyrO2P_Jw_QlaUfA_QnGImwTGjb_O6xYD.end', NULL, 1798884458.9953291, '{"train_loss": 0.7271351765075588, "test_loss": 0.7151425888419619, "train_accuracy": 0.515, "test_accuracy": 0.525, "epoch": 3, "parameters": 5, "features": 2, "layers": 1, "neurons": 1, "loss": "cross-entropy", "comparable_train_loss": 0.7271351765075588, "comparable_test_loss": 0.7151425888419619, "curvature": 0.13834719186116196, "boundary": "line", "status": "ok", "goal_met": false, "weights": "verified", "fingerprint": "33170eef9a923906", "packed_weights": "XmyZvtuqT79VnrU90IqCPyUwbrw="}', true, '{}', '', false, NULL, false);
INSERT INTO public.foldlab_submissions VALUES (1, 3, '/playground?result=1&data=xor&hidden=2&stop=5&epoch=5&title=Together:%20Layer%20widths&task=Your%20run%20has%20Layer%20widths%202,%20from%20seed%200.%20Press%20Play,%20and%20wait%20until%20it%20stops%20at%20epoch%205%2E&lock=data,points,test_points,noise,holdout,validation,hide_test,inputs,scale,data_seed,problem,hidden,layers,neurons,activation,output,init,seed,weights,features,optimizer,lr,batch,l1,l2,dropout,order,penalty,stop,open#weights=5.eJwBSAC3_zBVKdPtKeG_kvvBQRym8L8XY49sSl3kP7VCoo6nntU_24_w_w84w788nefm2fLCv8gITRrqStO_cPE0gKG157_paKgqH_TAv8MMKc4.end', NULL, 1798884459.024045, '{"train_loss": 0.6924442399052069, "test_loss": 0.6867315066951301, "train_accuracy": 0.5, "test_accuracy": 0.5, "epoch": 5, "parameters": 9, "features": 2, "layers": 1, "neurons": 2, "loss": "cross-entropy", "comparable_train_loss": 0.6924442399052069, "comparable_test_loss": 0.6867315066951301, "curvature": 0.12636360637872168, "boundary": "curve", "status": "ok", "weights": "verified", "fingerprint": "e883cd6694b18e29", "packed_weights": "b08Jv-Iwhb9T6iI_PPWsPoDAGb7Plhe-UVeavgytPb_5oAe-"}', true, '{}', '', false, NULL, false);
INSERT INTO public.foldlab_submissions VALUES (1, 1, '', '{"1": {"first": "2", "last": "2"}, "3": {"first": "Private answer", "last": "Private answer"}, "4": {"first": "?hidden=7&epoch=100", "last": "?hidden=7&epoch=100"}}', 1798884458.9547849, '{"met": {"4": true}}', true, '{"total": ["3", ""]}', 'Private comment', false, NULL, true);
INSERT INTO public.foldlab_version VALUES ('3');
INSERT INTO public.foldlab_votes VALUES (1, 1, 'question', '{"ask": "Which?", "id": 1, "answers": [{"say": "This", "why": "SECRET", "right": true}, {"say": "That"}]}', '{}', 1798884459.070262, 1, 'nothing', false);
SELECT pg_catalog.setval('public.foldlab_activities_id_seq', 5, true);
SELECT pg_catalog.setval('public.foldlab_answers_id_seq', 14, true);
SELECT pg_catalog.setval('public.foldlab_classes_id_seq', 1, true);
SELECT pg_catalog.setval('public.foldlab_student_secrets_id_seq', 4, true);
SELECT pg_catalog.setval('public.foldlab_students_id_seq', 3, true);
SELECT pg_catalog.setval('public.foldlab_votes_id_seq', 1, true);
ALTER TABLE ONLY public.foldlab_activities
    ADD CONSTRAINT foldlab_activities_class_id_name_key UNIQUE (class_id, name);
ALTER TABLE ONLY public.foldlab_activities
    ADD CONSTRAINT foldlab_activities_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.foldlab_answers
    ADD CONSTRAINT foldlab_answers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.foldlab_answers
    ADD CONSTRAINT foldlab_answers_student_id_lesson_key_key UNIQUE (student_id, lesson, key);
ALTER TABLE ONLY public.foldlab_classes
    ADD CONSTRAINT foldlab_classes_code_key UNIQUE (code);
ALTER TABLE ONLY public.foldlab_classes
    ADD CONSTRAINT foldlab_classes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.foldlab_classes
    ADD CONSTRAINT foldlab_classes_secret_hash_key UNIQUE (secret_hash);
ALTER TABLE ONLY public.foldlab_progress
    ADD CONSTRAINT foldlab_progress_pkey PRIMARY KEY (student_id, activity_id);
ALTER TABLE ONLY public.foldlab_student_secrets
    ADD CONSTRAINT foldlab_student_secrets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.foldlab_student_secrets
    ADD CONSTRAINT foldlab_student_secrets_secret_hash_key UNIQUE (secret_hash);
ALTER TABLE ONLY public.foldlab_students
    ADD CONSTRAINT foldlab_students_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.foldlab_submissions
    ADD CONSTRAINT foldlab_submissions_pkey PRIMARY KEY (student_id, activity_id);
ALTER TABLE ONLY public.foldlab_version
    ADD CONSTRAINT foldlab_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.foldlab_votes
    ADD CONSTRAINT foldlab_votes_pkey PRIMARY KEY (id);
CREATE INDEX ix_foldlab_progress_activity_id ON public.foldlab_progress USING btree (activity_id);
CREATE INDEX ix_foldlab_student_secrets_student_id ON public.foldlab_student_secrets USING btree (student_id);
CREATE INDEX ix_foldlab_students_class_id ON public.foldlab_students USING btree (class_id);
CREATE INDEX ix_foldlab_submissions_activity_id ON public.foldlab_submissions USING btree (activity_id);
CREATE INDEX ix_foldlab_votes_class_id ON public.foldlab_votes USING btree (class_id);
ALTER TABLE ONLY public.foldlab_activities
    ADD CONSTRAINT foldlab_activities_class_id_fkey FOREIGN KEY (class_id) REFERENCES public.foldlab_classes(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.foldlab_answers
    ADD CONSTRAINT foldlab_answers_student_id_fkey FOREIGN KEY (student_id) REFERENCES public.foldlab_students(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.foldlab_progress
    ADD CONSTRAINT foldlab_progress_activity_id_fkey FOREIGN KEY (activity_id) REFERENCES public.foldlab_activities(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.foldlab_progress
    ADD CONSTRAINT foldlab_progress_student_id_fkey FOREIGN KEY (student_id) REFERENCES public.foldlab_students(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.foldlab_student_secrets
    ADD CONSTRAINT foldlab_student_secrets_student_id_fkey FOREIGN KEY (student_id) REFERENCES public.foldlab_students(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.foldlab_students
    ADD CONSTRAINT foldlab_students_class_id_fkey FOREIGN KEY (class_id) REFERENCES public.foldlab_classes(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.foldlab_submissions
    ADD CONSTRAINT foldlab_submissions_activity_id_fkey FOREIGN KEY (activity_id) REFERENCES public.foldlab_activities(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.foldlab_submissions
    ADD CONSTRAINT foldlab_submissions_student_id_fkey FOREIGN KEY (student_id) REFERENCES public.foldlab_students(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.foldlab_votes
    ADD CONSTRAINT foldlab_votes_class_id_fkey FOREIGN KEY (class_id) REFERENCES public.foldlab_classes(id) ON DELETE CASCADE;
