# The dedicated server, built from this checkout. See docs/hosting.md for configuration.
name: brinekeep

services:
  server:
    image: brinekeep-server
    build:
      context: ..
      dockerfile: docker/Dockerfile
    # The image is local; never pull this name from a registry.
    pull_policy: never
    restart: unless-stopped
    environment:
      # Inherited from the shell or the .env file, if set.
      BRINEKEEP_PASSWORD:
    ports:
      - "7440:7440/udp"
    volumes:
      - state:/state
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    pids_limit: 64
    logging:
      driver: json-file
      options:
        max-size: 10m
        max-file: "3"

volumes:
  state:
