# make run       build and open the app, or play a demo in the terminal if there is no display
# make build     build bin/lupus and bin/lupus-cli
# make test      run every test
# make lint      check formatting and run the linters
# make pictures  draw the README's pictures and the app's icon
#
# On Debian and Ubuntu each target first installs what it needs.

BUILD_PACKAGES := gcc libc6-dev pkg-config libgl1-mesa-dev xorg-dev libwayland-dev libxkbcommon-dev libasound2-dev
TEST_PACKAGES := xvfb xdotool libgl1-mesa-dri iproute2 nftables avahi-daemon avahi-utils dbus age

export PATH := $(CURDIR)/.tools/go/bin:$(CURDIR)/.tools/bin:$(PATH)

.PHONY: run build test lint pictures tools

run: build
	@bash .ci/launch

build: tools
	go build -o bin/ ./cmd/lupus
	CGO_ENABLED=0 go build -o bin/ ./cmd/lupus-cli

# One package at a time: several of them run whole tables of processes.
test: tools
	@bash .ci/packages $(TEST_PACKAGES)
	go test -p 1 -timeout 60m ./...

lint: tools
	@bash .ci/lint

pictures: tools
	mkdir -p docs/pictures
	go test ./ui -run TestTheReadmesPictures -readme $(CURDIR)/docs/pictures
	go test ./ui/internal/look -run TestThePackagedIcon -update

tools:
	@bash .ci/packages $(BUILD_PACKAGES)
	@bash .ci/toolchain
