version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - exhaustive
    - forbidigo
    - intrange
    - misspell
    - nolintlint
    - unconvert
    - wastedassign
  settings:
    # A switch over cards names every card: a default would swallow a new one.
    exhaustive:
      default-signifies-exhaustive: false
      # Other modules' types, and ours of which a switch wants only a few values.
      ignore-types: '^[^/]*\.|^lupus/(protocol|p2p|ui|cmd)\b|^lupus/game\.(Phase|Reading|Side|Stage)$'
    # A view reads no clock and no hand, and runs no simulation. This applies to the views alone: see the exclusions.
    forbidigo:
      forbid:
        - { pattern: '^time\.(Now|Since|Until|Sleep|After|AfterFunc|Tick|NewTimer|NewTicker)$', msg: a view is given the time }
        - { pattern: '\.Secret\.Hand$', msg: only secret.go may read the player's hand }
        - { pattern: '^bot\.Leaning$', msg: the model's tick runs simulations }
    # Imports point one way: cmd → ui → p2p → protocol → game.
    depguard:
      rules:
        game:
          files: ["**/game/**", "!$test"]
          list-mode: strict
          allow: [$gostd, lupus/game, golang.org/x/text]
          deny:
            - { pkg: crypto, desc: the rules know no cryptography }
            - { pkg: net, desc: the rules know no network }
            - { pkg: os, desc: the rules have no disk }
            - { pkg: time, desc: the rules have no clock }
        protocol:
          files: ["**/protocol/**", "!$test"]
          deny:
            - { pkg: net, desc: the machine has no network }
            - { pkg: github.com/libp2p, desc: the machine has no network }
            - { pkg: os, desc: the machine has no disk }
            - { pkg: go.etcd.io, desc: the machine has no disk and no log }
            - { pkg: time, desc: the machine has no clock }
        proofs:
          files: ["**/protocol/internal/sealed/**"]
          deny:
            - { pkg: lupus/game, desc: the proofs know nothing of wolves }
            - { pkg: lupus/protocol$, desc: the proofs know nothing of wolves }
            - { pkg: lupus/protocol/internal/menu, desc: the proofs know nothing of wolves }
        menus:
          files: ["**/protocol/internal/menu/**"]
          deny:
            - { pkg: lupus/protocol/internal/sealed, desc: the menus are plain arithmetic }
        setup:
          files: ["**/ui/internal/setup/**", "!$test"]
          list-mode: strict
          allow: [cmp, errors, slices, lupus/game$, lupus/protocol$, lupus/p2p/api]
        script:
          files: ["**/p2p/script/**", "!$test"]
          list-mode: strict
          allow: [slices, time, lupus/game$, lupus/protocol$, lupus/p2p/api]
        below-protocol:
          files: ["**/game/**"]
          deny:
            - { pkg: lupus/protocol, desc: imports point one way }
        below-p2p:
          files: ["**/game/**", "**/protocol/**"]
          deny:
            - { pkg: lupus/p2p, desc: imports point one way }
        below-ui:
          files: ["**/game/**", "**/protocol/**", "**/p2p/**"]
          deny:
            - { pkg: lupus/ui, desc: imports point one way }
        below-cmd:
          files: ["**/game/**", "**/protocol/**", "**/p2p/**", "**/ui/**"]
          deny:
            - { pkg: lupus/cmd, desc: imports point one way }
        parts-of-a-device:
          files: ["**/p2p/internal/**", "!$test"]
          deny:
            - { pkg: lupus/p2p$, desc: a part does not know its owner }
        ui:
          files: ["**/ui/**", "!$test"]
          deny:
            - { pkg: github.com/libp2p, desc: screens see only package p2p }
            - { pkg: go.etcd.io, desc: screens see only package p2p }
            - { pkg: github.com/gtank, desc: screens do no group arithmetic }
            - { pkg: filippo.io/edwards25519, desc: screens do no group arithmetic }
        headless:
          files:
            - "**/game/**"
            - "**/protocol/**"
            - "**/p2p/**"
            - "**/ui/about/**"
            - "**/ui/internal/art/**"
            - "**/ui/internal/facts/**"
            - "**/ui/internal/host/**"
            - "**/ui/internal/invite/**"
            - "**/ui/internal/model/**"
            - "**/ui/internal/screen/**"
            - "**/ui/internal/view/**"
            - "**/ui/term/**"
            - "**/ui/web/**"
            - "**/ui/words/**"
            - "**/cmd/lupus-cli/**"
            - "**/cmd/lupus-web/**"
          deny:
            - { pkg: fyne.io, desc: only the window imports Fyne }
            - { pkg: lupus/ui$, desc: it is the window }
            - { pkg: lupus/ui/internal/kit, desc: it is part of the window }
            - { pkg: lupus/ui/internal/look, desc: it is part of the window }
        # Screens: a front end → model → view → screen.
        screen-data:
          files: ["**/ui/internal/screen/**", "!$test"]
          list-mode: strict
          allow: [slices$, time$, lupus/game$, lupus/protocol$, lupus/p2p/api$, lupus/ui/words$]
        views:
          files: ["**/ui/internal/view/**", "**/ui/internal/facts/**", "**/ui/internal/invite/**", "!$test"]
          list-mode: strict # so no model, no package p2p, no context, no sync and no randomness
          allow:
            - cmp$
            - errors$
            - fmt$
            - io/fs$
            - runtime$
            - slices$
            - strconv$
            - strings$
            - syscall$
            - time$
            - github.com/piglig/go-qr/payload
            - lupus/game
            - lupus/protocol$
            - lupus/p2p/api$
            - lupus/p2p/past$
            - lupus/p2p/script$
            - lupus/ui/about$
            - lupus/ui/words$
            - lupus/ui/internal/facts$
            - lupus/ui/internal/invite$
            - lupus/ui/internal/screen$
            - lupus/ui/internal/setup$
        front-ends:
          files: ["**/ui/**", "!**/ui/internal/model/**", "!$test"]
          deny:
            - { pkg: lupus/ui/internal/view, desc: a front end gets its screens from the model }
        screen-model:
          files: ["**/ui/internal/model/**", "**/ui/words/**", "!$test"]
          deny:
            - { pkg: lupus/ui/term, desc: a screen does not know who draws it }
            - { pkg: lupus/ui/web, desc: a screen does not know who draws it }
  exclusions:
    presets: [std-error-handling]
    rules:
      - { path: _test\.go, linters: [exhaustive] }
      - { path: ui/internal/view/secret\.go, text: "player's hand", linters: [forbidigo] }
      - { path-except: ui/internal/(view|facts|invite)/, linters: [forbidigo] }
formatters:
  enable: [gofmt]
