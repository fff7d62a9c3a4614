FROM golang:1.26-alpine AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.release=$VERSION" -o /houserules ./cmd/houserules

# There is no Postgres in this image: give it DATABASE_URL.
FROM alpine:3
RUN adduser -D -H -u 10001 houserules && install -d -o houserules -m 700 /data
COPY --from=build /houserules /usr/local/bin/houserules
USER houserules
ENV XDG_DATA_HOME=/data
VOLUME /data
EXPOSE 8357
HEALTHCHECK CMD ["wget", "-q", "-O", "/dev/null", "http://127.0.0.1:8357/healthz"]
ENTRYPOINT ["houserules"]
CMD ["serve"]
