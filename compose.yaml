# docker compose up -d
#     serves http://localhost:8080
# TOYBOX_SITE=toybox.example.org docker compose --profile https up -d
#     adds Caddy, which serves that name over HTTPS
services:
  toybox:
    build:
      context: .
      dockerfile: Containerfile
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    tmpfs: [/tmp]
    environment:
      TOYBOX_TRUSTED_PROXY: 172.30.80.2
    ports:
      # "8080:8080" lets your network in.
      - "127.0.0.1:8080:8080"
    volumes:
      - data:/var/lib/toybox

  caddy:
    image: caddy:2
    profiles: [https]
    restart: unless-stopped
    depends_on: [toybox]
    environment:
      TOYBOX_SITE: ${TOYBOX_SITE:-localhost}
      TOYBOX_UPSTREAM: toybox:8080
    networks:
      default:
        ipv4_address: 172.30.80.2
    ports: ["80:80", "443:443"]
    volumes:
      - ./packaging/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

# Caddy has a fixed address, outside those that are given out, so that only it is trusted.
networks:
  default:
    ipam:
      config:
        - subnet: 172.30.80.0/24
          ip_range: 172.30.80.128/25
          gateway: 172.30.80.1

volumes:
  data:
  certificates:
