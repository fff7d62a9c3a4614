-- Wrong PINs are counted by where they come from, so that a stranger's do not make the host wait.
create table pin_tries (
    source       text        primary key, -- a network, or 'paired' for every device that has a link
    tries        integer     not null default 0, -- since its last right one
    locked_until timestamptz not null default now(),
    familiar     boolean     not null default false -- a host has come in from it
);

alter table room drop column pin_tries, drop column locked_until,
    -- When the allowance of tries that all unfamiliar networks share will be whole again.
    add column allowance_whole_at timestamptz not null default now();
