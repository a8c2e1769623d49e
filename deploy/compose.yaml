# Two nodes behind nginx, on port 8080. Put the four variables below in deploy/.env, then: docker compose up --build
name: parlour

x-node: &node
  build: { context: .., dockerfile: deploy/Dockerfile }
  # The nodes share nginx's network, so its configuration fits as it is.
  network_mode: service:nginx
  environment:
    PARLOUR_PUBLIC_URL: ${PUBLIC_URL:?the address that phones open}
    PARLOUR_ADMIN_PASSPHRASE: ${ADMIN_PASSPHRASE:?twelve characters or more}
    PARLOUR_SECRET_KEY: ${SECRET_KEY:?make one with openssl rand -hex 32}
    PARLOUR_DATABASE_URL: postgres://parlour:${DATABASE_PASSWORD:?letters and digits}@postgres/parlour
    PARLOUR_REDIS_URL: redis://redis
    PARLOUR_TRUSTED_PROXIES: 127.0.0.1
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }
  stop_grace_period: 60s
  restart: unless-stopped

services:
  one:
    <<: *node
    command: [--bind, "127.0.0.1:8081"]
  two:
    <<: *node
    command: [--bind, "127.0.0.1:8082"]
  nginx:
    image: nginx:stable
    ports: ["8080:80"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    restart: unless-stopped
  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: parlour
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck: { test: pg_isready -h 127.0.0.1 -U parlour, interval: 2s, retries: 30 }
    restart: unless-stopped
  redis:
    image: redis:7
    command: [redis-server, --save, ""]
    restart: unless-stopped

volumes:
  database:
