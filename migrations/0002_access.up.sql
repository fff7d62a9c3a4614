-- Who may come in. None of this is in the log or in a backup, and every secret is stored as a hash.
create table room (
    only_row boolean primary key default true check (only_row),
    -- Browsers do not keep cookies apart by port, so each database names its own.
    cookie       text        not null,
    pin_hash     bytea,
    pin_tries    integer     not null default 0, -- since the last right one
    locked_until timestamptz not null default now()
);
insert into room (cookie) values ('houserules-' || left(gen_random_uuid()::text, 8));

create table links (
    id          text        primary key,
    secret_hash bytea       not null unique,
    role        text        not null check (role in ('viewer', 'dealer', 'host')),
    label       text        not null,
    maker       text        not null, -- a device's id; empty for the command line
    made_at     timestamptz not null default now(),
    open_until  timestamptz not null
);

create table devices (
    id          text        primary key,
    secret_hash bytea       not null unique,
    role        text        not null check (role in ('viewer', 'dealer', 'host')),
    name        text        not null,
    link        text        references links on delete cascade, -- null for a host
    paired_at   timestamptz not null default now()
);
