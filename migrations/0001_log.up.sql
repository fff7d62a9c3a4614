-- The log. Each hash covers every other column of its row, and so, through
-- "previous", every row before it.
create table events (
    position     bigint      primary key check (position > 0),
    stream       text        collate "C" not null,
    version      bigint      not null check (version > 0),
    hand         integer     not null,
    command      text        collate "C" not null,
    actor_name   text        not null,
    actor_device text        not null,
    at           timestamptz not null,
    kind         text        not null,
    schema       smallint    not null,
    payload      json        not null, -- not jsonb, which would rewrite the hashed bytes
    previous     bytea       not null,
    hash         bytea       not null,
    unique (stream, version)
);
create index events_by_command on events (command);
create index events_by_hand on events (stream, hand) where hand > 0;

create function refuse_change() returns trigger language plpgsql as $$
begin
    raise exception 'the log is append-only: % is refused', tg_op;
end
$$;

create trigger append_only before update or delete or truncate on events
    for each statement execute function refuse_change();

-- The log's last event. Locking this one row is the append lock, and it shows
-- if events have been taken off the end.
create table log_head (
    only_row boolean primary key default true check (only_row),
    position bigint  not null,
    hash     bytea   not null,
    -- Which projections a writer must keep up. A program that keeps others may not append.
    upkeep   text    not null
);
insert into log_head (position, hash, upkeep) values (0, decode(repeat('00', 32), 'hex'), '');

-- The tables that projections have made for themselves, so that any version can drop them.
create table projection_tables (name text primary key);
