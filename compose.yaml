# `docker compose up -d` serves http://localhost:3000 from SQLite in a volume.
# Settings go in .env, where they last: copy .env.example, which also shows how to choose PostgreSQL.
services:
  puzzlebox:
    build: .
    ports:
      - "${PORT:-3000}:3000"
    environment:
      # Empty, and not absent: the server then refuses a volume that was last used with PostgreSQL.
      DATABASE_URL: ${DATABASE_URL:-}
      PUBLIC_URL:
      CLIENT_IP_HEADER:
      STORAGE_LIMIT_MB:
      UPLOADS:
      RATE_LIMIT:
      ALLOW_PRIVATE_URLS:
      LOG_LEVEL:
    volumes:
      - data:/data
    read_only: true
    tmpfs:
      - /tmp
    restart: unless-stopped
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  postgres:
    profiles: [postgres]
    image: docker.io/library/postgres:17-alpine
    environment:
      POSTGRES_USER: puzzlebox
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=puzzlebox]
      interval: 2s
      retries: 30
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped

volumes:
  data:
  postgres:
