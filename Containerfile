# podman build -t toybox .    or    docker build -t toybox -f Containerfile .
FROM debian:12-slim AS build
WORKDIR /source
COPY . .
RUN scripts/package

FROM debian:12-slim
COPY --from=build /source/build/toybox_*.deb /tmp/
# The user's number is fixed, so that a volume stays its own from one image to the next.
RUN groupadd --system --gid 808 toybox \
    && useradd --system --uid 808 --gid toybox --home-dir /var/lib/toybox toybox \
    && apt-get update \
    && apt-get install -y --no-install-recommends curl libpq5 libnats3.4 postgresql-client \
        /tmp/toybox_*.deb \
    && rm -r /var/lib/apt/lists/* /tmp/toybox_*.deb
USER 808:808
WORKDIR /var/lib/toybox
ENV TOYBOX_DATA=/var/lib/toybox TOYBOX_LISTEN=0.0.0.0:8080
VOLUME /var/lib/toybox
EXPOSE 8080
HEALTHCHECK CMD ["curl", "--fail", "--silent", "http://127.0.0.1:8080/healthz"]
ENTRYPOINT ["toybox"]
CMD ["serve"]
