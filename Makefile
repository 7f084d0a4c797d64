# make run        build and open the app, or play a demo in the terminal if there is no display
# make build      build bin/lupus and bin/lupus-cli
# make engine     build the engine that both programs hand to browsers
# make install    install both under ~/.local, or PREFIX; make uninstall removes them
# make dist       build a Linux archive and a Windows zip in dist/
# make site       build the page as a static site in dist/site
# make android    build an APK in dist/; likewise make ios and make macos
# make quick      vet, check the style and run the fast tests, in a few minutes
# make test       run every test, the concurrent ones under the race detector
# make bench      measure the figures of docs/internals/performance.md, in about an hour
# make lint       check formatting and run the linters
# make packaging  check the packaging scripts, the notices and the release workflow
# make notices    gather the licences of the fonts and libraries
# make pictures   draw the README's pictures and the app's icon
#
# SITE=URL builds a site's address into the programs.
# On Debian and Ubuntu each target first installs what it needs.

BUILD_PACKAGES := gcc libc6-dev pkg-config libgl1-mesa-dev xorg-dev libwayland-dev libxkbcommon-dev libasound2-dev xz-utils
BROWSER_PACKAGES := chromium fonts-roboto-unhinted fonts-noto-cjk iproute2 nftables
VOICE_PACKAGES := espeak-ng
TEST_PACKAGES := xvfb xdotool x11-utils fcitx5 fcitx5-hangul imagemagick libgl1-mesa-dri iproute2 nftables avahi-daemon avahi-utils dbus age \
	libavahi-compat-libdnssd-dev default-jdk-headless aapt android-framework-res $(BROWSER_PACKAGES) $(VOICE_PACKAGES)

export PATH := $(CURDIR)/.tools/go/bin:$(CURDIR)/.tools/bin:$(PATH)

.PHONY: run build engine install uninstall site dist android ios macos packaging notices quick test bench lint pictures tools

run: build
	@bash .ci/packages $(VOICE_PACKAGES) || echo "Lupus will play without a voice."
	@bash .ci/launch

build: engine
	@bash packaging/build

engine: tools
	@bash packaging/engine

install: build
	@bash packaging/gather bin
	@bin/install

uninstall:
	@bash packaging/install --remove

site: engine
	rm -rf dist/site
	go run ./cmd/lupus-site dist/site

dist: tools
dist android ios macos:
	@bash packaging/$@

packaging: build
	@bash packaging/check

notices: tools
	bash packaging/notices >ui/about/NOTICES.new
	mv ui/about/NOTICES.new ui/about/NOTICES.txt

quick: tools
	@bash .ci/quick

test: engine
	@bash .ci/packages $(TEST_PACKAGES)
	@bash .ci/node
	bash .ci/upgrade
	bash .ci/test

BENCH := go test -run '^$$' -timeout 30m

bench: engine
	@bash .ci/packages $(TEST_PACKAGES)
	@bash .ci/node
	$(BENCH) -cpu 1 -bench . -benchtime 10x ./protocol
	cd protocol/internal/sealed/baseline && $(BENCH) -cpu 1 -bench . -benchtime 5x
	$(BENCH) -cpu 1 -bench . ./game/...
	$(BENCH) -bench . -benchtime 1x ./ui/web
	$(BENCH) -bench 'Scan|Discovery|Return|LostLeader' -benchtime 3x ./cmd/lupus-cli
	$(BENCH) -bench 'Table|NormalNight' -benchtime 1x ./cmd/lupus-cli
	$(BENCH) -bench 'Tab$$|Room|Stalls|Crowd' -benchtime 1x ./cmd/lupus-cli
	$(BENCH) -bench . -benchtime 60s ./cmd/lupus

lint: tools
	@bash .ci/lint

pictures: engine
	@bash .ci/packages $(BROWSER_PACKAGES)
	@bash .ci/node
	mkdir -p docs/pictures
	go test ./ui/web -run TestInChromium/pictures -readme $(CURDIR)/docs/pictures
	go test ./ui -run TestTheReadmes -readme $(CURDIR)/docs/pictures
	go test ./ui/internal/look -run TestThePackagedIcon -update

tools:
	@bash .ci/packages $(BUILD_PACKAGES)
	@bash .ci/toolchain
