# Two nodes behind nginx, on one Redis, with PostgreSQL as its archive. See docs/deployment.md.
name: gridrace

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits:
    nofile: 65536

x-node: &node
  <<: *confined
  build:
    context: ..
    dockerfile: deploy/Dockerfile
    args:
      VERSION: ${VERSION:-dev}
  environment:
    GRIDRACE_REDIS: redis://redis:6379
    GRIDRACE_ARCHIVE: ${GRIDRACE_ARCHIVE-postgres://gridrace@postgres/gridrace?sslmode=disable}
    GRIDRACE_TRUSTED_PROXIES: 172.29.83.10/32
    GRIDRACE_METRICS_LISTEN: ":9090"
    GRIDRACE_DRAIN_DELAY: 2s
    GRIDRACE_LOG_FORMAT: json
    GRIDRACE_SIGNING_KEY: ${GRIDRACE_SIGNING_KEY:-}
    GRIDRACE_OLD_SIGNING_KEYS: ${GRIDRACE_OLD_SIGNING_KEYS:-}
  stop_grace_period: 15s
  depends_on:
    redis: { condition: service_healthy }
    postgres: { condition: service_started } # a node serves races without it

services:
  proxy:
    <<: *confined
    image: nginx:1.28-alpine
    user: nginx
    entrypoint: [nginx, -e, stderr, -g, "daemon off;"]
    ports: ["${PUBLISH:-127.0.0.1:8080}:8080"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    tmpfs: [/tmp]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/healthz"]
      interval: 5s
      timeout: 3s
    depends_on:
      node1: { condition: service_healthy }
      node2: { condition: service_healthy }
    networks:
      front: { ipv4_address: 172.29.83.10 }

  # nginx looks these names up once, so a node that is replaced must keep its address.
  node1:
    <<: *node
    networks:
      front: { ipv4_address: 172.29.83.11 }
      store:
  node2:
    <<: *node
    networks:
      front: { ipv4_address: 172.29.83.12 }
      store:

  redis:
    <<: *confined
    image: redis:7.4-alpine
    user: redis
    # It has no password, because only the nodes share its network.
    command: [redis-server, /etc/redis.conf, --protected-mode, "no"]
    volumes: ["./redis.conf:/etc/redis.conf:ro", "redis:/data"]
    healthcheck:
      # While it loads its file, Redis answers with an error.
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 2s
      timeout: 2s
      start_period: 60s
    networks: [store]

  postgres:
    <<: *confined
    image: postgres:17-alpine
    user: postgres
    environment:
      POSTGRES_USER: gridrace
      POSTGRES_DB: gridrace
      # Like Redis, it has no password.
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes: ["postgres:/var/lib/postgresql/data"]
    tmpfs: ["/tmp:mode=1777", "/var/run/postgresql:mode=1777"]
    healthcheck:
      # Over TCP, since the server that sets up a new volume listens only on its socket.
      test: [CMD, pg_isready, -q, -h, 127.0.0.1, -U, gridrace]
      interval: 5s
      timeout: 3s
      start_period: 60s
    networks: [store]

networks:
  front:
    ipam:
      config: [{ subnet: 172.29.83.0/24 }]
  store:
    internal: true

volumes:
  redis:
  postgres:
