# Compiles what Linux cannot: the SwiftUI views and the Xcode project.
name: iPhone app

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  simulator:
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/pushbox
            ~/.cargo/registry
            target
          key: ios-${{ runner.arch }}-${{ hashFiles('Cargo.lock') }}
      - name: Install the tools
        run: |
          rustup update stable
          rustup default stable
          brew install xcodegen
      - name: Build the core and the Xcode project
        run: cargo xtask ios --no-open
      - name: Build the app for the simulator
        run: >-
          xcodebuild build -project ios/Pushbox.xcodeproj -scheme Pushbox
          -destination 'generic/platform=iOS Simulator' CODE_SIGNING_ALLOWED=NO
      - name: Run the Swift tests
        run: cargo xtask test ios
