# Lets `docker compose up -d` work from here. Put your own settings in compose.override.yaml.
name: brinekeep

services:
  server:
    extends:
      file: deploy/compose.yaml
      service: server

volumes:
  state:
