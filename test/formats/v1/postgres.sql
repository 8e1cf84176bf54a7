

CREATE SCHEMA sessionkeep_fixture;

CREATE FUNCTION sessionkeep_fixture.apply_changes(changes jsonb, texts bytea, durable boolean, timeout_ms text, home text) RETURNS text
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog'
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
declare
  change jsonb;
  part jsonb;
  the_key text collate "C";
  the_log bigint;
  new_value text;
  old record;
  outcomes text := '';
begin
  -- The caller names the schema, which may have been renamed. The SET clause undoes this on return.
  perform set_config('search_path', quote_ident(home) || ', pg_temp', true);
  perform set_config('lock_timeout', timeout_ms, true);
  if not durable then
    perform set_config('synchronous_commit', 'off', true);
  elsif current_setting('synchronous_commit') = 'off' then
    perform set_config('synchronous_commit', 'on', true);
  end if;

  for i in 0 .. jsonb_array_length(changes) - 1 loop
    change := changes -> i;
    the_key := change ->> 'key';
    new_value := convert_from(substr(texts, (change -> 'start')::int, (change -> 'size')::int), 'UTF8');

    -- What a turn does: the record is there and keeps its tags.
    update records
    set revision = change ->> 'revision', updated_at = (change -> 'at')::bigint, value = new_value
    where key = the_key and revision = change ->> 'expected' and tags = change ->> 'tags';

    if not found then
      if change ? 'expected' then
        select kind, tags into old from records
        where key = the_key and revision = change ->> 'expected' for update;
      elsif new_value is not null then
        insert into records (key, kind, revision, updated_at, tags, value)
        values (the_key, change ->> 'kind', change ->> 'revision', (change -> 'at')::bigint, change ->> 'tags', new_value)
        on conflict (key) do nothing;
      else
        perform where not exists (select from records where key = the_key);
      end if;
      if not found then
        outcomes := outcomes || '0';
        continue;
      end if;

      if change ? 'expected' then
        for part in select jsonb_array_elements(old.tags::jsonb) loop
          delete from tags where tag = part ->> 0 and kind = old.kind and key = the_key;
        end loop;
        if new_value is null then
          delete from records where key = the_key;
          for the_log in delete from logs where key = the_key returning id loop
            delete from events where log_id = the_log;
            delete from entries where log_id = the_log;
          end loop;
        else
          update records
          set revision = change ->> 'revision', updated_at = (change -> 'at')::bigint, value = new_value,
            tags = change ->> 'tags'
          where key = the_key;
        end if;
      end if;
      insert into tags (tag, kind, key)
      select jsonb_array_elements_text((change ->> 'tags')::jsonb), change ->> 'kind', the_key;
    end if;

    for j in 0 .. coalesce(jsonb_array_length(change -> 'drop'), 0) - 1 loop
      delete from logs where key = the_key and name = change -> 'drop' ->> j returning id into the_log;
      delete from events where log_id = the_log;
      delete from entries where log_id = the_log;
    end loop;

    for j in 0 .. coalesce(jsonb_array_length(change -> 'events'), 0) - 1 loop
      part := change -> 'events' -> j;
      loop
        insert into events (log_id, position, body)
        select id, (part -> 1)::int, convert_from(substr(texts, (part -> 2)::int, (part -> 3)::int), 'UTF8')
        from logs where key = the_key and name = part ->> 0;
        exit when found;
        insert into logs (key, name) values (the_key, part ->> 0);
      end loop;
    end loop;

    for j in 0 .. coalesce(jsonb_array_length(change -> 'index'), 0) - 1 loop
      part := change -> 'index' -> j;
      update logs set indexed = indexed + jsonb_array_length(part -> 'entries')
      where key = the_key and name = part ->> 'log' and indexed = (part -> 'from')::int
      returning id into the_log;
      continue when not found;
      -- The key is a term too. With its leading space, no real term can equal it.
      insert into entries (log_id, position, at, terms)
      select the_log, (part -> 'from')::int + n - 1, (entry -> 'at')::bigint,
        string_to_array(entry ->> 'terms', ' ') || (' ' || the_key)
      from jsonb_array_elements(part -> 'entries') with ordinality as listed (entry, n)
      where entry ->> 'terms' <> '';
    end loop;

    outcomes := outcomes || '1';
  end loop;
  return outcomes;
