# HOUSERULES_URL=http://192.168.1.20:8357 docker compose up
name: houserules

services:
  app:
    build: .
    restart: unless-stopped
    depends_on:
      db:
        condition: service_healthy
    environment:
      DATABASE_URL: postgres://houserules@db/houserules?sslmode=disable
      PGPASSWORD: ${POSTGRES_PASSWORD:-houserules}
      # What the links and QR codes say. A container cannot see this machine's address on the wifi.
      HOUSERULES_URL: ${HOUSERULES_URL:-http://localhost:8357}
    ports:
      - "8357:8357"
    networks: [default, database]
    volumes:
      - backups:/data
    stop_grace_period: 1m # to finish an automatic backup

  db:
    # Change the major version only by backup and restore: see docs/backup.md.
    image: postgres:18-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: houserules
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-houserules}
      POSTGRES_INITDB_ARGS: --encoding UTF8 --locale C --data-checksums
    networks: [database]
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      # Over TCP, since the temporary server of a first start listens only on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, houserules]
      interval: 2s
      retries: 60

networks:
  database:
    internal: true

volumes:
  postgres:
  backups:
