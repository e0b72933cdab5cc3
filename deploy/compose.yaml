# From the repository's root, with a token in .env: docker compose -f deploy/compose.yaml up -d
name: gamemaster

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    stop_grace_period: 20s

volumes:
  data:
