# From the project's root: docker build --file docker/Dockerfile --tag tickd .
ARG BASE=debian:12-slim

FROM ${BASE} AS build
WORKDIR /src
COPY . .
RUN scripts/build \
    && strip build/tickd \
    && scripts/lib/runtime-packages build/tickd >build/runtime-packages

FROM ${BASE}
COPY --from=build /src/build/runtime-packages /tmp/
RUN apt-get update \
    && xargs apt-get install --yes --no-install-recommends </tmp/runtime-packages \
    && rm -r /var/lib/apt/lists/* /tmp/runtime-packages
COPY --from=build /src/build/tickd /usr/local/bin/
COPY --from=build /src/LICENSE /usr/share/doc/tickd/
COPY --from=build /src/build/quickjs/LICENSE /usr/share/doc/tickd/LICENSE.quickjs-ng
COPY --from=build /usr/share/doc/libjs-codemirror/copyright /usr/share/doc/tickd/LICENSE.codemirror

# A number, so that Kubernetes can tell that the user is not root.
USER 65532:65532
ENV TICKD_HOST=0.0.0.0
EXPOSE 8080
ENTRYPOINT ["tickd"]
CMD ["serve"]
