version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - intrange
    - misspell
    - nolintlint
    - unconvert
    - wastedassign
  settings:
    # Imports point one way: cmd → ui → p2p → protocol → game.
    depguard:
      rules:
        game:
          files: ["**/game/**", "!$test"]
          deny:
            - { pkg: crypto, desc: the rules know no cryptography }
            - { pkg: net, desc: the rules know no network }
            - { pkg: time, desc: the rules have no clock }
            - { pkg: fyne.io, desc: the rules have no screen }
            - { pkg: lupus/protocol, desc: imports point one way }
        protocol:
          files: ["**/protocol/**", "!$test"]
          deny:
            - { pkg: net, desc: the machine has no network }
            - { pkg: os, desc: the machine has no disk }
            - { pkg: time, desc: the machine has no clock }
            - { pkg: fyne.io, desc: the machine has no screen }
            - { pkg: lupus/p2p, desc: imports point one way }
        headless:
          files: ["**/p2p/**", "**/ui/words/**", "**/ui/about/**", "**/cmd/lupus-cli/**"]
          deny:
            - { pkg: fyne.io, desc: the terminal client builds without cgo }
        ui:
          files: ["**/ui/**", "!$test"]
          deny:
            - { pkg: github.com/libp2p, desc: screens see only package p2p }
            - { pkg: go.etcd.io, desc: screens see only package p2p }
            - { pkg: github.com/gtank, desc: screens do no group arithmetic }
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
