import { type RawBuilder, sql } from "kysely";

/**
 * The server's half of `commit`; commit.ts describes its arguments. As a function it is one round
 * trip, its plans are cached without prepared statements, and each statement in it sees what was
 * committed while an earlier one waited for a lock. It returns a 1 or a 0 for each change.
 *
 * A record's row is the lock for everything under its key. Changes come sorted by key, so two calls
 * never wait for each other. Scans are off because a plan made for a new, empty table is kept.
 */
export function commitFunction(schema: string): RawBuilder<unknown> {
  return sql`
create function ${sql.id(schema, "apply_changes")}(
  changes jsonb, texts bytea, durable boolean, timeout_ms text, home text
)
returns text language plpgsql
set search_path = pg_catalog
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set jit = off
as $$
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
$$`;
}
