# From the project's root: docker compose --file docker/compose.yaml up --build
name: tickd

x-confined: &confined
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  stop_grace_period: 45s

# Three services, and not one scaled to three, so that nginx knows each by name and can try the next.
x-replica: &replica
  <<: *confined
  build:
    context: ..
    dockerfile: docker/Dockerfile
    args:
      BASE: ${BASE:-debian:12-slim}
  # tickd counts the machine's cores, not the container's share of them.
  environment:
    TICKD_WORKERS: 2
    TICKD_SPARE_WORKERS: 2
    TICKD_LIVE_RUNS: 8
    TICKD_DRAIN_MS: 35000
    TICKD_CLIENT_HEADER: X-Forwarded-For
  cpus: 2
  mem_limit: 1g
  pids_limit: 64
  networks: [replicas]

# nginx looks the names up when it starts, and a new container may have a new address.
x-upstream: &upstream
  condition: service_healthy
  restart: true

services:
  tickd-1: *replica
  tickd-2: *replica
  tickd-3: *replica
  nginx:
    <<: *confined
    image: nginx:stable
    user: "65532:65532"
    entrypoint: [nginx, -e, stderr, -p, /tmp, -c, /etc/nginx/nginx.conf]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    tmpfs: [/tmp]
    ports: ["127.0.0.1:8080:8080"]
    networks: [default, replicas]
    depends_on:
      tickd-1: *upstream
      tickd-2: *upstream
      tickd-3: *upstream

networks:
  replicas:
    internal: true
