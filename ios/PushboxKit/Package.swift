// swift-tools-version: 6.0
// All of the iPhone app but its views. `cargo xtask` fills in Generated/.

import PackageDescription

// The tests link the Rust library that was built for this computer, and the app an XCFramework.
let library: Target
let linking: [LinkerSetting]
if let host = Context.environment["PUSHBOX_HOST_LIBRARY"] {
    library = .systemLibrary(name: "pushbox_coreFFI", path: "Generated/Headers")
    linking = [
        .linkedLibrary("pushbox_core"),
        .unsafeFlags(["-L", host, "-Xlinker", "-rpath", "-Xlinker", host]),
        // Swift 6.0's Observation library for Linux names a function that its runtime lacks.
        .unsafeFlags(["-Xlinker", "--allow-shlib-undefined"], .when(platforms: [.linux])),
    ]
} else {
    library = .binaryTarget(name: "pushbox_coreFFI", path: "Generated/pushbox_coreFFI.xcframework")
    linking = [.linkedLibrary("sqlite3")]
}

let package = Package(
    name: "PushboxKit",
    platforms: [.iOS(.v17), .macOS(.v14)],
    products: [.library(name: "PushboxKit", targets: ["PushboxKit", "PushboxCore"])],
    targets: [
        library,
        // UniFFI's output is kept out of Swift 6 mode, whose checks tighten with each compiler.
        .target(
            name: "PushboxCore",
            dependencies: ["pushbox_coreFFI"],
            path: "Generated/PushboxCore",
            swiftSettings: [.swiftLanguageMode(.v5)],
            linkerSettings: linking
        ),
        .target(name: "PushboxKit", dependencies: ["PushboxCore"]),
        .testTarget(name: "PushboxKitTests", dependencies: ["PushboxKit", "PushboxCore"]),
    ]
)
