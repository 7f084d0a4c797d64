# Builds every package. A tag such as v1.2.3, which must match ui/about/VERSION,
# also drafts a release that holds them.
#
# If the repository's Pages are set to come from GitHub Actions, the packages get that
# address, and a tag publishes the site there. Seats' keys belong to the site's origin,
# so it should host nothing else: read "Publishing the site" in docs/internals/packaging.md.
#
# Every secret is optional:
#
#   ANDROID_KEYSTORE (base64), ANDROID_KEYSTORE_PASSWORD
#       Without them the APK has a debug key, and stays out of the release.
#   APPLE_CERTIFICATES (a .p12 in base64), APPLE_CERTIFICATES_PASSWORD
#       The certificates that the two identities below name.
#   MACOS_IDENTITY
#       Without it the Mac app is signed ad hoc.
#   APPLE_ID, APPLE_TEAM_ID, APPLE_APP_PASSWORD
#       Without them the Mac app is not notarised.
#   IOS_IDENTITY, IOS_PROFILE (a .mobileprovision in base64)
#       Without them iOS is skipped.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  GOFLAGS: -trimpath

jobs:
  address:
    runs-on: ubuntu-24.04
    permissions:
      pages: read
    outputs:
      site: ${{ steps.pages.outputs.site }}
    steps:
      - name: Ask for the address of the repository's Pages
        id: pages
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if ! pages=$(gh api "repos/$GITHUB_REPOSITORY/pages"); then
            # Any other failure must not make a release that lacks its site.
            jq -e '.status == "404"' <<<"$pages"
          fi
          site=$(jq -r 'select(.build_type == "workflow") | .html_url | sub("^http:"; "https:")' <<<"$pages")
          [[ -n $site ]] || echo "::notice::Skipping the site, which needs Pages that come from GitHub Actions."
          echo "site=$site" >>"$GITHUB_OUTPUT"

  linux-and-windows:
    # The archive needs a C library as new as the one it was built with.
    runs-on: ubuntu-24.04
    container: ubuntu:22.04
    needs: address
    env:
      SITE: ${{ needs.address.outputs.site }}
    defaults:
      run: { shell: bash }
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates curl git make
      - uses: actions/checkout@v4
      - name: Compare the tag with the version
        if: github.ref_type == 'tag'
        run: |
          if [[ $GITHUB_REF_NAME != "v$(<ui/about/VERSION)" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but ui/about/VERSION says $(<ui/about/VERSION)."
            exit 1
          fi
      - uses: actions/setup-go@v5
        with: { go-version: 1.26.x }
      - run: git config --global --add safe.directory "$PWD" && make dist
      - uses: actions/upload-artifact@v4
        with: { name: linux-and-windows, path: dist/lupus-*, if-no-files-found: error }

  android:
    runs-on: ubuntu-24.04 # comes with the SDK and the NDK
    needs: address
    env:
      SITE: ${{ needs.address.outputs.site }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with: { go-version: 1.26.x }
      - name: make android
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          if [[ -n $KEYSTORE ]]; then
            export ANDROID_KEYSTORE=$RUNNER_TEMP/keystore
            base64 --decode <<<"$KEYSTORE" >"$ANDROID_KEYSTORE"
          fi
          make android
      - uses: actions/upload-artifact@v4
        with: { name: android, path: dist/lupus-*, if-no-files-found: error }

  macos:
    runs-on: macos-15
    needs: address
    env:
      SITE: ${{ needs.address.outputs.site }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with: { go-version: 1.26.x }
      - name: make macos
        env:
          APPLE_CERTIFICATES: ${{ secrets.APPLE_CERTIFICATES }}
          APPLE_CERTIFICATES_PASSWORD: ${{ secrets.APPLE_CERTIFICATES_PASSWORD }}
          MACOS_IDENTITY: ${{ secrets.MACOS_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          if [[ -n $MACOS_IDENTITY ]]; then
            bash packaging/keychain
          fi
          if [[ -n $MACOS_IDENTITY && -n $APPLE_ID ]]; then
            export MACOS_NOTARY_PROFILE=lupus
            xcrun notarytool store-credentials lupus \
              --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_APP_PASSWORD"
          fi
          make macos
      - uses: actions/upload-artifact@v4
        with: { name: macos, path: dist/lupus-*, if-no-files-found: error }

  ios:
    runs-on: macos-15
    needs: address
    env:
      SITE: ${{ needs.address.outputs.site }}
      DEVELOPER_DIR: /Applications/Xcode_16.4.app # see packaging/ios
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with: { go-version: 1.26.x }
      - name: make ios
        env:
          APPLE_CERTIFICATES: ${{ secrets.APPLE_CERTIFICATES }}
          APPLE_CERTIFICATES_PASSWORD: ${{ secrets.APPLE_CERTIFICATES_PASSWORD }}
          IOS_IDENTITY: ${{ secrets.IOS_IDENTITY }}
          PROFILE: ${{ secrets.IOS_PROFILE }}
        run: |
          if [[ -z $IOS_IDENTITY || -z $PROFILE ]]; then
            echo "::notice::Skipping iOS, which needs the secrets IOS_IDENTITY and IOS_PROFILE."
            exit
          fi
          bash packaging/keychain
          profiles="$HOME/Library/MobileDevice/Provisioning Profiles"
          mkdir -p "$profiles"
          base64 --decode <<<"$PROFILE" >"$profiles/lupus.mobileprovision"
          name=$(security cms -D -i "$profiles/lupus.mobileprovision" | plutil -extract Name raw -)
          IOS_PROFILE=$name make ios
      - uses: actions/upload-artifact@v4
        with: { name: ios, path: dist/lupus-*, if-no-files-found: ignore }

  draft:
    if: github.ref_type == 'tag'
    needs: [linux-and-windows, android, macos, ios]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { merge-multiple: true }
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          rm -f lupus-*-debugkey.apk
          sha256sum lupus-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes lupus-* SHA256SUMS

  site:
    if: github.ref_type == 'tag' && needs.address.outputs.site != ''
    needs: [address, draft]
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ needs.address.outputs.site }}
    concurrency: site
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with: { go-version: 1.26.x }
      - name: make site
        run: |
          make site
          # With these, anyone can compare the site with a build of their own.
          go version
          (cd dist/site && sha256sum index.html service-worker.js)
      - uses: actions/upload-pages-artifact@v3
        with: { path: dist/site }
      - uses: actions/deploy-pages@v4