end
$$;

CREATE TABLE sessionkeep_fixture.entries (
    log_id bigint NOT NULL,
    at bigint NOT NULL,
    "position" integer NOT NULL,
    terms text[] NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY sessionkeep_fixture.entries ALTER COLUMN terms SET STATISTICS 0;

CREATE TABLE sessionkeep_fixture.events (
    log_id bigint NOT NULL,
    "position" integer NOT NULL,
    body text NOT NULL
);
ALTER TABLE ONLY sessionkeep_fixture.events ALTER COLUMN body SET STATISTICS 0;

CREATE TABLE sessionkeep_fixture.logs (
    id bigint NOT NULL,
    indexed integer DEFAULT 0 NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C"
);

ALTER TABLE sessionkeep_fixture.logs ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME sessionkeep_fixture.logs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE sessionkeep_fixture.records (
    updated_at bigint NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    revision text NOT NULL COLLATE pg_catalog."C",
    tags text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL
)
WITH (toast_tuple_target='8160', autovacuum_vacuum_scale_factor='0.05');
ALTER TABLE ONLY sessionkeep_fixture.records ALTER COLUMN value SET STATISTICS 0;

CREATE TABLE sessionkeep_fixture.sessionkeep_format (
    version integer
);

CREATE TABLE sessionkeep_fixture.tags (
    tag text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C"
);

INSERT INTO sessionkeep_fixture.entries VALUES (7, 1775822400000, 0, '{look," agent:main:subagent:6c8d4325-5a76-4404-b073-67b04b4989c6"}');
INSERT INTO sessionkeep_fixture.entries VALUES (10, 1775822400000, 0, '{a,long,id," agent:main:telegram:default:dm:xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx~~azqyBSPABcYTxyOJy2RnNTwiCyZOWatp0KWJWwYLeco"}');
INSERT INTO sessionkeep_fixture.entries VALUES (10, 1775822400000, 1, '{ok," agent:main:telegram:default:dm:xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx~~azqyBSPABcYTxyOJy2RnNTwiCyZOWatp0KWJWwYLeco"}');
INSERT INTO sessionkeep_fixture.entries VALUES (9, 1775822400000, 0, '{hello," agent:main:telegram:group:g:topic:7"}');
INSERT INTO sessionkeep_fixture.entries VALUES (9, 1775822400000, 1, '{ok," agent:main:telegram:group:g:topic:7"}');
INSERT INTO sessionkeep_fixture.entries VALUES (4, 1775822400000, 0, '{ไ,ไท,ท,ทย,ย," agent:main:telegram:default:dm:1"}');
INSERT INTO sessionkeep_fixture.entries VALUES (4, 1775822400000, 1, '{first," agent:main:telegram:default:dm:1"}');
INSERT INTO sessionkeep_fixture.entries VALUES (6, 1775822400000, 0, '{locker,4417," agent:main:telegram:default:dm:1"}');
INSERT INTO sessionkeep_fixture.entries VALUES (6, 1775822400000, 1, '{second," agent:main:telegram:default:dm:1"}');

INSERT INTO sessionkeep_fixture.events VALUES (10, 2, '{"type":"message","seq":3,"at":1775822400000,"message":{"role":"user","content":"the last word"}}');
INSERT INTO sessionkeep_fixture.events VALUES (10, 3, '{"type":"message","seq":4,"at":1775822400000,"turn":3,"message":{"role":"assistant","content":"ok"}}');
INSERT INTO sessionkeep_fixture.events VALUES (10, 4, '{"type":"compaction","seq":5,"at":1775822400000,"summary":"They spoke of a long id.","keptFrom":3}');
INSERT INTO sessionkeep_fixture.events VALUES (4, 0, '{"type":"message","seq":1,"at":1775822400000,"message":{"role":"user","content":[{"type":"file","data":{"$type":"bytes","value":"AP8="},"mediaType":"x/y"},{"type":"text","text":"\u0000\ud800  ไทย"}]}}');
INSERT INTO sessionkeep_fixture.events VALUES (4, 1, '{"type":"message","seq":2,"at":1775822400000,"turn":1,"message":{"role":"assistant","content":"first"}}');
INSERT INTO sessionkeep_fixture.events VALUES (5, 0, '{"sessionId":"d61d0838-3a45-4974-88ff-3e2975e15747","sessionStartedAt":1775822400000,"lastInteractionAt":1775822400000,"inputTokens":0,"outputTokens":0,"totalTokens":0,"contextTokens":1517,"length":2,"bytes":313,"endedAt":1775822400000,"reason":"api"}');
INSERT INTO sessionkeep_fixture.events VALUES (6, 0, '{"type":"message","seq":1,"at":1775822400000,"message":{"role":"user","content":"locker 4417"}}');
INSERT INTO sessionkeep_fixture.events VALUES (6, 1, '{"type":"message","seq":2,"at":1775822400000,"turn":1,"message":{"role":"assistant","content":"second"}}');
INSERT INTO sessionkeep_fixture.events VALUES (5, 1, '{"sessionId":"3249456a-104b-4296-9901-be3aea757301","sessionStartedAt":1775822400000,"lastInteractionAt":1775822400000,"inputTokens":0,"outputTokens":0,"totalTokens":0,"contextTokens":58,"length":2,"bytes":201,"endedAt":1775822400000,"reason":"api"}');
INSERT INTO sessionkeep_fixture.events VALUES (7, 0, '{"type":"message","seq":1,"at":1775822400000,"message":{"role":"user","content":"Look."}}');
INSERT INTO sessionkeep_fixture.events VALUES (8, 0, '{"from":"agent:main:subagent:6c8d4325-5a76-4404-b073-67b04b4989c6","status":"done","text":"found","at":1775822400000}');
INSERT INTO sessionkeep_fixture.events VALUES (9, 0, '{"type":"message","seq":1,"at":1775822400000,"inRoom":true,"message":{"role":"user","content":"hello","sender":{"id":"1"}}}');
INSERT INTO sessionkeep_fixture.events VALUES (9, 1, '{"type":"message","seq":2,"at":1775822400000,"turn":1,"message":{"role":"assistant","content":"ok"}}');
INSERT INTO sessionkeep_fixture.events VALUES (10, 0, '{"type":"message","seq":1,"at":1775822400000,"message":{"role":"user","content":"a long id"}}');
INSERT INTO sessionkeep_fixture.events VALUES (10, 1, '{"type":"message","seq":2,"at":1775822400000,"turn":1,"message":{"role":"assistant","content":"ok"}}');
INSERT INTO sessionkeep_fixture.events VALUES (11, 0, '{"brotli":"G8UAAETROX+jluoBHZ0DQqccAKQeSZZAS/VGN/38sDF2nmHjRPliu6ccEbYNO1Cs+YxIUcQbIuX72nielVJKScFb9GIZuxwR9jVfQHEM91GEeCBjl5E1T5d8w/87Fqy17cvQgInSzfG61usWD5vTY4v/Bw=="}');
INSERT INTO sessionkeep_fixture.events VALUES (12, 0, '{"brotli":"G8oAAESLbZ2SuGXMW1PfI+YGBwCBYBZIlqS00SbDsDF2nmDjVPlC7qVEgm7DDhpYrkhsDakgscPQcYPAsyzLsjTwl7zY5qFEgp3lBg3HcJagFarz46dUlmQ7T/h/RYUdyr5NMYpzTsmWkk4i1tzj/wE="}');

INSERT INTO sessionkeep_fixture.logs OVERRIDING SYSTEM VALUE VALUES (7, 1, 'agent:main:subagent:6c8d4325-5a76-4404-b073-67b04b4989c6', '10680683-e8ae-47a7-aae2-243b971053d7');
INSERT INTO sessionkeep_fixture.logs OVERRIDING SYSTEM VALUE VALUES (10, 2, 'agent:main:telegram:default:dm:xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx~~azqyBSPABcYTxyOJy2RnNTwiCyZOWatp0KWJWwYLeco', 'a0393c24-12b6-4e2d-9922-496954de94fd');
INSERT INTO sessionkeep_fixture.logs OVERRIDING SYSTEM VALUE VALUES (9, 2, 'agent:main:telegram:group:g:topic:7', 'f4f3e3bd-17ca-40f1-9773-d8dfd728ecf4');
INSERT INTO sessionkeep_fixture.logs OVERRIDING SYSTEM VALUE VALUES (5, 0, 'agent:main:telegram:default:dm:1', 'generations');
INSERT INTO sessionkeep_fixture.logs OVERRIDING SYSTEM VALUE VALUES (8, 0, 'agent:main:telegram:default:dm:1', 'inbox');
INSERT INTO sessionkeep_fixture.logs OVERRIDING SYSTEM VALUE VALUES (11, 0, 'archive:agent:main:telegram:default:dm:old:c39e6759-36c4-44ed-be5e-f083e30c7882:2', 'c39e6759-36c4-44ed-be5e-f083e30c7882.reset.2026-04-10T12-00-00.000Z');
INSERT INTO sessionkeep_fixture.logs OVERRIDING SYSTEM VALUE VALUES (12, 0, 'archive:agent:main:telegram:default:dm:old:e88b5286-ace7-4212-a5f2-1d7de8f661d1:2', 'e88b5286-ace7-4212-a5f2-1d7de8f661d1.deleted.2026-04-10T12-00-00.000Z');
INSERT INTO sessionkeep_fixture.logs OVERRIDING SYSTEM VALUE VALUES (4, 2, 'agent:main:telegram:default:dm:1', 'd61d0838-3a45-4974-88ff-3e2975e15747');
INSERT INTO sessionkeep_fixture.logs OVERRIDING SYSTEM VALUE VALUES (6, 2, 'agent:main:telegram:default:dm:1', '3249456a-104b-4296-9901-be3aea757301');

INSERT INTO sessionkeep_fixture.records VALUES (1775822400000, 'agent:main:subagent:6c8d4325-5a76-4404-b073-67b04b4989c6', 'session', '5qA0eU9zV30N:10', '["kind:subagent","parent:agent:main:telegram:default:dm:1"]', '{"key":"agent:main:subagent:6c8d4325-5a76-4404-b073-67b04b4989c6","sessionId":"10680683-e8ae-47a7-aae2-243b971053d7","sessionStartedAt":1775822400000,"lastInteractionAt":1775822400000,"inputTokens":0,"outputTokens":0,"totalTokens":0,"contextTokens":0,"length":1,"bytes":90,"updatedAt":1775822400000,"generations":0,"parent":"agent:main:telegram:default:dm:1","indexings":1}');
INSERT INTO sessionkeep_fixture.records VALUES (1772366400000, 'note:agent:main:telegram:default:dm:old:memory/2026-03-01.md', 'note', '5qA0eU9zV30N:4', '[]', '{"owner":"agent:main:telegram:default:dm:old","name":"memory/2026-03-01.md","text":"## A conversation that ended at 12:00\n- user: an old secret\n- assistant: ok\n","added":"6TmpDnV8"}');
INSERT INTO sessionkeep_fixture.records VALUES (1775822400000, 'agent:main:telegram:default:dm:1', 'session', '5qA0eU9zV30N:11', '["kind:direct","sender:telegram:1"]', '{"key":"agent:main:telegram:default:dm:1","sessionId":"d61d0838-3a45-4974-88ff-3e2975e15747","sessionStartedAt":1775822400000,"lastInteractionAt":1775822400000,"inputTokens":0,"outputTokens":0,"totalTokens":0,"contextTokens":1517,"length":2,"bytes":313,"updatedAt":1775822400000,"generations":2,"origin":{"channel":"telegram","accountId":"default","peer":{"kind":"direct","id":"1"}},"lastRoute":{"channel":"telegram","accountId":"default","peer":{"kind":"direct","id":"1"}},"senders":[{"channel":"telegram","accountId":"default","id":"1"}],"data":{"n":1},"handled":"ASd9Gh3c","label":"One","pinned":true,"received":"KmxdSbUC","inbox":{"length":1,"read":0},"indexings":1}');
INSERT INTO sessionkeep_fixture.records VALUES (1775822400000, 'note:agent:main:telegram:default:dm:1:MEMORY.md', 'note', '5qA0eU9zV30N:l', '[]', '{"owner":"agent:main:telegram:default:dm:1","name":"MEMORY.md","text":"likes tea"}');
INSERT INTO sessionkeep_fixture.records VALUES (1775822400000, 'maintenance:last-run', 'meta', '5qA0eU9zV30N:13', '[]', '{}');
INSERT INTO sessionkeep_fixture.records VALUES (1775822400000, 'note:agent:main:telegram:default:dm:1:memory/2026-04-10.md', 'note', '5qA0eU9zV30N:i', '[]', '{"owner":"agent:main:telegram:default:dm:1","name":"memory/2026-04-10.md","text":"## A conversation that ended at 12:00\n- user: \u0000� ไทย\n- assistant: first\n## A conversation that ended at 12:00\n- user: locker 4417\n- assistant: second\n","added":"9cd6-gpo4UVT-9RB"}');
INSERT INTO sessionkeep_fixture.records VALUES (1775822400000, 'agent:main:telegram:group:g:topic:7', 'session', '5qA0eU9zV30N:z', '["kind:thread","room"]', '{"key":"agent:main:telegram:group:g:topic:7","sessionId":"f4f3e3bd-17ca-40f1-9773-d8dfd728ecf4","sessionStartedAt":1775822400000,"lastInteractionAt":1775822400000,"inputTokens":0,"outputTokens":0,"totalTokens":0,"contextTokens":11,"length":2,"bytes":225,"updatedAt":1775822400000,"generations":0,"origin":{"channel":"telegram","accountId":"default","peer":{"kind":"group","id":"g"},"topicId":"7","senderId":"1"},"lastRoute":{"channel":"telegram","accountId":"default","peer":{"kind":"group","id":"g"},"topicId":"7"},"hasRooms":true,"indexings":1}');
INSERT INTO sessionkeep_fixture.records VALUES (1775822400000, 'archive:agent:main:telegram:default:dm:old:c39e6759-36c4-44ed-be5e-f083e30c7882:2', 'archive', '5qA0eU9zV30N:w', '[]', '{"key":"agent:main:telegram:default:dm:old","generation":{"sessionId":"c39e6759-36c4-44ed-be5e-f083e30c7882","sessionStartedAt":1772366400000,"lastInteractionAt":1772366400000,"inputTokens":0,"outputTokens":0,"totalTokens":0,"contextTokens":13,"length":2,"bytes":199,"endedAt":1772366400000,"reason":"api"},"archivedAt":1775822400000,"entry":{"senders":[{"channel":"telegram","accountId":"default","id":"old"}]},"log":"c39e6759-36c4-44ed-be5e-f083e30c7882.reset.2026-04-10T12-00-00.000Z","chunks":1,"bytes":169,"checksum":"95f0c47f7e9b008e9b6faaf8e0fa7e113f158f9bbd15a2c38c27f1783ad2de23"}');
INSERT INTO sessionkeep_fixture.records VALUES (1775822400000, 'archive:agent:main:telegram:default:dm:old:e88b5286-ace7-4212-a5f2-1d7de8f661d1:2', 'archive', '5qA0eU9zV30N:x', '[]', '{"key":"agent:main:telegram:default:dm:old","generation":{"sessionId":"e88b5286-ace7-4212-a5f2-1d7de8f661d1","sessionStartedAt":1772366400000,"lastInteractionAt":1772366400000,"inputTokens":0,"outputTokens":0,"totalTokens":0,"contextTokens":56,"length":2,"bytes":204},"archivedAt":1775822400000,"entry":{"senders":[{"channel":"telegram","accountId":"default","id":"old"}],"origin":{"channel":"telegram","accountId":"default","peer":{"kind":"direct","id":"old"}},"lastRoute":{"channel":"telegram","accountId":"default","peer":{"kind":"direct","id":"old"}}},"log":"e88b5286-ace7-4212-a5f2-1d7de8f661d1.deleted.2026-04-10T12-00-00.000Z","chunks":1,"bytes":165,"checksum":"d156576bdab1971c6fb23b53f1a8ac097f1094b1164f865c264b863803717f65"}');
INSERT INTO sessionkeep_fixture.records VALUES (1775822400000, 'agent:main:telegram:default:dm:xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx~~azqyBSPABcYTxyOJy2RnNTwiCyZOWatp0KWJWwYLeco', 'session', 'wA-61mh53ZuP:5 5qA0eU9zV30N:y', '["kind:direct","sender:telegram:xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx~~NhyqWpBEVFWFGOZX3IpNzaBSy3-jlftBoBLe1JoyPGI","unindexed"]', '{"key":"agent:main:telegram:default:dm:xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx","sessionId":"a0393c24-12b6-4e2d-9922-496954de94fd","sessionStartedAt":1775822400000,"lastInteractionAt":1775822400000,"inputTokens":0,"outputTokens":0,"totalTokens":0,"contextTokens":19,"length":5,"bytes":493,"updatedAt":1775822400000,"generations":0,"origin":{"channel":"telegram","accountId":"default","peer":{"kind":"direct","id":"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}},"lastRoute":{"channel":"telegram","accountId":"default","peer":{"kind":"direct","id":"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}},"senders":[{"channel":"telegram","accountId":"default","id":"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}],"indexings":1,"unindexed":true,"compaction":{"count":1,"seq":5,"keptFrom":3}}');

INSERT INTO sessionkeep_fixture.sessionkeep_format VALUES (1);

INSERT INTO sessionkeep_fixture.tags VALUES ('kind:subagent', 'session', 'agent:main:subagent:6c8d4325-5a76-4404-b073-67b04b4989c6');
INSERT INTO sessionkeep_fixture.tags VALUES ('parent:agent:main:telegram:default:dm:1', 'session', 'agent:main:subagent:6c8d4325-5a76-4404-b073-67b04b4989c6');
INSERT INTO sessionkeep_fixture.tags VALUES ('kind:thread', 'session', 'agent:main:telegram:group:g:topic:7');
INSERT INTO sessionkeep_fixture.tags VALUES ('room', 'session', 'agent:main:telegram:group:g:topic:7');
INSERT INTO sessionkeep_fixture.tags VALUES ('kind:direct', 'session', 'agent:main:telegram:default:dm:1');
INSERT INTO sessionkeep_fixture.tags VALUES ('sender:telegram:1', 'session', 'agent:main:telegram:default:dm:1');
INSERT INTO sessionkeep_fixture.tags VALUES ('kind:direct', 'session', 'agent:main:telegram:default:dm:xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx~~azqyBSPABcYTxyOJy2RnNTwiCyZOWatp0KWJWwYLeco');
INSERT INTO sessionkeep_fixture.tags VALUES ('sender:telegram:xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx~~NhyqWpBEVFWFGOZX3IpNzaBSy3-jlftBoBLe1JoyPGI', 'session', 'agent:main:telegram:default:dm:xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx~~azqyBSPABcYTxyOJy2RnNTwiCyZOWatp0KWJWwYLeco');
INSERT INTO sessionkeep_fixture.tags VALUES ('unindexed', 'session', 'agent:main:telegram:default:dm:xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx~~azqyBSPABcYTxyOJy2RnNTwiCyZOWatp0KWJWwYLeco');

SELECT pg_catalog.setval('sessionkeep_fixture.logs_id_seq', 12, true);

ALTER TABLE ONLY sessionkeep_fixture.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (log_id, "position");

ALTER TABLE ONLY sessionkeep_fixture.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (log_id, "position");

ALTER TABLE ONLY sessionkeep_fixture.logs
    ADD CONSTRAINT logs_id_key UNIQUE (id);

ALTER TABLE ONLY sessionkeep_fixture.logs
    ADD CONSTRAINT logs_pkey PRIMARY KEY (key, name);

ALTER TABLE ONLY sessionkeep_fixture.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (key);

ALTER TABLE ONLY sessionkeep_fixture.tags
    ADD CONSTRAINT tags_pkey PRIMARY KEY (tag, kind, key);

CREATE INDEX entries_by_term ON sessionkeep_fixture.entries USING gin (terms) WITH (gin_pending_list_limit='512');

CREATE INDEX events_large ON sessionkeep_fixture.events USING btree (log_id) WHERE (octet_length(body) > 65536);

CREATE INDEX records_by_key ON sessionkeep_fixture.records USING btree (kind, key);

CREATE INDEX records_by_time ON sessionkeep_fixture.records USING btree (kind, updated_at, key);

