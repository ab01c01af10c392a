# XcodeGen's description of the app. `cargo xtask ios` turns it into Pushbox.xcodeproj.
name: Pushbox
options:
  deploymentTarget:
    iOS: "17.0"
packages:
  PushboxKit:
    path: PushboxKit
targets:
  Pushbox:
    type: application
    platform: iOS
    sources:
      - path: App
        excludes: [PrivacyInfo.xcprivacy]
      - path: App/PrivacyInfo.xcprivacy
        buildPhase: resources
      - path: Generated/Assets.xcassets
    dependencies:
      - package: PushboxKit
    settings:
      base:
        # Apple lets only one team use an identifier, so each builder's has their team in it.
        PRODUCT_BUNDLE_IDENTIFIER: app.pushbox.Pushbox$(DEVELOPMENT_TEAM)
        CODE_SIGN_STYLE: Automatic
        SWIFT_VERSION: "6.0"
        TARGETED_DEVICE_FAMILY: "1,2"
        ASSETCATALOG_COMPILER_APPICON_NAME: AppIcon
    info:
      path: Generated/Info.plist
      properties:
        CFBundleDisplayName: Pushbox
        CFBundleShortVersionString: "${PUSHBOX_VERSION}"
        # The system's own sheets and buttons speak only the languages named here.
        CFBundleLocalizations: [en, zh-Hans]
        CADisableMinimumFrameDurationOnPhone: true
        ITSAppUsesNonExemptEncryption: false
        LSApplicationCategoryType: public.app-category.puzzle-games
        LSRequiresIPhoneOS: true
        LSSupportsOpeningDocumentsInPlace: true
        UIApplicationSupportsIndirectInputEvents: true
        # The core shows one screen at a time, so there is one window.
        UIApplicationSceneManifest:
          UIApplicationSupportsMultipleScenes: false
        UILaunchScreen:
          UIColorName: LaunchBackground
        UISupportedInterfaceOrientations:
          - UIInterfaceOrientationPortrait
          - UIInterfaceOrientationLandscapeLeft
          - UIInterfaceOrientationLandscapeRight
        UISupportedInterfaceOrientations~ipad:
          - UIInterfaceOrientationPortrait
          - UIInterfaceOrientationPortraitUpsideDown
          - UIInterfaceOrientationLandscapeLeft
          - UIInterfaceOrientationLandscapeRight
        CFBundleDocumentTypes:
          - CFBundleTypeName: Sokoban levels
            CFBundleTypeRole: Viewer
            LSHandlerRank: Default
            LSItemContentTypes: [app.pushbox.levels, app.pushbox.slc]
          # The core tells a format by its content, so any file may be offered to it.
          - CFBundleTypeName: Other files
            CFBundleTypeRole: Viewer
            LSHandlerRank: Alternate
            LSItemContentTypes: [public.text, public.zip-archive, org.gnu.gnu-zip-archive, public.data]
        UTImportedTypeDeclarations:
          - UTTypeIdentifier: app.pushbox.levels
            UTTypeDescription: Sokoban levels
            UTTypeConformsTo: [public.plain-text]
            UTTypeTagSpecification:
              public.filename-extension: [sok, xsb]
          - UTTypeIdentifier: app.pushbox.slc
            UTTypeDescription: Sokoban level collection
            UTTypeConformsTo: [public.xml]
            UTTypeTagSpecification:
              public.filename-extension: [slc]
schemes:
  Pushbox:
    build:
      targets:
        Pushbox: all
    # Whoever presses Run is there to play, and unoptimized bindings are slow.
    run:
      config: Release
