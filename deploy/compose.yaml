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
    # Only this policy and `always` survive a reboot, and both restart on any exit. So after a
    # rejected token or a wrong setting, --hold leaves the bot stopped in an idle container.
    restart: unless-stopped
    command: ["run", "--hold"]
    stop_grace_period: 20s

volumes:
  data:
