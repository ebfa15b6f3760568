# The dedicated server. From the project's root:
#   docker build --tag brinekeep-server --file docker/Dockerfile .
#   docker run --read-only --volume brinekeep:/state --publish 7440:7440/udp brinekeep-server
ARG BASE=debian:12-slim

FROM ${BASE} AS build
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
        g++ cmake ninja-build pkg-config libenet-dev libcereal-dev libspdlog-dev libfmt-dev libcli11-dev \
        libtomlplusplus-dev libmuparser-dev libpugixml-dev zlib1g-dev libzstd-dev libsodium-dev nlohmann-json3-dev \
        libutf8proc-dev libexpected-dev libsqlitecpp-dev libsqlite3-dev prometheus-cpp-dev libcpp-httplib-dev \
        libjemalloc-dev libzip-dev libvorbis-dev \
    && rm -rf /var/lib/apt/lists/*

WORKDIR /source
COPY CMakeLists.txt ./
COPY cmake cmake
COPY common common
COPY server server
COPY client client
RUN cmake -S . -B /build -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE=-O2 \
        -DBRINEKEEP_WINDOW=OFF -DBRINEKEEP_TESTS=OFF \
    && cmake --build /build --target brinekeep-server --parallel "$(nproc)"

# The data comes after the compiler, so that changing it compiles nothing.
COPY data data
COPY tools/notices.sh tools/
RUN cmake --install /build --component server --strip --prefix /image/usr \
    && ldd /image/usr/bin/brinekeep-server | grep -o '/[^ ]*' >/build/libraries \
    && xargs cp --dereference --parents -t /image </build/libraries \
    && xargs bash tools/notices.sh /image/usr/share/doc/brinekeep-server </build/libraries \
    && chmod -R a+rX /image \
    && mkdir --mode 1777 /image/state

# Only the server, its data and the libraries that it loads. Any user may run it, and it writes only in /state.
FROM scratch
COPY --from=build /image /
ENV PATH=/usr/bin BRINEKEEP_STATE_DIR=/state
USER 65532:65532
VOLUME /state
EXPOSE 7440/udp
HEALTHCHECK --interval=15s --timeout=5s --start-period=15s CMD ["brinekeep-server", "admin", "health"]
ENTRYPOINT ["/usr/bin/brinekeep-server"]
